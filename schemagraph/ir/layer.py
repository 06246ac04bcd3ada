"""Layers: framework-neutral ops with their operands. `layer.proto` defines what each op computes."""

from typing import NamedTuple, get_args

from schemagraph.ir.base import Model
from schemagraph.ir.graph import Node
from schemagraph.ir.views import Size


class Foreign(Model):
    """A node that no other op describes in full."""

    node: Node = Node()


class Window(Model):
    """How a window moves along each spatial axis."""

    kernel: tuple[Size, ...] = ()
    strides: tuple[Size, ...] = ()
    dilations: tuple[Size, ...] = ()
    pads_before: tuple[Size, ...] = ()
    pads_after: tuple[Size, ...] = ()


class Conv(Model):
    """A convolution: plain, grouped or depthwise."""

    window: Window = Window.trusted()
    layout: str = ""
    filter_layout: str = ""
    groups: Size = None


class ConvTranspose(Model):
    """A transposed convolution."""

    window: Window = Window.trusted()
    layout: str = ""
    filter_layout: str = ""
    groups: Size = None


class Pool(Model):
    """Reduces each window of each channel."""

    window: Window = Window.trusted()
    layout: str = ""
    function: str = ""
    counts_padding: bool = False
    p: int = 0
    overhang: tuple[Size, ...] = ()


class GlobalPool(Model):
    """Reduces all the spatial positions of each channel."""

    layout: str = ""
    function: str = ""
    p: int = 0
    keeps_axes: bool = False


class MatMul(Model):
    """`alpha * (a @ b) + beta * bias`."""

    transpose_a: bool = False
    transpose_b: bool = False
    alpha: float = 0.0
    beta: float = 0.0


class Einsum(Model):
    """A sum of products."""

    equation: str = ""


class Triangle(Model):
    """Zeros one side of each matrix."""

    keeps_upper: bool = False


class Elementwise(Model):
    """A function of each element."""

    function: str = ""
    parameters: tuple[float, ...] = ()


class Cast(Model):
    """Converts each element to the output's dtype."""


class Reduce(Model):
    """Combines the elements along some axes."""

    function: str = ""
    axes: tuple[int, ...] = ()
    keeps_axes: bool = False
    picks_last: bool = False


class Cumulative(Model):
    """Running totals."""

    axis: int = 0
    function: str = ""
    exclusive: bool = False
    reverse: bool = False


class TopK(Model):
    """The greatest or least elements, and their indices."""

    axis: int = 0
    largest: bool = False


class Normalize(Model):
    """A normalisation, with its scale and bias."""

    function: str = ""
    epsilon: float = 0.0
    axes: tuple[int, ...] = ()
    channel_axis: int | None = None
    groups: int = 0


class LocalResponseNorm(Model):
    """Normalises by the squares of nearby channels."""

    axis: int = 0
    before: int = 0
    after: int = 0
    bias: float = 0.0
    alpha: float = 0.0
    beta: float = 0.0


class Softmax(Model):
    """A softmax, or its logarithm."""

    axes: tuple[int, ...] = ()
    function: str = ""
    beta: float = 0.0


class Reshape(Model):
    """The same elements, in the output's shape."""


class Broadcast(Model):
    """Stretches a tensor to the output's shape."""


class Tile(Model):
    """Repeats a tensor up to the output's shape."""


class Transpose(Model):
    """Reorders the axes."""

    order: tuple[int, ...] = ()


class Concat(Model):
    """Joins tensors."""

    axis: int = 0


class Split(Model):
    """Cuts a tensor into pieces."""

    axis: int = 0
    sizes: tuple[Size, ...] = ()


class Slice(Model):
    """Takes evenly spaced elements along each axis."""

    starts: tuple[Size, ...] = ()
    steps: tuple[Size, ...] = ()
    sizes: tuple[Size, ...] = ()


class Pad(Model):
    """Adds or removes elements around each axis."""

    before: tuple[Size, ...] = ()
    after: tuple[Size, ...] = ()
    mode: str = ""
    value: float = 0.0


class Gather(Model):
    """Picks slices along one axis."""

    axis: int = 0
    batch_axes: int = 0


class GatherElements(Model):
    """Picks one element for each index."""

    axis: int = 0


class GatherNd(Model):
    """Picks slices by several indices each."""

    batch_axes: int = 0


class ScatterElements(Model):
    """Updates the elements that `GatherElements` would pick."""

    axis: int = 0
    function: str = ""


class ScatterNd(Model):
    """Updates the slices that `GatherNd` would pick."""

    function: str = ""


class Resize(Model):
    """Resamples a tensor to the output's shape."""

    mode: str = ""
    coordinates: str = ""
    rounding: str = ""
    scales: tuple[float, ...] = ()
    cubic_coefficient: float = 0.0
    excludes_outside: bool = False
    antialias: bool = False


class DepthToSpace(Model):
    """Spreads each pixel's channels over a block of pixels."""

    block: int = 0
    layout: str = ""
    channels_outermost: bool = False


class SpaceToDepth(Model):
    """The inverse of `DepthToSpace`."""

    block: int = 0
    layout: str = ""
    channels_outermost: bool = False


class SpaceToBatch(Model):
    """Makes a batch of each position within a block."""

    block: tuple[Size, ...] = ()
    before: tuple[Size, ...] = ()
    after: tuple[Size, ...] = ()


class BatchToSpace(Model):
    """The inverse of `SpaceToBatch`."""

    block: tuple[Size, ...] = ()
    before: tuple[Size, ...] = ()
    after: tuple[Size, ...] = ()


class Quantize(Model):
    """From real numbers to the integers that stand for them."""

    axis: int = 0
    block_size: int = 0


class Dequantize(Model):
    """The inverse of `Quantize`."""

    axis: int = 0
    block_size: int = 0


class DynamicQuantize(Model):
    """Quantizes over a tensor's own range."""


class Fill(Model):
    """A tensor whose elements are all one value."""

    value: float = 0.0


class Range(Model):
    """Evenly spaced numbers."""


class Sizes(Model):
    """A tensor whose elements are sizes."""

    values: tuple[Size, ...] = ()


class Recurrent(Model):
    """Runs a cell over a batch of sequences."""

    function: str = ""
    gate_order: str = ""
    activations: tuple[Elementwise, ...] = ()
    direction: str = ""
    batch_first: bool = False
    resets_after: bool = False
    gate_clip: float = 0.0
    cell_clip: float = 0.0


class Attention(Model):
    """Scaled dot-product attention."""

    heads: Size = None
    key_heads: Size = None
    scale: float = 0.0
    softcap: float = 0.0
    window_before: int | None = None
    window_after: int | None = None
    offset: Size = None
    mask_floor: float = 0.0


class Rotary(Model):
    """A rotary position embedding."""

    heads: Size = None
    interleaved: bool = False


class UpdateCache(Model):
    """Writes new keys or values into a cache."""

    axis: int = 0
    clears_rest: bool = False


class NonZero(Model):
    """The positions of the elements that are not zero."""


class OneHot(Model):
    """Turns each index into a vector with one element set."""

    axis: int = 0
    depth: Size = None
    allows_negative: bool = False


class GridSample(Model):
    """Interpolates a feature map at given points."""

    mode: str = ""
    padding: str = ""
    aligns_corners: bool = False


class Layer(NamedTuple):
    """One op with its operands. Exactly one of the fields from `foreign` on is set: see `kind` and `op`."""

    node_ids: tuple[str, ...] = ()
    inputs: tuple[str, ...] = ()
    outputs: tuple[str, ...] = ()
    activation: Elementwise | None = None
    quantized: bool = False
    foreign: Foreign | None = None
    conv: Conv | None = None
    conv_transpose: ConvTranspose | None = None
    pool: Pool | None = None
    global_pool: GlobalPool | None = None
    mat_mul: MatMul | None = None
    einsum: Einsum | None = None
    triangle: Triangle | None = None
    elementwise: Elementwise | None = None
    cast: Cast | None = None
    reduce: Reduce | None = None
    cumulative: Cumulative | None = None
    top_k: TopK | None = None
    normalize: Normalize | None = None
    local_response_norm: LocalResponseNorm | None = None
    softmax: Softmax | None = None
    reshape: Reshape | None = None
    broadcast: Broadcast | None = None
    tile: Tile | None = None
    transpose: Transpose | None = None
    concat: Concat | None = None
    split: Split | None = None
    slice: Slice | None = None
    pad: Pad | None = None
    gather: Gather | None = None
    gather_elements: GatherElements | None = None
    gather_nd: GatherNd | None = None
    scatter_elements: ScatterElements | None = None
    scatter_nd: ScatterNd | None = None
    resize: Resize | None = None
    depth_to_space: DepthToSpace | None = None
    space_to_depth: SpaceToDepth | None = None
    space_to_batch: SpaceToBatch | None = None
    batch_to_space: BatchToSpace | None = None
    quantize: Quantize | None = None
    dequantize: Dequantize | None = None
    dynamic_quantize: DynamicQuantize | None = None
    fill: Fill | None = None
    range: Range | None = None
    sizes: Sizes | None = None
    recurrent: Recurrent | None = None
    attention: Attention | None = None
    rotary: Rotary | None = None
    update_cache: UpdateCache | None = None
    non_zero: NonZero | None = None
    one_hot: OneHot | None = None
    grid_sample: GridSample | None = None

    @property
    def kind(self) -> str:
        """The name of the field that is set, such as `conv`."""
        return next((name for name in OP_FIELDS.values() if getattr(self, name) is not None), "")

    @property
    def op(self) -> Model | None:
        """The value of that field."""
        return getattr(self, self.kind, None)

    def __repr__(self) -> str:
        then = f", then {self.activation!r}" if self.activation else ""
        return f"<Layer {list(self.inputs)} -> {list(self.outputs)}: {self.op!r}{then}>"


OP_FIELDS: dict[type[Model], str] = {
    get_args(Layer.__annotations__[name])[0]: name for name in Layer._fields[Layer._fields.index("foreign") :]
}
"""The field of `Layer` that holds each op."""
