"""Fusion that rewires a step's inputs, to read what an earlier step read.

The earlier step stays for as long as anything else reads it.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from schemagraph.ops.roles import is_channels_first
from schemagraph.ops.views import (
    BatchToSpace,
    Cast,
    Conv,
    Dequantize,
    Elementwise,
    Pad,
    Quantize,
    Reshape,
    SpaceToBatch,
)
from schemagraph.reports.layers.program import Program, Step
from schemagraph.symbolic import Dim, all_of, at_least, follows_from_inputs

Producer = Callable[[str], Step | None]


def bypass(program: Program) -> None:
    """Read through dequantize steps, reshapes of reshapes, zero padding and copies."""
    _drop_copies(program)
    producer = program.producer_lookup()
    for step in program.steps:
        if step.view:
            _read_quantized(program, step, producer)
            _skip_reshape(program, step, producer)
            _absorb_padding(program, step, producer)
    program.drop_dead_steps()
    _absorb_dilation(program)
    _drop_copies(program)


def _is_copy(program: Program, step: Step) -> bool:
    """Whether a step's output is its input, with the same type and quantization."""
    is_conversion = isinstance(step.view, Quantize) and step.quantized
    if not (is_conversion or isinstance(step.view, Cast | Reshape) or _is_identity(step)):
        return False
    (source, *_), (result, *_) = step.inputs, step.outputs or ("",)
    before, after = program.types[source], program.types.get(result)
    if not after or program.quantizations.get(source) != program.quantizations.get(result):
        return False
    return _is_identity(step) or bool(after.dtype and after.is_whole and before[:2] == after[:2])


def _is_identity(step: Step) -> bool:
    return isinstance(step.view, Elementwise) and step.view.function == "identity"


def _drop_copies(program: Program) -> None:
    """A copy's consumers read its source. If it is one of the model's outputs, the source is renamed."""
    producer, outputs = program.producer_lookup(), set(program.outputs)
    sources: dict[str, str] = {}
    renamed: dict[str, str] = {}
    copies: set[Step] = set()
    for step in (*program.recipe_steps(), *program.steps):
        if _is_copy(program, step):
            source, result = sources.get(step.inputs[0], step.inputs[0]), step.outputs[0]
            maker = None if source in program.constants else producer(source)
            can_rename = maker is not None and source not in outputs and source not in renamed
            if result not in outputs or can_rename:
                sources[result] = source
                renamed |= {source: result} if result in outputs else {}
                if maker:
                    maker.merged.append(step)
                copies.add(step)
    kept = [step for step in program.steps if step not in copies]
    replacements = {copy: renamed.get(source, source) for copy, source in sources.items()} | renamed
    for step in kept if replacements else ():
        step.inputs, step.sized_by, step.outputs = (
            tuple([replacements.get(name, name) for name in names])
            for names in (step.inputs, step.sized_by, step.outputs)
        )
    program.steps = kept


def _read_quantized(program: Program, step: Step, producer: Producer) -> None:
    """Read the integers behind each input that a dequantize step gives."""
    has_own_parameters = isinstance(step.view, Quantize | Dequantize) and not step.quantized
    if not program.quantizations or has_own_parameters or not program.works_on_reals(step):
        return
    sources = {
        name: earlier
        for name in step.inputs
        if (earlier := producer(name)) and isinstance(earlier.view, Dequantize) and earlier.quantized
    }
    if sources:
        step.inputs = tuple([sources[name].inputs[0] if name in sources else name for name in step.inputs])
        step.merged += sources.values()
        step.quantized = True


def _skip_reshape(program: Program, step: Step, producer: Producer) -> None:
    earlier = producer(step.inputs[0]) if isinstance(step.view, Reshape) else None
    if earlier and isinstance(earlier.view, Reshape) and _keeps_elements(program, earlier, step):
        step.read_through(earlier)


def _keeps_elements(program: Program, earlier: Step, consumer: Step) -> bool:
    """Whether `consumer` would see the same numbers in the input of a step that only moves them."""
    before, after = (program.quantizations.get(names[0]) for names in (earlier.inputs, earlier.outputs))
    return before == after and (before is None or earlier.quantized == consumer.quantized)


def _absorb_padding(program: Program, step: Step, producer: Producer) -> None:
    """Zeros around the spatial axes of a convolution's input join its own padding."""
    if not isinstance(conv := step.view, Conv) or len(step.inputs) > 3:  # A zero point would shift the zeros.
        return
    earlier = producer(step.inputs[0])
    if not (earlier and isinstance(pad := earlier.view, Pad) and _keeps_elements(program, earlier, step)):
        return
    pads = list(zip(pad.before, pad.after))
    others = pads.pop(1 if is_channels_first(conv.layout) else -1), pads.pop(0)
    adds_zeros = pad.mode == "constant" and pad.value == 0 and len(earlier.inputs) == 1
    if adds_zeros and others == ((0, 0), (0, 0)) and _are_natural(program, pads):
        total = [(own[0] + more[0], own[1] + more[1]) for own, more in zip(conv.window.pads or (), pads)]
        step.view = replace(conv, window=conv.window._replace(pads=total))
        step.read_through(earlier)


def _are_natural(program: Program, pads: Sequence[tuple[Dim, Dim]]) -> bool:
    amounts = [amount for pair in pads for amount in pair]
    is_natural = all_of(at_least(amount, 0) for amount in amounts)
    return all(map(follows_from_inputs, amounts)) and program.facts.decide(is_natural) is True


def _absorb_dilation(program: Program) -> None:
    """A plain convolution between a `SpaceToBatch` and its inverse is a dilated one."""
    producer = program.producer_lookup()
    for position, last in enumerate(program.steps):
        middle = producer(last.inputs[0]) if isinstance(last.view, BatchToSpace) else None
        first = producer(middle.inputs[0]) if middle and isinstance(middle.view, Conv) else None
        if middle and first and (conv := _dilated(program, first, middle, last)):
            program.steps[position] = step = replace(
                middle, view=conv, outputs=last.outputs, merged=[*middle.merged]
            )
            step.read_through(first)
            step.merged.append(last)
    program.drop_dead_steps()


def _dilated(program: Program, first: Step, middle: Step, last: Step) -> Conv | None:
    spread, conv, gathered = first.view, middle.view, last.view
    if not (
        isinstance(spread, SpaceToBatch) and isinstance(conv, Conv) and isinstance(gathered, BatchToSpace)
    ):
        return None
    window, rank = conv.window, len(conv.window.kernel)
    steps, own_pads = {*window.strides, *window.dilations}, {*window.pads_before, *window.pads_after}
    is_plain = steps == {1} and own_pads == {0}
    block = [size for size in spread.block if isinstance(size, int)]
    if not is_plain or is_channels_first(conv.layout) or len(block) != rank or block != list(gathered.block):
        return None
    if not (_keeps_elements(program, first, middle) and _keeps_elements(program, last, middle)):
        return None
    margins = zip(spread.before, gathered.before, spread.after, gathered.after)
    simplify = program.facts.simplify
    pads = [
        (simplify(front - front_cut), simplify(back - back_cut))
        for front, front_cut, back, back_cut in margins
    ]
    if not _are_natural(program, pads):
        return None
    return replace(conv, window=window._replace(dilations=block, pads=pads))
