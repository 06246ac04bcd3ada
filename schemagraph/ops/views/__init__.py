"""The framework-neutral ops that rules decode nodes into. `layer.proto` defines what each computes."""

from schemagraph.ops.kernels.window import Window
from schemagraph.ops.view import Activation, Call, Scaled, View
from schemagraph.ops.views.attention import Attention, Rotary, UpdateCache
from schemagraph.ops.views.convolution import Conv, ConvTranspose
from schemagraph.ops.views.creation import Fill, Range, Sizes
from schemagraph.ops.views.elementwise import Cast, Elementwise
from schemagraph.ops.views.images import BatchToSpace, DepthToSpace, Resize, SpaceToBatch, SpaceToDepth
from schemagraph.ops.views.indexing import (
    Gather,
    GatherElements,
    GatherNd,
    NonZero,
    OneHot,
    ScatterElements,
    ScatterNd,
)
from schemagraph.ops.views.linear import Einsum, MatMul, Triangle
from schemagraph.ops.views.movement import Broadcast, Concat, Pad, Reshape, Slice, Split, Tile, Transpose
from schemagraph.ops.views.normalization import LocalResponseNorm, Normalize, Softmax
from schemagraph.ops.views.pooling import GlobalPool, Pool
from schemagraph.ops.views.quantization import Dequantize, DynamicQuantize, Quantize
from schemagraph.ops.views.recurrent import Recurrent
from schemagraph.ops.views.reduction import Cumulative, Reduce, TopK
from schemagraph.ops.views.sampling import GridSample

__all__ = [
    "Activation", "Attention", "BatchToSpace", "Broadcast", "Call", "Cast", "Concat", "Conv", "ConvTranspose",
    "Cumulative", "DepthToSpace", "Dequantize", "DynamicQuantize", "Einsum", "Elementwise", "Fill", "Gather",
    "GatherElements", "GatherNd", "GlobalPool", "GridSample", "LocalResponseNorm", "MatMul", "NonZero",
    "Normalize", "OneHot", "Pad", "Pool", "Quantize", "Range", "Recurrent", "Reduce", "Reshape", "Resize",
    "Rotary", "Scaled", "ScatterElements", "ScatterNd", "Sizes", "Slice", "Softmax",
    "SpaceToBatch", "SpaceToDepth", "Split", "Tile", "TopK", "Transpose", "Triangle", "UpdateCache", "View",
    "Window",
]  # fmt: skip
