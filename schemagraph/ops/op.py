"""What a shape rule sees of its node, and how it states what the node requires."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, NoReturn, Protocol

from schemagraph.ir.codes import Code
from schemagraph.ir.connectivity import Connectivity
from schemagraph.ir.errors import OpError, ParameterFault, PortFault
from schemagraph.ir.graph import Attribute, Graph, Node
from schemagraph.limits import MAX_RANK
from schemagraph.ops.types import Dims, TensorType
from schemagraph.ops.view import Call, View
from schemagraph.symbolic import UNKNOWN, Condition, Dim, Facts, Truth, at_least, equal
from schemagraph.symbolic.expr import Atom


class Fault(Exception):
    """The node cannot run."""

    def __init__(self, error: OpError) -> None:
        self.error = error


class GiveUp(Exception):
    """The outputs' shapes cannot be worked out from what is known. The message says what is missing."""

    outputs: Sequence[TensorType] = ()
    """What is known of them all the same. By default, the dtypes that the signature settles."""


class Body(NamedTuple):
    """A nested graph or a function that a node runs."""

    label: str
    """The attribute's or function's name, for the path in errors."""
    graph: Graph
    sees_outside: bool
    arguments: Mapping[str, Attribute] | None = None
    """The values of a function's parameters."""


class Trace(Protocol):
    """One pass over a body, which has had no effect until it is adopted."""

    outputs: list[TensorType]

    @property
    def failed(self) -> bool: ...

    @property
    def is_unfit(self) -> bool:
        """True when it failed, but only on sizes, so that the model may still load."""

    def needs(self) -> list[Condition]:
        """What it requires of sizes."""


class Context(Protocol):
    """The inference pass, as far as a rule may use it."""

    facts: Facts
    is_unconditional: bool
    """True in the pass whose shapes must hold at every input that the runtime accepts."""

    def require(self, truth: Truth, node: Node) -> bool: ...
    def warn(self, node: Node, error: OpError) -> None: ...
    def equated(self, one: Dim, other: Dim) -> Dim: ...

    def exact_while(self, truth: Truth, node: Node) -> bool: ...

    def fresh(self, node: Node, at_most: Dim, at_least: int) -> Dim: ...
    def made_after(self, symbol: Atom, mark: Atom) -> bool: ...
    def connectivity(self) -> Connectivity[Node]: ...
    def function(self, name: str) -> Graph | None: ...
    def call(self, node: Node, body: Body, inputs: Sequence[TensorType]) -> list[TensorType]: ...
    def last_scope(self) -> Any: ...
    def trace(self, node: Node, body: Body, inputs: Sequence[TensorType], assuming: Truth) -> Trace: ...
    def adopt(self, trace: Any, when: Truth) -> None: ...

    def enforce(self, trace: Any, when: Truth) -> None: ...

    def excuse(self, trace: Any) -> None: ...


class Op:
    """One node, with the types of its inputs.

    Messages are templates with a `{}` for each argument, filled in only when there is a fault. An input's
    type prints as `input 1 'weights'`, and the first one is blamed unless an `attribute` is named.
    """

    __slots__ = ("attributes", "context", "inputs", "kind", "node", "view")

    def __init__(
        self,
        context: Context,
        node: Node,
        attributes: Mapping[str, Any],
        inputs: Sequence[TensorType | None],
        kind: str = "",
    ) -> None:
        self.context = context
        self.node = node
        self.inputs = inputs
        self.kind = kind
        """The framework-neutral name that the op was declared with."""
        self.view: View | None = None
        self.attributes = attributes

    @property
    def name(self) -> str:
        """The op's type, for a rule that serves several."""
        return self.node.op

    @property
    def version(self) -> int:
        """The opset in ONNX; the op's own version in TFLite."""
        return self.node.version

    @property
    def output_count(self) -> int:
        """How many outputs the node has. A rule may return more; the rest are dropped."""
        return len(self.node.outputs)

    def resolve(self, result: View | TensorType | Sequence[TensorType]) -> Sequence[TensorType]:
        """The outputs' types, from what a rule returns. A view is kept, even if its checks then fail."""
        if isinstance(result, View):
            self.view = result
            if result.types is not None:
                return result.types
            result = result.outputs(self, *result.operand_types(self.inputs))
        return (result,) if isinstance(result, TensorType) else result

    # Attributes

    def __getitem__(self, name: str) -> Any:
        """An attribute's value, or its default in the signature. It is a fault to have neither."""
        if name not in self.attributes:
            self.fail(Code.MISSING_ATTRIBUTE, "attribute {!r} is required", name, attribute=name)
        return self.attributes[name]

    def get(self, name: str, default: Any = None) -> Any:
        """An attribute's value, or its default in the signature, or else `default`."""
        return self.attributes.get(name, default)

    def choice(self, name: str, *allowed: Any) -> Any:
        """An attribute that must be one of `allowed`. Absent, it is the first."""
        value = self.attributes.get(name, allowed[0])
        if value not in allowed:
            supported = ", ".join(map(str, allowed))
            reason = f"attribute {name!r} is {value!r}, but must be one of {supported}"
            raise Fault(OpError(Code.BAD_ATTRIBUTE, reason, ParameterFault(name, str(value), supported)))
        return value

    def positive(self, name: str, default: int | None = None) -> int:
        """An integer attribute that must be at least 1."""
        value: int = self[name] if default is None else self.get(name, default)
        if value < 1:
            self.fail(Code.BAD_ATTRIBUTE, "{!r} is {}, but must be positive", name, value, attribute=name)
        return value

    # Inputs

    def shape(self, x: TensorType, rank: int | None = None, *, at_least: int = 0) -> Dims:
        """The dims of an input, which must be of the given rank. Gives up if the rank is not known."""
        shape = x.shape
        if shape is None:
            if rank is None:
                raise GiveUp(f"the rank of {self._describe(x)} is not known")
            return (UNKNOWN,) * min(rank, MAX_RANK + 1)
        if len(shape) < at_least or (rank is not None and len(shape) != rank):
            needed = f"at least {at_least}" if rank is None else rank
            self.fail(Code.RANK_MISMATCH, "{} has rank {}, but must have rank {}", x, len(shape), needed)
        return shape

    def dims_in(self, x: TensorType) -> Dims:
        """The elements of an integer vector, each of which may be `UNKNOWN`. Its length must be known."""
        if x.values is not None:
            return x.values
        length = 1 if x.shape == () else self.shape(x, 1)[0]
        if not isinstance(length, int) or length > 4096:
            raise GiveUp(f"the length of {self._describe(x)} is not known")
        return (UNKNOWN,) * length

    def numbers_in(self, x: TensorType) -> tuple[Any, ...]:
        """The elements of an input. Gives up unless they are all plain numbers."""
        if x.values is None or not all(isinstance(value, int | float) for value in x.values):
            if x.shape is not None and 0 in x.shape:
                return ()
            raise GiveUp(f"the values of {self._describe(x)} are not known")
        return x.values

    def value_of(self, x: TensorType) -> Any:
        """The one element of an input, or `UNKNOWN`."""
        if x.shape and any(isinstance(dim, int) and dim != 1 for dim in x.shape):
            self.fail(Code.RANK_MISMATCH, "{} must have one element, but its shape is {}", x, x.shape)
        return x.values[0] if x.values else UNKNOWN

    def axis(self, axis: int, rank: int, attribute: str = "axis") -> int:
        """`axis` counted from the front."""
        if not -rank <= axis < rank:
            blamed = attribute if attribute in self.attributes else ""
            self.fail(Code.BAD_AXIS, "axis {} is out of range for rank {}", axis, rank, attribute=blamed)
        return axis % rank

    def axes(self, axes: Sequence[int], rank: int, attribute: str = "axes") -> list[int]:
        """Distinct axes, counted from the front."""
        counted = [self.axis(axis, rank, attribute) for axis in axes]
        if len(set(counted)) < len(counted):
            blamed = attribute if attribute in self.attributes else ""
            self.fail(Code.BAD_AXIS, "axes {} name an axis twice", tuple(axes), attribute=blamed)
        return counted

    # Reasoning

    def decide(self, truth: Truth) -> bool | None:
        """True if proved, False if refuted, otherwise None."""
        return truth if isinstance(truth, bool) else self.context.facts.decide(truth)

    def simplify(self, dim: Dim) -> Dim:
        """`dim` as plain as the constraints so far allow. Outputs get this without asking."""
        return self.context.facts.simplify(dim)

    def require(self, truth: Truth, code: Code, message: str, *args: Any, attribute: str = "") -> None:
        """`truth` must hold: a fault if it cannot, and a constraint if that depends on sizes."""
        if truth is False:
            self.fail(code, message, *args, attribute=attribute)
        if truth is not True and not self.context.require(truth, self.node):
            message += ", and no input size allows that"
            self.fail(Code.UNSATISFIABLE, message, *args, attribute=attribute)

    def should(self, truth: Truth, message: str, *args: Any, attribute: str = "") -> None:
        """The spec asks for `truth`, but the runtime does without it: a warning if it is refuted."""
        if self.decide(truth) is False:
            self.warn(Code.SPEC_VIOLATION, message, *args, attribute=attribute)

    def exact_while(self, truth: Truth) -> bool:
        """Note that a formula is right only while `truth` holds. False if the pass cannot use such a one."""
        return self.context.exact_while(truth, self.node)

    def same(self, one: Dim, other: Dim, code: Code, message: str, *args: Any) -> Dim:
        """Require two dims to be equal, and return whichever says more."""
        if one is UNKNOWN or other is UNKNOWN or one == other:
            return other if one is UNKNOWN else one
        self.require(equal(one, other), code, message, *args)
        return self.context.equated(one, other)

    def expect(self, x: TensorType | None, shape: Sequence[Dim], code: Code = Code.SHAPE_MISMATCH) -> Dims:
        """Require an input, if present, to have `shape`; `UNKNOWN` allows any size. Returns both merged."""
        expected = tuple(shape)
        if x is None or x.shape == expected:
            return expected
        actual = self.shape(x, len(expected))
        message = "{} has shape {}, but must have shape {}"
        return tuple(self.same(*pair, code, message, x, actual, expected) for pair in zip(expected, actual))

    def size(self, dim: Dim) -> Dim:
        """A value that is used as a size, and so may not be negative."""
        if (truth := at_least(dim, 0)) is not True:
            self.require(truth, Code.BAD_VALUE, "a size of {} is negative", dim)
        return dim

    def fresh(self, at_most: Dim = UNKNOWN, at_least: int = 0) -> Dim:
        """A new symbol, for a size that depends on the data in a tensor."""
        return at_least if at_most == at_least else self.context.fresh(self.node, at_most, at_least)

    # Nested graphs

    def bodies(self, attribute: str) -> list[Body]:
        """The graphs or functions in an attribute."""
        value = self[attribute]
        bodies = []
        for item in value if isinstance(value, tuple) else (value,):
            graph = item if isinstance(item, Graph) else self.context.function(item)
            if graph is None:
                self.fail(Code.BAD_ATTRIBUTE, "there is no function {!r}", item, attribute=attribute)
            bodies.append(Body(attribute, graph, True) if graph is item else Body(item, graph, False))
        return bodies

    def call(self, body: Body, inputs: Sequence[TensorType]) -> list[TensorType]:
        """The outputs of a body that certainly runs."""
        return self.context.call(self.node, body, inputs)

    def inline(self, body: Body, inputs: Sequence[TensorType]) -> list[TensorType]:
        """`call`, for a node that does nothing but run the body on its last inputs."""
        count = len(self.inputs)
        outputs = self.call(body, inputs)
        self.view = Call(body.label, self.context.last_scope(), operands=range(count - len(inputs), count))
        return outputs

    def trace(self, body: Body, inputs: Sequence[TensorType], assuming: Truth = True) -> Trace:
        """Try a body. Its faults and requirements count only once the trace is adopted."""
        return self.context.trace(self.node, body, inputs, assuming)

    def adopt(self, trace: Trace, when: Truth) -> None:
        """Report a trace's faults, and require what it requires of the sizes for which `when` holds."""
        self.context.adopt(trace, when)

    # Findings

    def fail(self, code: Code, message: str, *args: Any, attribute: str = "") -> NoReturn:
        """Report a fault, and leave the outputs unknown."""
        raise Fault(self._error(code, message, args, attribute))

    def warn(self, code: Code, message: str, *args: Any, attribute: str = "") -> None:
        """Report something suspect, and go on."""
        self.context.warn(self.node, self._error(code, message, args, attribute))

    def _error(self, code: Code, message: str, args: tuple[Any, ...], attribute: str) -> OpError:
        reason = message.format(*map(self._describe, args))
        if attribute:
            return OpError(
                code, reason, ParameterFault(attribute, str(self._describe(self.get(attribute, ""))))
            )
        index = next((self._index(arg) for arg in args if isinstance(arg, TensorType)), None)
        return OpError(
            code, reason, input=None if index is None else PortFault(index, self.node.inputs[index])
        )

    def _index(self, x: TensorType) -> int | None:
        return next((index for index, given in enumerate(self.inputs) if given is x), None)

    def _describe(self, value: Any) -> Any:
        if isinstance(value, TensorType):
            index = self._index(value)
            return "a tensor" if index is None else f"input {index} {self.node.inputs[index]!r}"
        return f"[{', '.join(map(str, value))}]" if type(value) in (tuple, list) else value
