"""Decodes the ops that TFLite took from TensorFlow unchanged, for the rules of both."""

from schemagraph.ops.inherited.elements import arange, bitcast, named_scalar, select_rows
from schemagraph.ops.inherited.images import batch_to_space, resize, space_to_batch
from schemagraph.ops.inherited.loops import while_loop
from schemagraph.ops.inherited.movement import broadcast_to, pad, split_sizes, stack, transpose, unstack
from schemagraph.ops.inherited.operands import number_in, sizes_in
from schemagraph.ops.inherited.segments import rows, sorted_segments, unsorted_segments
from schemagraph.ops.inherited.slices import Masks, reverse, sized_slice, strided_slice

__all__ = [
    "Masks", "arange", "batch_to_space", "bitcast", "broadcast_to", "named_scalar", "number_in", "pad",
    "resize", "reverse", "rows", "select_rows", "sized_slice", "sizes_in", "sorted_segments",
    "space_to_batch", "split_sizes", "stack", "strided_slice", "transpose", "unsorted_segments", "unstack",
    "while_loop",
]  # fmt: skip
