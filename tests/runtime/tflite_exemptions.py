"""The outcomes of LiteRT that our verdict is not meant to follow. They are left out of the record."""

import re

import schemagraph as sg
from tests.runtime.tflite_oracle import CRASHED

# What a kernel says when it is given a dtype that it does not implement.
_NO_KERNEL = re.compile(
    r"(?i)support|type [=!]= (kTfLite|is_integer)|unknown [\w ]+ type|requires float|ReduceGeneric"
    r"|^Node number"
)

_OVERRUN = "runs past its end"

# Models that run and are errors all the same. Each entry has patterns for the op and for our reason.
_ERRORS_THAT_RUN = [
    # The kernel reads or writes past the end of a tensor, or of its list of sizes.
    (".*", _OVERRUN),
    ("DILATE", "must be positive"),
    ("LSTM", "input 0 .* has rank 3"),
    ("REVERSE_SEQUENCE", "but the sequences have"),
    (".*RNN|SVDF", "has rank 0"),
    ("TRANSPOSE", "name an axis twice"),
    ("TOPK_V2", "is negative"),
    # A window that does not fit is an error in every framework.
    (".*", "a window of .* does not fit"),
    (".*POOL_2D", "'filter_(height|width)' is .* must be positive"),
    ("REDUCE_WINDOW", "must be .* positive numbers"),
    # An output is never written, or the first of two is written in the wrong dtype.
    ("CONCATENATION|MIRROR_PAD|SIGN", "gives 1 output, but has 2"),
    ("STRIDED_SLICE", "a single index cannot have a stride|and no index"),
    ("BIDIRECTIONAL_.*", "the file says that 'y0' is"),
]

# Models that fail and pass all the same. Each entry has patterns for the op, the change and the message.
_UNSEEN_FAILURES = [
    # It depends on the values of floats, of weights or of inputs.
    ("R?SQRT", "", "only defined for"),
    ("TFLite_Detection_PostProcess", "", "ValidateBoxes"),
    ("ONE_HOT", "dtype float32", f"no reason|{CRASHED}"),
    # It depends on what another node stored in the variable.
    ("READ_VARIABLE", "dtype", "variable_tensor->type"),
    # Only some of the kernel's code paths fail.
    ("ADD|MAXIMUM|MINIMUM|MUL|POW|PRELU|STABLEHLO_COMPOSITE|SUB", "rank 9", CRASHED),
    (".*LSTM|SVDF", "all sizes 0|fed", CRASHED),
    ("BIDIRECTIONAL_SEQUENCE_RNN|MATRIX_DIAG|MUL|STABLEHLO_COMPOSITE|SVDF", "dtype", CRASHED),
    ("ADD", "quantization absent|rank", CRASHED),
    ("BATCH_MATMUL|DILATE|REVERSE_V2", "(axis .|sizes) 0", CRASHED),
    ("STRIDED_SLICE", "", f"no reason|{CRASHED}"),
    # An empty buffer is no buffer.
    ("DENSIFY", "axis . 0", "IsConstantTensor"),
]


def is_exempt(trial):
    """True if a trial's outcome is one of those that are listed here."""
    record, op = trial.record, trial.case.op
    reasons = [error.reason for each in sg.validate(record.model).errors for error in each.errors]
    if record.refusal == CRASHED and any(_OVERRUN in reason for reason in reasons):
        return True  # Whether an overrun crashes is a matter of chance, and the record must not be.
    if record.outputs is not None:
        return any(
            re.fullmatch(ops, op) and re.search(pattern, reason)
            for ops, pattern in _ERRORS_THAT_RUN
            for reason in reasons
        )
    is_unseen = any(
        re.fullmatch(ops, op) and re.search(change, trial.change) and re.search(message, record.refusal)
        for ops, change, message in _UNSEEN_FAILURES
    )
    return not reasons and (is_unseen or _lacks_kernel(trial))


def _lacks_kernel(trial):
    """A form that is refused as it stands has no kernel, since the case that it was made from runs."""
    if trial.change.startswith("all dtype") or (not trial.change and trial.form != "plain"):
        return True
    return "dtype" in trial.change and bool(_NO_KERNEL.search(trial.record.refusal))
