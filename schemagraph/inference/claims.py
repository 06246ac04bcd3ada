"""Fills in what follows an op with no rule from the types that the file declares for its outputs.

A declared type is a claim, not a proof. So claims get a second pass of their own, which gives shapes and
warnings, but no constraint and no error.
"""

from collections.abc import Mapping

from schemagraph.inference.declared import from_claim
from schemagraph.inference.engine import Pass
from schemagraph.inference.inputs import Inputs
from schemagraph.inference.state import Frame
from schemagraph.ir.codes import Code
from schemagraph.ir.graph import Graph
from schemagraph.ops.types import TensorType
from schemagraph.symbolic import UNKNOWN, Dim, Facts, follows_from_inputs


def follow_claims(proved: Pass, inputs: Inputs) -> dict[str, int]:
    """Refine a finished pass's types by the claims. Returns the proved type of each tensor that changed."""
    model, graph, tensors = proved.model, proved.frame.graph, proved.frame.tensors
    if not (claims := _claims(graph, model.unchecked_outputs, inputs)):
        return {}
    claimed = Pass(model, Facts(inputs.symbol_order), Frame(graph, claims=claims))
    claimed.run(inputs.types)
    table, changed = model.table, {}
    for name, number in claimed.frame.tensors.items():
        if number != tensors[name]:
            known = proved.simplified(table.types[tensors[name]])
            refined = _refined(known, claimed.simplified(table.types[number]))
            if refined != known:
                changed[name], tensors[name] = table.number(known), table.number(refined)

    found = proved.findings
    scope, claimed_scope = found.scopes[-1], claimed.findings.scopes[-1]
    found.scopes[-1] = scope._replace(
        view_of=lambda node: (scope if changed.keys().isdisjoint(node.inputs) else claimed_scope).view_of(
            node
        )
    )
    at_fault = {op for op, _, _ in found.errors}
    for op, origin, error in claimed.findings.errors:
        if op not in at_fault:
            reason = f"going by the types that the file declares behind an op with no rule, {error.reason}"
            found.warnings.append((op, origin, error._replace(code=Code.STALE_ANNOTATION, reason=reason)))
    still_unknown = [each for each in found.unknowns if each.tensor not in changed]
    found.unknowns = [*still_unknown, *claimed.findings.unknowns]
    return changed


def _claims(graph: Graph, names: set[str], inputs: Inputs) -> Mapping[str, TensorType]:
    """The declared types of the tensors in `names`. Of two for one tensor, one with a shape wins."""
    infos = [info for info in (*graph.annotations, *graph.outputs) if info.name in names] if names else []
    return {
        info.name: from_claim(info, inputs.size_named)
        for info in sorted(infos, key=lambda info: info.shape is not None)
        if info.dtype or info.container
    }


def _refined(known: TensorType, claimed: TensorType) -> TensorType:
    """`known`, with its gaps filled from `claimed`."""
    dtype = known.dtype or claimed.dtype
    if known.contents or known.values is not None:
        return known
    if known.shape is None:
        return claimed._replace(dtype=dtype)
    if claimed.shape is None or len(claimed.shape) != len(known.shape):
        return known._replace(dtype=dtype)
    shape = tuple(min(pair, key=_vagueness) for pair in zip(known.shape, claimed.shape))
    return (claimed if shape == claimed.shape else known)._replace(dtype=dtype, shape=shape)


def _vagueness(dim: Dim) -> int:
    """0 for a dim that follows from the inputs, 1 for one that depends on data, and 2 for an unknown one."""
    return 2 if dim is UNKNOWN else not follows_from_inputs(dim)
