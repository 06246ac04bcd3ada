"""Fusion in which a step takes over the only consumer of its result."""

from dataclasses import replace

from schemagraph.ir.types import FLOATS, Domain
from schemagraph.ops.roles import BIAS, is_channels_first
from schemagraph.ops.view import Activation
from schemagraph.ops.views import DynamicQuantize, Elementwise, GlobalPool, MatMul, Quantize, Reduce, Reshape
from schemagraph.ops.views.convolution import Convolution
from schemagraph.ops.views.elementwise import ACTIVATIONS
from schemagraph.ops.views.quantization import Conversion
from schemagraph.reports.layers.decoding import ABSORBING
from schemagraph.reports.layers.program import Program, Step
from schemagraph.symbolic import Dim

_POOLS = {"mean": "average", "reduce_max": "max"}


def absorb(program: Program) -> None:
    """Let each step take over a bias, an activation and a quantize step, and a global pool its flattening."""
    index, absorbed = program.index(), set()
    for step in program.steps:
        if step in absorbed or not step.view:
            continue
        _name_global_pool(program, step)
        outputs = list(step.outputs)
        for position in range(len(outputs)):
            while (result := outputs[position]) not in index.outputs:
                consumers = index.consumers.get(result, ())
                follower = index.nodes[consumers[0]] if len(consumers) == 1 else None
                is_free = follower and follower not in absorbed and result in follower.inputs[:2]
                if not (follower and is_free and _absorbs(program, step, result, follower)):
                    break
                outputs[position] = follower.outputs[0]
                step.quantized |= follower.quantized
                step.merged.append(follower)
                absorbed.add(follower)
        step.outputs = tuple(outputs)
    program.steps = [step for step in program.steps if step not in absorbed]


def _absorbs(program: Program, step: Step, result: str, follower: Step) -> bool:
    """Change `step` to do the work of `follower` too, if it can."""
    if step.quantized != follower.quantized and not all(map(program.works_on_reals, (step, follower))):
        return False
    if _absorbs_flattening(program, step, result, follower):
        return True
    if result in program.quantizations:  # Fusing would skip the rounding in between.
        return False
    is_real = program.types[result].dtype in FLOATS
    if isinstance(follower.view, Quantize):
        return follower.quantized and is_real and not isinstance(step.view, Conversion | DynamicQuantize)
    if not isinstance(step.view, ABSORBING) or step.activation or not isinstance(follower.view, Elementwise):
        return False
    if is_real and follower.view.function in ACTIVATIONS and len(follower.inputs) == 1:
        step.activation = Activation(follower.view.function, follower.view.parameters)
        return True
    return follower.view.function == "add" and _absorbs_bias(program, step, result, follower)


def _absorbs_bias(program: Program, step: Step, result: str, addition: Step) -> bool:
    """A bias is a constant with a value for each channel."""
    others = [name for name in addition.inputs if name != result]
    if len(addition.inputs) != 2 or not others or others[0] not in program.constants or any(step.inputs[2:3]):
        return False
    bias, shape, own = others[0], program.types[result].shape, program.types[others[0]].shape
    if not shape or not own or len(own) > len(shape):
        return False
    if isinstance(step.view, MatMul) and len(program.types[step.inputs[1]].shape or ()) < 2:
        return False
    has_channels_first = isinstance(step.view, Convolution) and is_channels_first(step.view.layout)
    axis = 1 if has_channels_first else len(shape) - 1
    per_channel = tuple(dim if at == axis else 1 for at, dim in enumerate(shape))
    if (1,) * (len(shape) - len(own)) + own != per_channel:
        return False
    if len(own) > 1:
        if bias in program.quantizations:  # Its scales' axis would not survive the reshape.
            return False
        bias = _as_vector(program, bias, addition, shape[axis])
    step.inputs = (*step.inputs[:2], bias, *step.inputs[3:])
    step.view = replace(step.view, beta=1.0) if isinstance(step.view, MatMul) else step.view
    program.roles[bias] = BIAS
    return True


def _as_vector(program: Program, constant: str, consumer: Step, length: Dim) -> str:
    """A new constant with the same elements, of rank 1."""
    vector = program.new_tensor(f"{constant}/vector", program.types[constant].with_shape([length]))
    program.constants.add(vector)
    program.recipes[vector] = Step(consumer.node, consumer.node_ids, (constant,), (vector,), Reshape())
    return vector


def _name_global_pool(program: Program, step: Step) -> None:
    """A mean or a maximum over just the spatial axes of a feature map is a global pool."""
    if isinstance(view := step.view, Reduce) and view.function in _POOLS:
        domain, layout = program.roles.get(step.inputs[0], (Domain.TENSOR, ""))
        spatial = [axis for axis, letter in enumerate(layout) if letter not in "NC"]
        is_usual = layout.startswith("N") and (is_channels_first(layout) or layout.endswith("C"))
        if domain is Domain.FEATURE and is_usual and view.axes == spatial:
            step.view = GlobalPool(layout, _POOLS[view.function], keeps_axes=view.keeps_axes)


def _absorbs_flattening(program: Program, step: Step, pooled: str, follower: Step) -> bool:
    """A global pool need not keep the axes that a reshape then drops."""
    if not (isinstance(pool := step.view, GlobalPool) and isinstance(follower.view, Reshape)):
        return False
    flat = follower.outputs[0]
    sizes = dict(zip(pool.layout, program.types[pooled].shape or ()))
    if not pool.keeps_axes or program.types[flat].shape != (sizes.get("N"), sizes.get("C")):
        return False
    before, after = map(program.quantizations.get, (pooled, flat))
    if before is not None and (before != after or len(before.scales) > 1):
        return False
    step.view = replace(pool, keeps_axes=False)
    return True
