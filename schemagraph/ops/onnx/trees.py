"""Checks the attributes that describe an ensemble of decision trees."""

import operator
from collections.abc import Sequence
from itertools import compress

from schemagraph.ops import Code, Op, TensorType
from schemagraph.ops.onnx.common import require_attribute, require_parallel

_MODES = {
    "LEAF",
    "BRANCH_LEQ",
    "BRANCH_LT",
    "BRANCH_GTE",
    "BRANCH_GT",
    "BRANCH_EQ",
    "BRANCH_NEQ",
    "BRANCH_MEMBER",
}


def features_read(op: Op, x: TensorType, targets: int) -> list[int]:
    """The feature that each branch compares, once the trees are known to be sound."""
    require_parallel(op, "nodes_featureids", "nodes_truenodeids", "nodes_falsenodeids")
    features = _by_position(op, x, targets) if op.name == "TreeEnsemble" else _by_id(op, targets)
    require_attribute(op, "nodes_featureids", min(features, default=0) >= 0, "at least 0 for each branch")
    return features


def _require_below(op: Op, name: str, numbers: Sequence[int], count: int) -> None:
    valid = not numbers or (min(numbers) >= 0 and max(numbers) < count)
    op.require(
        valid, Code.BAD_ATTRIBUTE, "{!r} must hold numbers from 0 to {}", name, count - 1, attribute=name
    )


def _by_id(op: Op, targets: int) -> list[int]:
    """Before opset 5, branches and leaves are listed together, and named by their tree and an id."""
    require_parallel(op, "nodes_featureids", "nodes_treeids", "nodes_nodeids", "nodes_modes")
    kind = "class" if op.name == "TreeEnsembleClassifier" else "target"
    trees, leaves = f"{kind}_treeids", f"{kind}_nodeids"
    require_parallel(op, f"{kind}_ids", trees, leaves)
    for ids, numbers in (("nodes_nodeids", "nodes_values"), (leaves, f"{kind}_weights")):
        if op.get(f"{numbers}_as_tensor") is None:
            require_parallel(op, ids, numbers)
    _require_below(op, f"{kind}_ids", op[f"{kind}_ids"], targets)
    if kind == "target":
        op.choice("aggregate_function", "SUM", "AVERAGE", "MIN", "MAX")
        require_attribute(
            op, "base_values", len(op.get("base_values", ())) in (0, targets), "one for each target"
        )
    unknown = set(op["nodes_modes"]) - _MODES
    op.require(
        not unknown, Code.BAD_ATTRIBUTE, "there is no mode {}", sorted(unknown), attribute="nodes_modes"
    )
    nodes = set(zip(op["nodes_treeids"], op["nodes_nodeids"]))
    message = "{!r} names a node twice"
    op.require(
        len(nodes) == len(op["nodes_nodeids"]),
        Code.BAD_ATTRIBUTE,
        message,
        "nodes_nodeids",
        attribute="nodes_nodeids",
    )
    is_branch = [mode != "LEAF" for mode in op["nodes_modes"]]
    named = {leaves: zip(op[trees], op[leaves])}
    for name in ("nodes_truenodeids", "nodes_falsenodeids"):
        named[name] = zip(compress(op["nodes_treeids"], is_branch), compress(op[name], is_branch))
        loops = any(compress(map(operator.eq, op[name], op["nodes_nodeids"]), is_branch))
        op.require(not loops, Code.BAD_ATTRIBUTE, "{!r} leads from a branch to itself", name, attribute=name)
    for name, pairs in named.items():
        op.require(
            nodes.issuperset(pairs),
            Code.BAD_ATTRIBUTE,
            "{!r} names a node that no tree has",
            name,
            attribute=name,
        )
    return list(compress(op["nodes_featureids"], is_branch))


def _by_position(op: Op, x: TensorType, targets: int) -> list[int]:
    """From opset 5, branches and leaves have a list each, and are named by their position in it."""
    op.choice("aggregate_function", 1, 0, 2, 3)
    optional = [name for name in ["nodes_missing_value_tracks_true"] if op.get(name)]
    require_parallel(op, "nodes_featureids", "nodes_trueleafs", "nodes_falseleafs", *optional)
    branches, leaves = len(op["nodes_featureids"]), len(op["leaf_targetids"])
    for name, count in (("nodes_modes", branches), ("nodes_splits", branches), ("leaf_weights", leaves)):
        op.require(
            op[name].shape == (count,),
            Code.BAD_ATTRIBUTE,
            "{!r} must be a vector of {}",
            name,
            count,
            attribute=name,
        )
    for name in ("nodes_splits", "leaf_weights"):
        dtype = op[name].dtype
        op.require(
            x.dtype in (None, dtype), Code.DTYPE_MISMATCH, "{} is {}, but {!r} is {}", x, x.dtype, name, dtype
        )
    _require_below(op, "leaf_targetids", op["leaf_targetids"], targets)
    _require_below(op, "tree_roots", op["tree_roots"], branches)
    for side in ("true", "false"):
        name, is_leaf = f"nodes_{side}nodeids", op[f"nodes_{side}leafs"]
        _require_below(op, name, list(compress(op[name], is_leaf)), leaves)
        onward = {at: child for at, child in enumerate(op[name]) if not is_leaf[at]}
        _require_below(op, name, list(onward.values()), branches)
        loops = any(map(operator.eq, onward, onward.values()))
        op.require(not loops, Code.BAD_ATTRIBUTE, "{!r} leads from a branch to itself", name, attribute=name)
    return list(op["nodes_featureids"])
