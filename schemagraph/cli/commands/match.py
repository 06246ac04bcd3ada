"""`schemagraph match`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from schemagraph.cli.options import format_option, load_options
from schemagraph.cli.terminal import FAULTS_FOUND, counted, echo_json, heading, note_weights, printable, table

if TYPE_CHECKING:
    from schemagraph.transform.matching import MatchResult


@click.command("match")
@click.argument("model")
@click.option("--config", metavar="FILE", help="A JSON config: Model Optimizer's, or with patterns.")
@click.option(
    "--pattern", "patterns", metavar="NAME", multiple=True, help="gelu, gelu_tanh or layer_norm. Repeatable."
)
@click.option("--id", "ids", metavar="ID", multiple=True, help="Apply only this rule. Repeatable.")
@click.option(
    "--replace", "replaced", metavar="OUT", help="Write the model with each match replaced by an op."
)
@click.option("--op", metavar="[DOMAIN.]OP", help="With --replace: the op, in place of each rule's own.")
@click.option(
    "--opset", type=int, metavar="N", help="With --replace: the ONNX opset, if not the lowest that fits."
)
@click.option("--extract", "extracted", metavar="OUT", help="Write one match as a model of its own.")
@click.option("--index", type=click.IntRange(0), metavar="N", help="With --extract: which match, from 0.")
@click.option("--nodes", "with_nodes", is_flag=True, help="List each match's nodes.")
@load_options
@format_option
def command(
    model: str,
    config: str | None,
    patterns: tuple[str, ...],
    ids: tuple[str, ...],
    replaced: str | None,
    op: str | None,
    opset: int | None,
    extracted: str | None,
    index: int | None,
    with_nodes: bool,
    info: str | None,
    signature: str | None,
    output_format: str,
) -> None:
    """Find subgraphs by name or by structure, and replace or extract them.

    The exit status is 1 when nothing matches, and then nothing is written.
    """
    from schemagraph.api import load, save
    from schemagraph.exceptions import GraphError, suggest
    from schemagraph.formats.match_config import read_config
    from schemagraph.transform.matching import builtin, match

    if not config and not patterns:
        raise click.UsageError("give --config, --pattern or both")
    if (replaced and extracted) or (not replaced and (op or opset)) or (not extracted and index is not None):
        raise click.UsageError(
            "give either --replace with its --op and --opset, or --extract with its --index"
        )
    rules = [*(read_config(config).rules if config else ()), *(builtin(name.lower()) for name in patterns)]
    known = [rule.id for rule in rules]
    if unknown := [name for name in ids if name not in known]:
        raise GraphError(f"there is no rule {unknown[0]!r}{suggest(unknown[0], known)}")
    graph = load(model, info, signature=signature)
    result = match(graph, [rule for rule in rules if not ids or rule.id in ids])
    if output_format == "json":
        echo_json(result.to_proto())
    else:
        click.echo("\n".join(_lines(result, with_nodes)))
    if not result:
        raise click.exceptions.Exit(FAULTS_FOUND)
    if out := replaced or extracted:
        from schemagraph.formats.safeguards import without_values
        from schemagraph.transform.rewrite import extract, replace

        if extracted and (len(result) > 1 if index is None else index >= len(result)):
            raise GraphError(f"choose the match to extract with --index, from 0 to {len(result) - 1}")
        changed = replace(graph, result, op, opset=opset) if replaced else extract(graph, result[index or 0])
        unused = save(changed, out)
        click.echo(printable(f"wrote {out}: {counted(len(changed.nodes), 'node')}"), err=True)
        note_weights(model, out, len(without_values(changed)), unused)


def _lines(result: MatchResult, with_nodes: bool) -> Iterator[str]:
    for index, match in enumerate(result):
        scope = f" at {match.scope!r}" if match.scope else ""
        yield heading(f"{index}: {match.id}{scope}, {counted(len(match.node_ids), 'node')}")
        rows = [
            ("input", port.tensor, "to " + ", ".join(f"{node}[{at}]" for node, at in port.consumers))
            for port in match.inputs
        ]
        rows += [("output", tensor, f"from {node}[{at}]") for tensor, (node, at) in match.outputs]
        yield from table(rows + [("node", node_id, "") for node_id in match.node_ids if with_nodes])
    yield from (printable(f"no match for {mismatch}") for mismatch in result.mismatches)
    yield f"{len(result):,} {'match' if len(result) == 1 else 'matches'}"
