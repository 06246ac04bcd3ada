"""The values of a program's constants, one at a time. NumPy is imported only when one must be worked out."""

import math
from functools import cached_property
from typing import TYPE_CHECKING, Any

from schemagraph.exceptions import FileError, GraphError, LimitError, suggest
from schemagraph.ir.connectivity import Connectivity
from schemagraph.ir.constant import Constant, Encoding
from schemagraph.ir.reach import needed_for
from schemagraph.limits import MAX_COMPUTED_ELEMENTS, checkpoint
from schemagraph.ops.kernels.elements import fixed_shape
from schemagraph.reports.layers.program import Program, Step
from schemagraph.reports.layers.records import Recorder

if TYPE_CHECKING:
    from numpy.typing import NDArray


class ConstantValues:
    """Gives a constant by its name and a layout, dense and in the raw encoding."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._recorder = Recorder(program)

    def __call__(self, name: str, layout: str) -> Constant:
        program = self._program
        if name not in program.constants:
            if name in program.types:
                raise GraphError(f"{name!r} is not a constant at these sizes")
            raise GraphError(f"there is no tensor {name!r}{suggest(name, program.constants)}")
        info, stored = self._recorder.tensor(name), program.stored.get(name)
        if stored and layout in ("", info.layout) and _is_dense_and_exact(stored):
            return stored._replace(name=name, extra=b"")
        from schemagraph.ir.arrays import from_array
        from schemagraph.reports.layers.layouts import reordering

        reorder = reordering(info, layout)
        return from_array(reorder(self._array(name)), name)

    def _array(self, wanted: str) -> "NDArray[Any]":
        """Runs the recipes that a constant depends on, and lets go of each array after its last use."""
        from schemagraph.reports.layers.evaluation import evaluate

        needs = needed_for(self._recipes, [wanted])
        last_use = {name: step for step in needs.nodes for name in step.inputs}
        arrays: dict[str, NDArray[Any]] = {}
        for step in needs.nodes:
            checkpoint()
            if not step.view:
                raise FileError(f"the values of {wanted!r} are in a variable, which the model does not hold")
            tensors = {name: self._recorder.tensor(name) for name in (*step.inputs, *step.outputs) if name}
            for name in filter(None, step.outputs):
                self._check_size(name)
            arrays |= {name: self._leaf(name) for name in step.reads() if name not in arrays}
            arrays |= evaluate(self._recorder.layer(step), arrays, tensors)
            for name in step.reads():
                if last_use[name] is step:
                    arrays.pop(name, None)
        return arrays[wanted] if wanted in arrays else self._leaf(wanted)

    @cached_property
    def _recipes(self) -> Connectivity[Step]:
        """The recipes for the constants whose elements inference has not found."""
        types = self._program.types
        steps = self._program.recipe_steps()
        return Connectivity(
            [step for step in steps if not all(types[name].has_known_values for name in step.outputs if name)]
        )

    def _leaf(self, name: str) -> "NDArray[Any]":
        """A constant that is stored, or whose elements inference has found."""
        import numpy as np

        from schemagraph.ir.decoding import numpy_dtype

        if stored := self._program.stored.get(name):
            if not _is_dense_and_exact(stored):
                self._check_size(name)
            return stored.numpy()
        x = self._program.types[name]
        assert x.dtype
        return np.array(x.values, numpy_dtype(x.dtype)).reshape(fixed_shape(x))

    def _check_size(self, name: str) -> None:
        """A small file can describe a huge constant."""
        shape = self._program.types[name].shape or ()
        if math.prod(dim for dim in shape if isinstance(dim, int)) > MAX_COMPUTED_ELEMENTS:
            raise LimitError(f"{name!r} would have more than {MAX_COMPUTED_ELEMENTS:,} elements to compute")


def _is_dense_and_exact(constant: Constant) -> bool:
    """Whether a constant's stored bytes are its elements, all of them and no more."""
    bits = constant.dtype.bits if constant.dtype else None
    is_plain = constant.encoding is Encoding.RAW and not constant.repeats_last and constant.indices is None
    return bool(is_plain and bits and constant.stored_bytes == -(-constant.size * bits // 8))
