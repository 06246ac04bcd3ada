"""TensorFlow's names for nodes and tensors, and the ops that TensorFlow 1 builds loops from."""

import re

from schemagraph.ir.conventions import Conventions

ENTER_OPS = frozenset({"Enter", "RefEnter"})
EXIT_OPS = frozenset({"Exit", "RefExit"})
FEEDBACK_OPS = frozenset({"NextIteration", "RefNextIteration"})

LEGAL_NAME = re.compile(r"[A-Za-z0-9.][A-Za-z0-9_.\-/>]*")

REFERENCE = 100
"""What a dtype's number has added to it for a TensorFlow 1 variable."""

MISSING_PEERS = "_class"
"""The attribute that the reader gives a node which is to be placed with nodes that its file lacks."""

_OP_NAME = re.compile(r"[A-Za-z0-9.][A-Za-z0-9_./-]*")


class TensorFlowConventions(Conventions):
    feedback_ops = FEEDBACK_OPS
    loop_entry_ops = ENTER_OPS

    def full_tensor_name(self, name: str) -> str:
        return name if ":" in name else f"{name}:0"

    def tensor_name_fault(self, name: str) -> str | None:
        op, colon, index = name.partition(":")
        valid = _OP_NAME.match(op)
        if not valid:
            return "it must start with a letter, a digit or a dot"
        if valid.end() < len(op):
            return f"an op's name cannot hold {op[valid.end()]!r}"
        if not colon:
            return f"it lacks an output index, as in '{op}:0'"
        if not index:
            return "the output index after its colon is missing"
        return None if index.isascii() and index.isdigit() else f"its output index {index!r} is not a number"
