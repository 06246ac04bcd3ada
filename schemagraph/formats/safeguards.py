"""Keeps a save from losing weights, and tells which weights files it has left unused."""

import os
from collections.abc import Callable, Iterator
from itertools import chain

from schemagraph.exceptions import FileError, SchemaGraphError
from schemagraph.formats.files import open_model, read_model
from schemagraph.formats.neighbours import Neighbours, is_named_by_content
from schemagraph.formats.paths import StrPath, absolute
from schemagraph.formats.table import NEEDS_NO_VALUES
from schemagraph.ir.constant import Constant, native_path
from schemagraph.ir.graph import Graph


def stored_constants(graph: Graph) -> Iterator[Constant]:
    """Every constant whose bytes a file of `graph` holds, with sparse indices and functions' defaults."""
    defaults = [each for function in graph.functions for each in function.defaults]
    for constant in chain(graph.all_constants(), *(each.tensors for each in defaults)):
        yield constant
        if constant.indices is not None:
            yield constant.indices
    for attribute in defaults:
        for nested in attribute.graphs:
            yield from stored_constants(nested)


def without_values(graph: Graph) -> list[Constant]:
    """The constants whose values were left out, or are in a file that was not found."""
    lacking = [
        each
        for each in stored_constants(graph)
        if each.data is None and not (each.reference and each.reference.stamp) and all(each.shape)
    ]
    needs_no_values = NEEDS_NO_VALUES.get(graph.framework)
    return [each for each in lacking if not (needs_no_values and needs_no_values(each))]


def check_absent_weights(graph: Graph, path: StrPath) -> None:
    """Refuse to save a graph that lacks weights where it would take another model's, or replace its own."""
    if not (lacking := without_values(graph)):
        return
    refusal, target = f"cannot write {os.fsdecode(path)!r}", absolute(path)
    neighbours, locations = Neighbours(target), {each.reference.path for each in lacking if each.reference}
    for location in sorted(locations):
        is_itself = os.path.normpath(native_path(location)) == os.path.basename(target)
        if is_itself or (neighbours.find(location) and not is_named_by_content(location)):
            raise FileError(
                f"{refusal}: the graph was loaded without its weights in {location!r}, and the file of that "
                "name there may hold others; load the model from beside its weights, or save it elsewhere"
            )
    still_lacking = {
        each.name for each in lacking if not (each.reference and neighbours.find(each.reference.path))
    }
    if still_lacking and (replaced := _model_at(target)) and _has_values_for(replaced, still_lacking):
        raise FileError(
            f"{refusal}: the model there has weights that this graph lacks; "
            "save it elsewhere, or leave out the weights on purpose"
        )


def noting_unused(path: StrPath, write: Callable[[], None]) -> tuple[str, ...]:
    """Call `write`, which replaces the model at `path`. Gives the weights files that it no longer uses."""
    before = weights_files(path)
    write()
    return tuple(sorted(before - weights_files(path))) if before else ()


def weights_files(path: StrPath) -> set[str]:
    """The files, other than itself, that the model at `path` has weights in. Empty if it is no model."""
    try:
        with open_model(path) as (source, found):
            if found.find_weights:
                found.find_weights(source)
            return source.neighbours.files if source.neighbours else set()
    except SchemaGraphError:
        return set()


def _model_at(path: str) -> Graph | None:
    try:
        with open_model(path) as (source, found):
            return read_model(source, found)
    except SchemaGraphError:
        return None


def _has_values_for(model: Graph, names: set[str]) -> bool:
    """Whether `model` lacks no values, or has those of a constant in `names`."""
    lacking = set(map(id, without_values(model)))
    held = {each.name for each in stored_constants(model) if id(each) not in lacking}
    return not lacking or not names.isdisjoint(held - {""})
