"""Turns TFLite's compressed description of a sparse tensor into the position of each stored value."""

import math

import numpy as np
from numpy.typing import NDArray

from schemagraph.exceptions import FormatError
from schemagraph.formats.tflite.flatbuffer import FlatBuffer
from schemagraph.ir.arrays import from_array
from schemagraph.ir.constant import Constant
from schemagraph.ops.tflite.schema import fields_of
from schemagraph.tables.tflite import ENUMS

_SPARSITY = fields_of("SparsityParameters", "traversal_order block_map dim_metadata")
_LEVEL = fields_of(
    "DimensionMetadata",
    "format dense_size array_segments_type array_segments array_indices_type array_indices",
)


def with_positions(constant: Constant, file: FlatBuffer, sparsity: int) -> Constant:
    """`constant` as a sparse one, by the SparsityParameters table at `sparsity`.

    That describes a tree with a level for each axis, and for each axis of a block. A dense level gives every
    node all the indices of its axis as children. A compressed one lists each node's, as in CSR.
    """
    order_at, blocked_at, levels_at = file.table_reader(_SPARSITY)(sparsity)
    order, blocked = file.vector(order_at), file.vector(blocked_at)
    levels = list(map(file.table_reader(_LEVEL), file.tables(levels_at)))

    def numbers(kind: int, table: int) -> NDArray[np.int64]:
        [values] = fields_of(ENUMS["SparseIndexVector"][kind], "values")
        [vector] = file.table_reader([values])(table)
        return np.array(file.vector(vector, values.item_code), np.int64)

    try:
        block_sizes = [levels[order.index(len(constant.shape) + at)][1] for at in range(len(blocked))]
        strides = _strides(constant.shape, dict(zip(blocked, block_sizes)))
        positions = np.zeros(1, np.int64)
        for axis, (is_compressed, size, *vectors) in zip(order, levels, strict=True):
            if is_compressed:
                counts, indices = np.diff(numbers(*vectors[:2])), numbers(*vectors[2:])
                if len(counts) != len(positions) or counts.sum() != len(indices):
                    raise ValueError
                positions = positions.repeat(counts) + indices * strides[axis]
            elif len(positions) * size <= file.size:  # Each node takes at least a byte.
                positions = np.add.outer(positions, np.arange(size) * strides[axis]).ravel()
            else:
                raise ValueError
    except (ValueError, LookupError, OverflowError) as error:
        raise FormatError(f"the sparsity parameters of {constant.name!r} do not fit its shape") from error
    return constant._replace(indices=from_array(positions))


def _strides(shape: tuple[int, ...], block_sizes: dict[int, int]) -> list[int]:
    """How far a step moves in the dense tensor: by whole blocks along each axis, and then inside a block."""
    dense = [math.prod(shape[axis + 1 :]) for axis in range(len(shape))]
    between = [stride * block_sizes.get(axis, 1) for axis, stride in enumerate(dense)]
    return [*between, *(dense[axis] for axis in block_sizes)]
