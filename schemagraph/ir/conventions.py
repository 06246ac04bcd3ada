"""What the IR must know of a framework to order its nodes and to read its tensors' names."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TypeVar

from schemagraph.ir.errors import Framework

Hooks = TypeVar("Hooks")


class Conventions:
    """A framework overrides these in `ops/FRAMEWORK/dialect/conventions.py`."""

    feedback_ops: frozenset[str] = frozenset()
    """The ops whose outputs belong to a loop's next iteration, so that a cycle through one is legal."""
    loop_entry_ops: frozenset[str] = frozenset()
    """The ops that bring a tensor into such a loop."""

    def full_tensor_name(self, name: str) -> str:
        """The name of the tensor that a user means by `name`, which may be a short form."""
        return name

    def tensor_name_fault(self, name: str) -> str | None:
        """Why no tensor can be called `name`. None if one can."""
        return None


@cache
def conventions(framework: Framework) -> Conventions:
    """A framework's conventions."""
    return load_hooks(framework, "conventions", Conventions)


def load_hooks(framework: Framework, module: str, base: type[Hooks]) -> Hooks:
    """An instance of the subclass of `base` in `ops/FRAMEWORK/dialect/MODULE.py`, or else of `base` itself.

    A framework is a plug-in: it is found by its name, and no neutral module imports it.
    """
    return load_subclass(base, "schemagraph.ops", framework, "dialect", module)


def load_subclass(base: type[Hooks], package: str, *path: str) -> Hooks:
    """An instance of the subclass of `base` in the module at `path`, or of `base` if there is no module."""
    name = package
    for part in path:
        if not find_spec(name := f"{name}.{part}"):
            return base()
    members = vars(import_module(name)).values()
    hooks: type[Hooks]
    [hooks] = [each for each in members if isinstance(each, type) and base in each.__bases__]
    return hooks()
