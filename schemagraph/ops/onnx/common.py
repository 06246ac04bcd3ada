"""Conventions that many ONNX ops share."""

from collections.abc import Callable, Sequence
from typing import Any

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Dims, Op, TensorType
from schemagraph.ops.onnx.dialect.dtypes import ONNX_DTYPES
from schemagraph.symbolic import UNKNOWN, Dim, Truth, all_of, any_of, at_least, equal, product

MICROSOFT = "com.microsoft"

Given = TensorType | None
"""An optional input."""


def dtype_attribute(op: Op, name: str, default: DataType | None = None) -> DataType | None:
    """An attribute that holds a type's number. Absent, it is `default`; so is an `output_dtype` of 0."""
    number = op.get(name)
    if number is None or (number == 0 and name == "output_dtype"):
        return default
    require_attribute(op, name, number in ONNX_DTYPES, "the number of a data type")
    return ONNX_DTYPES[number]


def attribute_or_input(op: Op, name: str, given: Given) -> tuple[Any, ...] | None:
    """A list of numbers that is an attribute in older opsets and an input in newer ones."""
    numbers: tuple[Any, ...] | None = op.get(name) if given is None else op.numbers_in(given)
    return numbers


def require_attribute(op: Op, name: str, holds: bool, expectation: str, *args: Any) -> None:
    """A fault of an attribute unless it `holds`. `expectation` is a template that follows "must be"."""
    if not holds:
        message = f"{{!r}} is {{}}, but must be {expectation}"
        op.fail(Code.BAD_ATTRIBUTE, message, name, op.get(name, "absent"), *args, attribute=name)


def lenient_choice(op: Op, name: str, *allowed: Any) -> Any:
    """`op.choice`, for an attribute whose other values onnxruntime runs all the same."""
    value = op.get(name, allowed[0])
    if value not in allowed:
        op.should(False, "{!r} is {!r}, but should be one of {}", name, value, allowed, attribute=name)
    return value


def not_negative(op: Op, name: str) -> Any:
    """A number attribute that must be at least 0, which it is when absent."""
    value = op.get(name, 0)
    require_attribute(op, name, value >= 0, "at least 0")
    return value


def require_present(op: Op, *names: str) -> None:
    """Require attributes that the signature calls optional."""
    for name in names:
        op[name]


def implemented_if(op: Op, truth: Truth, feature: str, attribute: str = "") -> None:
    """Unless `truth` may hold, warn that the node is valid but uses a feature that onnxruntime lacks."""
    if op.decide(truth) is False:
        op.warn(Code.RUNTIME_DIFFERS, "onnxruntime does not implement {}", feature, attribute=attribute)


def implemented_unless_empty(op: Op, *dims: Dim) -> None:
    """Warn if one of the dims is 0, where onnxruntime has no code for that."""
    implemented_if(op, 0 not in dims, "this op for empty inputs")


def require_nonzero(op: Op, x: TensorType, *dims: Dim) -> None:
    """Require that none of these dims of `x` is 0."""
    for dim in dims:
        op.require(at_least(dim, 1), Code.SHAPE_MISMATCH, "{} is empty along an axis that needs elements", x)


def require_given(op: Op, names: str, *inputs: Given) -> None:
    """Require inputs that the signature calls optional."""
    op.require(None not in inputs, Code.MISSING_INPUT, "{} must be given", names)


def require_together(op: Op, names: str, *inputs: Given) -> None:
    """Require that optional inputs are all present or all absent."""
    op.require(len({x is None for x in inputs}) == 1, Code.MISSING_INPUT, "{} must be given together", names)


def has_output(op: Op, index: int) -> bool:
    """True when the node asks for an optional output."""
    return any(op.node.outputs[index : index + 1])


def require_output(op: Op, cause: str, *indices: int) -> None:
    """Require outputs that the signature calls optional."""
    for index in indices:
        op.require(has_output(op, index), Code.OUTPUT_COUNT, "with {}, output {} is required", cause, index)


def require_rank(op: Op, x: TensorType, *ranks: int) -> Dims:
    """The dims of an input, which must be of one of the ranks."""
    shape = op.shape(x)
    if len(shape) not in ranks:
        allowed = " or ".join(map(str, ranks))
        op.fail(Code.RANK_MISMATCH, "{} has rank {}, but must have rank {}", x, len(shape), allowed)
    return shape


def has_shape(x: TensorType, shape: Sequence[Dim]) -> Truth:
    """Whether `x` has `shape`. It may, if its rank is unknown."""
    dims = (UNKNOWN,) * len(shape) if x.shape is None else x.shape
    return len(dims) == len(shape) and all_of(map(equal, dims, shape))


def expect_any(op: Op, x: Given, *shapes: Sequence[Dim], code: Code = Code.SHAPE_MISMATCH) -> None:
    """Require an input, if present, to have one of `shapes`; `UNKNOWN` allows any size."""
    if x is None or x.shape is None or x.shape in map(tuple, shapes):
        return
    ranked = [shape for shape in shapes if len(shape) == len(x.shape)]
    if len(ranked) == 1:
        op.expect(x, ranked[0], code)
    else:
        message = "{} has shape {}, but must have shape " + " or ".join(["{}"] * len(shapes))
        op.require(any_of(has_shape(x, shape) for shape in ranked), code, message, x, x.shape, *shapes)


def size_of(x: TensorType) -> Dim:
    """How many elements `x` has."""
    return UNKNOWN if x.shape is None else product(x.shape)


def require_elements(
    op: Op,
    x: TensorType,
    count: Dim,
    compare: Callable[[Dim, Dim], Truth] = equal,
    code: Code = Code.ELEMENT_COUNT,
) -> None:
    """Require that an input has `count` elements, or as many as `compare` allows."""
    held = size_of(x)
    op.require(compare(held, count), code, "{} has {} elements, but needs {}", x, held, count)


def should_have_shape(op: Op, x: Given, shape: Sequence[Dim]) -> None:
    """Warn unless an input, if present, may have the shape that the specification asks for."""
    if x is not None and x.shape != tuple(shape):
        op.should(has_shape(x, shape), "{} has shape {}, but should have shape {}", x, x.shape, shape)


def expect_flat(op: Op, x: Given, shape: Sequence[Dim], code: Code = Code.SHAPE_MISMATCH) -> None:
    """`op.expect`, for an input of which onnxruntime checks only the number of elements."""
    if x is not None and x.shape != tuple(shape):
        require_elements(op, x, product(shape), code=code)
        should_have_shape(op, x, shape)


def as_vector(op: Op, x: TensorType) -> TensorType:
    """An input that should be a vector, and that onnxruntime flattens if it is not."""
    if x.shape is None or len(x.shape) == 1:
        return x
    op.should(False, "{} has rank {}, but should have rank 1", x, len(x.shape))
    return x._replace(shape=(size_of(x),))


def first_in(op: Op, x: TensorType) -> Any:
    """The value of an input that should have one element, and of which onnxruntime reads only the first."""
    require_elements(op, x, 1, at_least)
    op.should(equal(size_of(x), 1), "{} has shape {}, but should have one element", x, x.shape)
    return x.values[0] if x.values else UNKNOWN


def require_table(op: Op, x: TensorType) -> Dims:
    """The dims of an input that is one row or a matrix of rows."""
    return require_rank(op, x, 1, 2)


def padded(inputs: Sequence[Given], count: int) -> Sequence[Given]:
    """The first `count` inputs, with None for those that are left off."""
    return (*inputs, *[None] * count)[:count]


def per_axis(op: Op, name: str, count: int, default: int, least: int = 1) -> Sequence[int]:
    """An attribute of `count` numbers, none of them below `least`."""
    numbers: Sequence[int] | None = op.get(name)
    if numbers is None:
        return (default,) * count
    valid = len(numbers) == count and min(numbers, default=least) >= least
    require_attribute(op, name, valid, "{} numbers of at least {}", count, least)
    return numbers


def require_scalars(op: Op, *inputs: Given) -> None:
    """Require that each input that is present is a scalar, or a vector of one element."""
    for x in inputs:
        if x is not None and x.shape:
            op.value_of(x)
            op.expect(x, [1])


def should_be_scalars(op: Op, *inputs: Given) -> None:
    """`require_scalars`, where onnxruntime refuses a vector only if it is a constant of the file."""
    require_scalars(op, *inputs)
    for x in inputs:
        should_have_shape(op, x, ())


def size_in(op: Op, x: TensorType) -> Dim:
    """The size that a scalar input gives, which is a new symbol if it is data."""
    value = op.value_of(x)
    return op.fresh() if value is UNKNOWN else op.size(value)


def positive_in(op: Op, x: TensorType) -> Dim:
    """The value of a scalar input, which must be positive."""
    value: Dim = op.value_of(x)
    op.require(at_least(value, 1), Code.BAD_VALUE, "{} is {}, but must be positive", x, value)
    return value


def disputed(op: Op, by_spec: Dim, by_runtime: Dim, cause: str) -> Dim:
    """onnxruntime's size, with a warning if the specification's may be another."""
    if UNKNOWN not in (by_spec, by_runtime) and by_spec != by_runtime:
        if op.decide(equal(by_spec, by_runtime)):
            return by_spec
        message = "with {}, the specification gives a size of {} and onnxruntime gives {}"
        op.warn(Code.RUNTIME_DIFFERS, message, cause, by_spec, by_runtime)
    return by_runtime


def require_parallel(op: Op, *names: str) -> None:
    """Require that attributes with an entry for each node, leaf or category are equally long."""
    count = len(op[names[0]])
    for name in names[1:]:
        require_attribute(op, name, len(op[name]) == count, "as long as {!r}", names[0])
