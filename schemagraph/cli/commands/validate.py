"""`schemagraph validate`."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

import click

from schemagraph.cli.options import Dims, Shapes, format_option, load_options, size_options
from schemagraph.cli.sweep import Printed, jobs_option, sweep
from schemagraph.cli.terminal import as_json, counted, printable

if TYPE_CHECKING:
    from schemagraph.ir.fit import TargetFit
    from schemagraph.validation.targets.profile import TargetProfile
    from schemagraph.validation.validate import ValidationReport

_MOST_LISTED = 50


@click.command()
@click.argument("models", metavar="MODEL...", nargs=-1, required=True)
@load_options
@size_options
@click.option("--target", metavar="PROFILE", help="A target profile: a file, `static` or `example-int8-npu`.")
@click.option("--write-cut", metavar="FILE", help="Write the largest leading part that fits as an InfoDef.")
@click.option(
    "--all", "every", is_flag=True, help=f"List every fault, not those of the first {_MOST_LISTED} nodes."
)
@format_option
@jobs_option
def command(models: tuple[str, ...], target: str | None, jobs: int | None, **options: Any) -> None:
    """Find every fault in a model, and tell whether it fits a device."""
    from schemagraph.batch import find_models

    profile = None
    if target is not None:
        from schemagraph.validation.targets.profile import load_target

        profile = load_target(target)
    if options["write_cut"] and (profile is None or len(find_models(models)) > 1):
        raise click.UsageError("--write-cut needs --target, and one model")
    sweep(partial(_validate, profile=profile, **options), models, options["output_format"] == "json", jobs)


def _validate(
    model: str,
    *,
    profile: TargetProfile | None,
    info: str | None,
    signature: str | None,
    dims: Dims,
    shapes: Shapes,
    write_cut: str | None,
    every: bool,
    output_format: str,
) -> Printed:
    from schemagraph.api import load
    from schemagraph.cli.report import constraint_lines, diagnostics, section
    from schemagraph.validation.validate import examine

    graph = load(model, info, signature=signature)
    report, result, _ = examine(graph, profile, dims, shapes)
    if write_cut and report.target:
        _write_cut(report.target, write_cut)
    if output_format == "json":
        return Printed(as_json(report.to_proto()), not report.ok)
    lines, most = [], None if every else _MOST_LISTED
    for severity, findings in (("error", report.errors), ("warning", report.warnings)):
        lines += diagnostics(severity, findings[:most], graph, result)
        if unlisted := len(findings) - len(findings[:most]):
            lines.append(f"and {severity}s at {counted(unlisted, 'more node')}; --all lists them")
    lines += section("unsupported ops", ([op, f"{count:,}"] for op, count in report.unsupported_ops))
    lines += constraint_lines(report.constraints)
    lines += constraint_lines(report.exact_while if report.constraints else (), "exact while")
    if fit := report.target:
        preferred = [each for each in fit.conditions if each not in report.constraints]
        lines += section("the target also asks", ([each.expr, f"at {each.node_id}"] for each in preferred))
        lines += _fit_lines(fit)
    return Printed("\n".join([*lines, _summary(report)]), not report.ok)


def _write_cut(fit: TargetFit, path: str) -> None:
    from pathlib import Path

    from google.protobuf.text_format import MessageToString

    from schemagraph.formats.output import open_output

    if fit.cut is None:
        why = (
            "no part of the model fits"
            if fit.leading_nodes < fit.total_nodes
            else "there is nothing to cut off"
        )
        click.echo(f"{printable(path)} is not written: {why}", err=True)
        return
    with open_output(Path(path)) as output:
        output.write([MessageToString(fit.cut.to_proto(), as_utf8=True).encode()])


def _fit_lines(fit: TargetFit) -> list[str]:
    from schemagraph.cli.report import section

    name = printable(f"target {fit.name}{f' (version {fit.version})' if fit.version else ''}".strip())
    if fit.fits:
        return [f"{name}: fits{', at sizes that meet its conditions' if fit.conditions else ''}"]
    if fit.cut is None:
        return [f"{name}: does not fit"]
    part = f"a leading part of {fit.leading_nodes:,} of {counted(fit.total_nodes, 'node')}"
    rows = ([each.name] for each in fit.cut.output)
    return section(f"{name}: {part} fits, up to", rows, 10, "; --write-cut writes them all")


def _summary(report: ValidationReport) -> str:
    counts = [
        counted(sum(len(each.errors) for each in findings), noun)
        for noun, findings in (("error", report.errors), ("warning", report.warnings))
        if findings
    ]
    counts += [f"{counted(report.unchecked_nodes, 'node')} not checked"] * bool(report.unchecked_nodes)
    verdict = click.style("valid" if report.ok else "invalid", fg="green" if report.ok else "red", bold=True)
    return f"{verdict}: {', '.join(counts)}" if counts else verdict
