"""Runs a command's work on one model, or on many in parallel."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

import click

from schemagraph.cli.terminal import CANNOT_RUN, FAULTS_FOUND, counted, heading, printable

if TYPE_CHECKING:
    from schemagraph.batch import Outcome

jobs_option = click.option(
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    help="How many models to work on at once. By default, one a core.",
)


class Printed(NamedTuple):
    """What a command has to say of one model."""

    text: str
    """Lines for people, or one JSON value."""
    faulty: bool


def sweep(work: Callable[[str], Printed], models: Sequence[str], as_json: bool, jobs: int | None) -> None:
    """Print what `work`, which must be picklable, says of each model, and exit with the worst status.

    For several models or a folder, JSON output has one line for each: its path, and a response or an error.
    """
    from schemagraph.batch import find_models, run_batch

    paths = find_models(models)
    if len(models) == 1 and list(models) == paths:
        printed = work(paths[0])
        click.echo(printed.text)
        sys.exit(FAULTS_FOUND * printed.faulty)
    outcomes = {
        outcome.path: outcome for outcome in _with_progress(run_batch(work, paths, jobs=jobs), len(paths))
    }
    for path in paths:
        click.echo((_json_line if as_json else _text)(outcomes[path]))
    unread = sum(each.error is not None for each in outcomes.values())
    faulty = sum(each.result is not None and each.result.faulty for each in outcomes.values())
    click.echo(f"{counted(len(outcomes), 'model')}: {faulty:,} with faults, {unread:,} not read", err=as_json)
    sys.exit(CANNOT_RUN if unread else FAULTS_FOUND * bool(faulty))


def _with_progress(outcomes: Iterator[Outcome[Printed]], total: int) -> Iterable[Outcome[Printed]]:
    if not sys.stderr.isatty():
        return outcomes
    from rich.console import Console
    from rich.progress import track

    return track(outcomes, "Models", total, console=Console(stderr=True), transient=True)


def _text(outcome: Outcome[Printed]) -> str:
    said = outcome.result.text if outcome.result else f"error: {printable(str(outcome.error), lines=True)}"
    return f"{heading(f'== {outcome.path}')}\n{said}\n"


def _json_line(outcome: Outcome[Printed]) -> str:
    said = {"response": json.loads(outcome.result.text)} if outcome.result else {"error": str(outcome.error)}
    return json.dumps({"path": outcome.path, **said})
