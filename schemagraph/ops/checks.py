"""What a framework's runtime refuses when it loads a model, beyond what inference notices."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from schemagraph.ir.codes import Code
from schemagraph.ir.errors import OpError
from schemagraph.ir.findings import Finding, Findings
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.subgraphs import Subgraph
from schemagraph.ops.types import TensorType

TypeOf = Callable[[str], TensorType]
"""Gives a tensor's inferred type."""


class ConstantRules(NamedTuple):
    """How strictly a runtime reads stored constants."""

    may_be_opaque: bool = True
    """Whether one may lack values, as a variable does, or be of a type that we do not know."""
    may_have_spare_bytes: bool = False
    checked_if_unused: bool = True
    has_separate_dtype: bool = False
    """Whether the file states the dtype outside the constant too, so that a faulty one's still holds."""


class ModelUnderCheck(Protocol):
    """A model that is being validated, as `Checks.check_model` sees it."""

    graph: Graph
    """The model as it was inferred, in which faulty constants have no type."""
    subgraphs: Sequence[Subgraph]
    """The graphs of the model as it was given, outermost first."""
    findings: Findings
    """The faults so far, to add to."""
    suspects: Sequence[Finding]
    """The shape faults in branches that are never taken. They are not among `findings`."""

    def type_of(self, name: str) -> TensorType:
        """A tensor's type at the sizes that the caller gave."""

    def general_type_of(self, name: str) -> TensorType:
        """A tensor's proved type at the sizes that the file declares."""

    def types_assuming(self, assumed: Mapping[str, TensorType]) -> TypeOf:
        """`general_type_of`, if some nodes' outputs had the `assumed` types."""

    def check_variant(self, graph: Graph) -> Sequence[Finding]:
        """The errors of a graph that the runtime runs in place of this. Its constraints join the report's."""

    def encode(self, graph: Graph) -> bytes:
        """A graph in its framework's file format, without weights."""


class Checks:
    """A framework overrides these in `ops/FRAMEWORK/dialect/checks.py`."""

    constants = ConstantRules()
    checks_function_declarations = True
    """Whether a wrongly declared dtype counts in a function's body as it does in the outermost graph."""
    fatal_in_uncalled_functions: frozenset[Code] = frozenset()
    """The faults that are errors in a function that nothing calls. With none, it is not examined."""
    may_drop_untaken_branches = False
    """Whether the runtime may remove such a branch before it makes kernels, and so miss their faults."""

    def needs_unique_name(self, node: Node) -> bool:
        """Whether it is an error for another node of its graph to have this node's name."""
        return True

    def graph_faults(self, graph: Graph, type_of: TypeOf) -> Iterable[tuple[Node | None, OpError]]:
        """The faults in one of a model's graphs, each with the node to blame, if any."""
        return ()

    def check_model(self, model: ModelUnderCheck) -> None:
        """Report the faults of a model as a whole. It runs after every other check."""
