"""Layers in the making: one flat, changeable list of steps, and what is known of their tensors."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from schemagraph.ir.connectivity import Connectivity
from schemagraph.ir.constant import Constant
from schemagraph.ir.graph import Node
from schemagraph.ir.names import Names
from schemagraph.ir.reach import needed_for
from schemagraph.ir.types import Quantization
from schemagraph.ops.dialect import Dialect
from schemagraph.ops.roles import Role
from schemagraph.ops.types import TensorType
from schemagraph.ops.view import Activation, View
from schemagraph.symbolic import Facts


@dataclass(eq=False, slots=True)
class Step:
    """One future layer. Its tensors' names are unique in the whole program, unlike those in `node`."""

    node: Node
    node_ids: tuple[str, ...]
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    view: View | None
    """None for a foreign layer."""
    activation: Activation | None = None
    quantized: bool = False
    has_effect: bool = False
    """True when it must run even if nothing reads its outputs."""
    sized_by: tuple[str, ...] = ()
    """Earlier tensors whose shapes give the sizes in its view that depend on data."""
    merged: list["Step"] = field(default_factory=list)
    """The steps whose work it has taken over."""

    # What `Connectivity` asks of a node.

    @property
    def id(self) -> str:
        return self.node_ids[0]

    @property
    def name(self) -> str:
        return ""

    @property
    def op(self) -> str:
        return self.node.op

    @property
    def control_inputs(self) -> tuple[str, ...]:
        return ()

    def reads(self) -> list[str]:
        return [name for name in (*self.inputs, *self.sized_by) if name]

    def all_node_ids(self) -> tuple[str, ...]:
        """Its own nodes, and then those of the steps that were merged into it."""
        steps, seen = [self], {self}
        for step in steps:  # The list grows as it is read.
            steps += (new := [each for each in step.merged if each not in seen])
            seen.update(new)
        return tuple(dict.fromkeys(node_id for step in steps for node_id in step.node_ids))

    def read_through(self, earlier: "Step") -> None:
        """Replace the first input, which `earlier` gives, by the first input of `earlier`."""
        self.inputs = (earlier.inputs[0], *self.inputs[1:])
        self.merged.append(earlier)

    def wired_node(self) -> Node:
        """The step's op, reading and writing the step's tensors."""
        return Node("", self.node.op, (*self.inputs, *self.sized_by), self.outputs, (), self.node.domain)


@dataclass
class Program:
    """A model with its calls inlined."""

    dialect: Dialect
    facts: Facts
    names: Names
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    steps: list[Step] = field(default_factory=list)
    """Those that run when the model does, in order."""
    types: dict[str, TensorType] = field(default_factory=dict)
    quantizations: dict[str, Quantization] = field(default_factory=dict)
    roles: dict[str, Role] = field(default_factory=dict)
    declared: set[str] = field(default_factory=set)
    """The tensors whose types rest on what the file declares behind an op with no rule."""
    stored: dict[str, Constant] = field(default_factory=dict)
    """The constants that the file holds."""
    variables: set[str] = field(default_factory=set)
    """The tensors that nodes update in place. Only foreign layers read them."""
    constants: set[str] = field(default_factory=set)
    """All tensors that are known before the model runs."""
    recipes: dict[str, Step] = field(default_factory=dict)
    """The step that computes each of the other constants, in an order in which they can run."""

    def new_tensor(self, name: str, type_: TensorType) -> str:
        """Adds a tensor that the model does not have, and returns its name."""
        self.types[name := self.names.unique(name)] = type_
        return name

    def index(self) -> Connectivity[Step]:
        """The producers and consumers among `steps`, as they are now."""
        return Connectivity(self.steps, outputs=self.outputs)

    def recipe_steps(self) -> list[Step]:
        return list(dict.fromkeys(self.recipes.values()))

    def producer_lookup(self) -> Callable[[str], Step | None]:
        """Finds the step or the recipe that gives a tensor, as they are now."""
        steps, producers = tuple(self.steps), self.index().producers
        return lambda name: steps[producers[name]] if name in producers else self.recipes.get(name)

    def drop_dead_steps(self) -> None:
        roots = [position for position, step in enumerate(self.steps) if step.has_effect]
        self.steps = list(needed_for(self.steps, self.outputs, roots=roots).nodes)

    def has_quantization(self, names: Iterable[str]) -> bool:
        return not self.quantizations.keys().isdisjoint(names)

    def works_on_reals(self, step: Step) -> bool:
        """False when a step works on a quantised tensor's integers, and so cannot become `quantized`."""
        return step.quantized or not self.has_quantization((*step.inputs, *step.outputs))
