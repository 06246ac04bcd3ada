from schemagraph.v1 import graph_pb2 as _graph_pb2
from schemagraph.v1 import inference_pb2 as _inference_pb2
from schemagraph.v1 import shape_pb2 as _shape_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class LayersResponse(_message.Message):
    __slots__ = ("layers", "tensors", "inputs", "outputs", "constants", "constraints", "exact_while", "functions", "next_page_token", "variables")
    LAYERS_FIELD_NUMBER: _ClassVar[int]
    TENSORS_FIELD_NUMBER: _ClassVar[int]
    INPUTS_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    CONSTANTS_FIELD_NUMBER: _ClassVar[int]
    CONSTRAINTS_FIELD_NUMBER: _ClassVar[int]
    EXACT_WHILE_FIELD_NUMBER: _ClassVar[int]
    FUNCTIONS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    VARIABLES_FIELD_NUMBER: _ClassVar[int]
    layers: _containers.RepeatedCompositeFieldContainer[Layer]
    tensors: _containers.RepeatedCompositeFieldContainer[_shape_pb2.TensorInfo]
    inputs: _containers.RepeatedScalarFieldContainer[str]
    outputs: _containers.RepeatedScalarFieldContainer[str]
    constants: _containers.RepeatedScalarFieldContainer[str]
    constraints: _containers.RepeatedCompositeFieldContainer[_inference_pb2.Constraint]
    exact_while: _containers.RepeatedCompositeFieldContainer[_inference_pb2.Constraint]
    functions: _containers.RepeatedCompositeFieldContainer[_graph_pb2.Function]
    next_page_token: str
    variables: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, layers: _Optional[_Iterable[_Union[Layer, _Mapping]]] = ..., tensors: _Optional[_Iterable[_Union[_shape_pb2.TensorInfo, _Mapping]]] = ..., inputs: _Optional[_Iterable[str]] = ..., outputs: _Optional[_Iterable[str]] = ..., constants: _Optional[_Iterable[str]] = ..., constraints: _Optional[_Iterable[_Union[_inference_pb2.Constraint, _Mapping]]] = ..., exact_while: _Optional[_Iterable[_Union[_inference_pb2.Constraint, _Mapping]]] = ..., functions: _Optional[_Iterable[_Union[_graph_pb2.Function, _Mapping]]] = ..., next_page_token: _Optional[str] = ..., variables: _Optional[_Iterable[str]] = ...) -> None: ...

class Layer(_message.Message):
    __slots__ = ("node_ids", "inputs", "outputs", "activation", "quantized", "foreign", "conv", "conv_transpose", "pool", "global_pool", "mat_mul", "einsum", "triangle", "elementwise", "cast", "reduce", "cumulative", "top_k", "normalize", "local_response_norm", "softmax", "reshape", "broadcast", "tile", "transpose", "concat", "split", "slice", "pad", "gather", "gather_elements", "gather_nd", "scatter_elements", "scatter_nd", "resize", "depth_to_space", "space_to_depth", "space_to_batch", "batch_to_space", "quantize", "dequantize", "dynamic_quantize", "fill", "range", "sizes", "recurrent", "attention", "rotary", "update_cache", "non_zero", "one_hot", "grid_sample")
    NODE_IDS_FIELD_NUMBER: _ClassVar[int]
    INPUTS_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    ACTIVATION_FIELD_NUMBER: _ClassVar[int]
    QUANTIZED_FIELD_NUMBER: _ClassVar[int]
    FOREIGN_FIELD_NUMBER: _ClassVar[int]
    CONV_FIELD_NUMBER: _ClassVar[int]
    CONV_TRANSPOSE_FIELD_NUMBER: _ClassVar[int]
    POOL_FIELD_NUMBER: _ClassVar[int]
    GLOBAL_POOL_FIELD_NUMBER: _ClassVar[int]
    MAT_MUL_FIELD_NUMBER: _ClassVar[int]
    EINSUM_FIELD_NUMBER: _ClassVar[int]
    TRIANGLE_FIELD_NUMBER: _ClassVar[int]
    ELEMENTWISE_FIELD_NUMBER: _ClassVar[int]
    CAST_FIELD_NUMBER: _ClassVar[int]
    REDUCE_FIELD_NUMBER: _ClassVar[int]
    CUMULATIVE_FIELD_NUMBER: _ClassVar[int]
    TOP_K_FIELD_NUMBER: _ClassVar[int]
    NORMALIZE_FIELD_NUMBER: _ClassVar[int]
    LOCAL_RESPONSE_NORM_FIELD_NUMBER: _ClassVar[int]
    SOFTMAX_FIELD_NUMBER: _ClassVar[int]
    RESHAPE_FIELD_NUMBER: _ClassVar[int]
    BROADCAST_FIELD_NUMBER: _ClassVar[int]
    TILE_FIELD_NUMBER: _ClassVar[int]
    TRANSPOSE_FIELD_NUMBER: _ClassVar[int]
    CONCAT_FIELD_NUMBER: _ClassVar[int]
    SPLIT_FIELD_NUMBER: _ClassVar[int]
    SLICE_FIELD_NUMBER: _ClassVar[int]
    PAD_FIELD_NUMBER: _ClassVar[int]
    GATHER_FIELD_NUMBER: _ClassVar[int]
    GATHER_ELEMENTS_FIELD_NUMBER: _ClassVar[int]
    GATHER_ND_FIELD_NUMBER: _ClassVar[int]
    SCATTER_ELEMENTS_FIELD_NUMBER: _ClassVar[int]
    SCATTER_ND_FIELD_NUMBER: _ClassVar[int]
    RESIZE_FIELD_NUMBER: _ClassVar[int]
    DEPTH_TO_SPACE_FIELD_NUMBER: _ClassVar[int]
    SPACE_TO_DEPTH_FIELD_NUMBER: _ClassVar[int]
    SPACE_TO_BATCH_FIELD_NUMBER: _ClassVar[int]
    BATCH_TO_SPACE_FIELD_NUMBER: _ClassVar[int]
    QUANTIZE_FIELD_NUMBER: _ClassVar[int]
    DEQUANTIZE_FIELD_NUMBER: _ClassVar[int]
    DYNAMIC_QUANTIZE_FIELD_NUMBER: _ClassVar[int]
    FILL_FIELD_NUMBER: _ClassVar[int]
    RANGE_FIELD_NUMBER: _ClassVar[int]
    SIZES_FIELD_NUMBER: _ClassVar[int]
    RECURRENT_FIELD_NUMBER: _ClassVar[int]
    ATTENTION_FIELD_NUMBER: _ClassVar[int]
    ROTARY_FIELD_NUMBER: _ClassVar[int]
    UPDATE_CACHE_FIELD_NUMBER: _ClassVar[int]
    NON_ZERO_FIELD_NUMBER: _ClassVar[int]
    ONE_HOT_FIELD_NUMBER: _ClassVar[int]
    GRID_SAMPLE_FIELD_NUMBER: _ClassVar[int]
    node_ids: _containers.RepeatedScalarFieldContainer[str]
    inputs: _containers.RepeatedScalarFieldContainer[str]
    outputs: _containers.RepeatedScalarFieldContainer[str]
    activation: Elementwise
    quantized: bool
    foreign: Foreign
    conv: Conv
    conv_transpose: ConvTranspose
    pool: Pool
    global_pool: GlobalPool
    mat_mul: MatMul
    einsum: Einsum
    triangle: Triangle
    elementwise: Elementwise
    cast: Cast
    reduce: Reduce
    cumulative: Cumulative
    top_k: TopK
    normalize: Normalize
    local_response_norm: LocalResponseNorm
    softmax: Softmax
    reshape: Reshape
    broadcast: Broadcast
    tile: Tile
    transpose: Transpose
    concat: Concat
    split: Split
    slice: Slice
    pad: Pad
    gather: Gather
    gather_elements: GatherElements
    gather_nd: GatherNd
    scatter_elements: ScatterElements
    scatter_nd: ScatterNd
    resize: Resize
    depth_to_space: DepthToSpace
    space_to_depth: SpaceToDepth
    space_to_batch: SpaceToBatch
    batch_to_space: BatchToSpace
    quantize: Quantize
    dequantize: Dequantize
    dynamic_quantize: DynamicQuantize
    fill: Fill
    range: Range
    sizes: Sizes
    recurrent: Recurrent
    attention: Attention
    rotary: Rotary
    update_cache: UpdateCache
    non_zero: NonZero
    one_hot: OneHot
    grid_sample: GridSample
    def __init__(self, node_ids: _Optional[_Iterable[str]] = ..., inputs: _Optional[_Iterable[str]] = ..., outputs: _Optional[_Iterable[str]] = ..., activation: _Optional[_Union[Elementwise, _Mapping]] = ..., quantized: _Optional[bool] = ..., foreign: _Optional[_Union[Foreign, _Mapping]] = ..., conv: _Optional[_Union[Conv, _Mapping]] = ..., conv_transpose: _Optional[_Union[ConvTranspose, _Mapping]] = ..., pool: _Optional[_Union[Pool, _Mapping]] = ..., global_pool: _Optional[_Union[GlobalPool, _Mapping]] = ..., mat_mul: _Optional[_Union[MatMul, _Mapping]] = ..., einsum: _Optional[_Union[Einsum, _Mapping]] = ..., triangle: _Optional[_Union[Triangle, _Mapping]] = ..., elementwise: _Optional[_Union[Elementwise, _Mapping]] = ..., cast: _Optional[_Union[Cast, _Mapping]] = ..., reduce: _Optional[_Union[Reduce, _Mapping]] = ..., cumulative: _Optional[_Union[Cumulative, _Mapping]] = ..., top_k: _Optional[_Union[TopK, _Mapping]] = ..., normalize: _Optional[_Union[Normalize, _Mapping]] = ..., local_response_norm: _Optional[_Union[LocalResponseNorm, _Mapping]] = ..., softmax: _Optional[_Union[Softmax, _Mapping]] = ..., reshape: _Optional[_Union[Reshape, _Mapping]] = ..., broadcast: _Optional[_Union[Broadcast, _Mapping]] = ..., tile: _Optional[_Union[Tile, _Mapping]] = ..., transpose: _Optional[_Union[Transpose, _Mapping]] = ..., concat: _Optional[_Union[Concat, _Mapping]] = ..., split: _Optional[_Union[Split, _Mapping]] = ..., slice: _Optional[_Union[Slice, _Mapping]] = ..., pad: _Optional[_Union[Pad, _Mapping]] = ..., gather: _Optional[_Union[Gather, _Mapping]] = ..., gather_elements: _Optional[_Union[GatherElements, _Mapping]] = ..., gather_nd: _Optional[_Union[GatherNd, _Mapping]] = ..., scatter_elements: _Optional[_Union[ScatterElements, _Mapping]] = ..., scatter_nd: _Optional[_Union[ScatterNd, _Mapping]] = ..., resize: _Optional[_Union[Resize, _Mapping]] = ..., depth_to_space: _Optional[_Union[DepthToSpace, _Mapping]] = ..., space_to_depth: _Optional[_Union[SpaceToDepth, _Mapping]] = ..., space_to_batch: _Optional[_Union[SpaceToBatch, _Mapping]] = ..., batch_to_space: _Optional[_Union[BatchToSpace, _Mapping]] = ..., quantize: _Optional[_Union[Quantize, _Mapping]] = ..., dequantize: _Optional[_Union[Dequantize, _Mapping]] = ..., dynamic_quantize: _Optional[_Union[DynamicQuantize, _Mapping]] = ..., fill: _Optional[_Union[Fill, _Mapping]] = ..., range: _Optional[_Union[Range, _Mapping]] = ..., sizes: _Optional[_Union[Sizes, _Mapping]] = ..., recurrent: _Optional[_Union[Recurrent, _Mapping]] = ..., attention: _Optional[_Union[Attention, _Mapping]] = ..., rotary: _Optional[_Union[Rotary, _Mapping]] = ..., update_cache: _Optional[_Union[UpdateCache, _Mapping]] = ..., non_zero: _Optional[_Union[NonZero, _Mapping]] = ..., one_hot: _Optional[_Union[OneHot, _Mapping]] = ..., grid_sample: _Optional[_Union[GridSample, _Mapping]] = ...) -> None: ...

class Foreign(_message.Message):
    __slots__ = ("node",)
    NODE_FIELD_NUMBER: _ClassVar[int]
    node: _graph_pb2.Node
    def __init__(self, node: _Optional[_Union[_graph_pb2.Node, _Mapping]] = ...) -> None: ...

class Window(_message.Message):
    __slots__ = ("kernel", "strides", "dilations", "pads_before", "pads_after")
    KERNEL_FIELD_NUMBER: _ClassVar[int]
    STRIDES_FIELD_NUMBER: _ClassVar[int]
    DILATIONS_FIELD_NUMBER: _ClassVar[int]
    PADS_BEFORE_FIELD_NUMBER: _ClassVar[int]
    PADS_AFTER_FIELD_NUMBER: _ClassVar[int]
    kernel: _containers.RepeatedCompositeFieldContainer[_shape_pb2.Dim]
    strides: _containers.RepeatedCompositeFieldContainer[_shape_pb2.Dim]
    dilations: _containers.RepeatedCompositeFieldContainer[_shape_pb2.Dim]
    pads_before: _containers.RepeatedCompositeFieldContainer[_shape_pb2.Dim]
    pads_after: _containers.RepeatedCompositeFieldContainer[_shape_pb2.Dim]
    def __init__(self, kernel: _Optional[_Iterable[_Union[_shape_pb2.Dim, _Mapping]]] = ..., strides: _Optional[_Iterable[_Union[_shape_pb2.Dim, _Mapping]]] = ..., dilations: _Optional[_Iterable[_Union[_shape_pb2.Dim, _Mapping]]] = ..., pads_before: _Optional[_Iterable[_Union[_shape_pb2.Dim, _Mapping]]] = ..., pads_after: _Optional[_Iterable[_Union[_shape_pb2.Dim, _Mapping]]] = ...) -> None: ...

class Conv(_message.Message):
    __slots__ = ("window", "layout", "filter_layout", "groups")
    WINDOW_FIELD_NUMBER: _ClassVar[int]
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    FILTER_LAYOUT_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    window: Window
    layout: str
    filter_layout: str
    groups: _shape_pb2.Dim
    def __init__(self, window: _Optional[_Union[Window, _Mapping]] = ..., layout: _Optional[str] = ..., filter_layout: _Optional[str] = ..., groups: _Optional[_Union[_shape_pb2.Dim, _Mapping]] = ...) -> None: ...

class ConvTranspose(_message.Message):
    __slots__ = ("window", "layout", "filter_layout", "groups")
    WINDOW_FIELD_NUMBER: _ClassVar[int]
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    FILTER_LAYOUT_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    window: Window
    layout: str
    filter_layout: str
    groups: _shape_pb2.Dim
    def __init__(self, window: _Optional[_Union[Window, _Mapping]] = ..., layout: _Optional[str] = ..., filter_layout: _Optional[str] = ..., groups: _Optional[_Union[_shape_pb2.Dim, _Mapping]] = ...) -> None: ...

class Pool(_message.Message):
    __slots__ = ("window", "layout", "function", "counts_padding", "p", "overhang")
    WINDOW_FIELD_NUMBER: _ClassVar[int]
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    FUNCTION_FIELD_NUMBER: _ClassVar[int]
    COUNTS_PADDING_FIELD_NUMBER: _ClassVar[int]
    P_FIELD_NUMBER: _ClassVar[int]
    OVERHANG_FIELD_NUMBER: _ClassVar[int]
    window: Window
    layout: str
    function: str
    counts_padding: bool
    p: int
    overhang: _containers.RepeatedCompositeFieldContainer[_shape_pb2.Dim]
    def __init__(self, window: _Optional[_Union[Window, _Mapping]] = ..., layout: _Optional[str] = ..., function: _Optional[str] = ..., counts_padding: _Optional[bool] = ..., p: _Optional[int] = ..., overhang: _Optional[_Iterable[_Union[_shape_pb2.Dim, _Mapping]]] = ...) -> None: ...

class GlobalPool(_message.Message):
    __slots__ = ("layout", "function", "p", "keeps_axes")
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    FUNCTION_FIELD_NUMBER: _ClassVar[int]
    P_FIELD_NUMBER: _ClassVar[int]
    KEEPS_AXES_FIELD_NUMBER: _ClassVar[int]
    layout: str
    function: str
    p: int
    keeps_axes: bool
    def __init__(self, layout: _Optional[str] = ..., function: _Optional[str] = ..., p: _Optional[int] = ..., keeps_axes: _Optional[bool] = ...) -> None: ...

class MatMul(_message.Message):
    __slots__ = ("transpose_a", "transpose_b", "alpha", "beta")
    TRANSPOSE_A_FIELD_NUMBER: _ClassVar[int]
    TRANSPOSE_B_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    BETA_FIELD_NUMBER: _ClassVar[int]
    transpose_a: bool
    transpose_b: bool
    alpha: float
    beta: float
    def __init__(self, transpose_a: _Optional[bool] = ..., transpose_b: _Optional[bool] = ..., alpha: _Optional[float] = ..., beta: _Optional[float] = ...) -> None: ...

class Einsum(_message.Message):
    __slots__ = ("equation",)
    EQUATION_FIELD_NUMBER: _ClassVar[int]
    equation: str
    def __init__(self, equation: _Optional[str] = ...) -> None: ...

class Triangle(_message.Message):
    __slots__ = ("keeps_upper",)
    KEEPS_UPPER_FIELD_NUMBER: _ClassVar[int]
    keeps_upper: bool
    def __init__(self, keeps_upper: _Optional[bool] = ...) -> None: ...

class Elementwise(_message.Message):
    __slots__ = ("function", "parameters")
    FUNCTION_FIELD_NUMBER: _ClassVar[int]
    PARAMETERS_FIELD_NUMBER: _ClassVar[int]
    function: str
    parameters: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, function: _Optional[str] = ..., parameters: _Optional[_Iterable[float]] = ...) -> None: ...

class Cast(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Reduce(_message.Message):
    __slots__ = ("function", "axes", "keeps_axes", "picks_last")
    FUNCTION_FIELD_NUMBER: _ClassVar[int]
    AXES_FIELD_NUMBER: _ClassVar[int]
    KEEPS_AXES_FIELD_NUMBER: _ClassVar[int]
    PICKS_LAST_FIELD_NUMBER: _ClassVar[int]
    function: str
    axes: _containers.RepeatedScalarFieldContainer[int]
    keeps_axes: bool
    picks_last: bool
    def __init__(self, function: _Optional[str] = ..., axes: _Optional[_Iterable[int]] = ..., keeps_axes: _Optional[bool] = ..., picks_last: _Optional[bool] = ...) -> None: ...

class Cumulative(_message.Message):
    __slots__ = ("axis", "function", "exclusive", "reverse")
    AXIS_FIELD_NUMBER: _ClassVar[int]
    FUNCTION_FIELD_NUMBER: _ClassVar[int]
    EXCLUSIVE_FIELD_NUMBER: _ClassVar[int]
    REVERSE_FIELD_NUMBER: _ClassVar[int]
    axis: int
    function: str
    exclusive: bool
    reverse: bool
    def __init__(self, axis: _Optional[int] = ..., function: _Optional[str] = ..., exclusive: _Optional[bool] = ..., reverse: _Optional[bool] = ...) -> None: ...

class TopK(_message.Message):
    __slots__ = ("axis", "largest")
    AXIS_FIELD_NUMBER: _ClassVar[int]
    LARGEST_FIELD_NUMBER: _ClassVar[int]
    axis: int
    largest: bool
    def __init__(self, axis: _Optional[int] = ..., largest: _Optional[bool] = ...) -> None: ...

class Normalize(_message.Message):
    __slots__ = ("function", "epsilon", "axes", "channel_axis", "groups")
    FUNCTION_FIELD_NUMBER: _ClassVar[int]
    EPSILON_FIELD_NUMBER: _ClassVar[int]
    AXES_FIELD_NUMBER: _ClassVar[int]
    CHANNEL_AXIS_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    function: str
    epsilon: float
    axes: _containers.RepeatedScalarFieldContainer[int]
    channel_axis: int
    groups: int
    def __init__(self, function: _Optional[str] = ..., epsilon: _Optional[float] = ..., axes: _Optional[_Iterable[int]] = ..., channel_axis: _Optional[int] = ..., groups: _Optional[int] = ...) -> None: ...

class LocalResponseNorm(_message.Message):
    __slots__ = ("axis", "before", "after", "bias", "alpha", "beta")
    AXIS_FIELD_NUMBER: _ClassVar[int]
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    BIAS_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    BETA_FIELD_NUMBER: _ClassVar[int]
    axis: int
    before: int
    after: int
    bias: float
    alpha: float
    beta: float
    def __init__(self, axis: _Optional[int] = ..., before: _Optional[int] = ..., after: _Optional[int] = ..., bias: _Optional[float] = ..., alpha: _Optional[float] = ..., beta: _Optional[float] = ...) -> None: ...

class Softmax(_message.Message):
    __slots__ = ("axes", "function", "beta")
    AXES_FIELD_NUMBER: _ClassVar[int]
    FUNCTION_FIELD_NUMBER: _ClassVar[int]
    BETA_FIELD_NUMBER: _ClassVar[int]
    axes: _containers.RepeatedScalarFieldContainer[int]
    function: str
    beta: float
    def __init__(self, axes: _Optional[_Iterable[int]] = ..., function: _Optional[str] = ..., beta: _Optional[float] = ...) -> None: ...

class Reshape(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Broadcast(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Tile(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Transpose(_message.Message):
    __slots__ = ("order",)
    ORDER_FIELD_NUMBER: _ClassVar[int]
    order: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, order: _Optional[_Iterable[int]] = ...) -> None: ...

class Concat(_message.Message):
    __slots__ = ("axis",)
    AXIS_FIELD_NUMBER: _ClassVar[int]
    axis: int
    def __init__(self, axis: _Optional[int] = ...) -> None: ...

class Split(_message.Message):
    __slots__ = ("axis", "sizes")
    AXIS_FIELD_NUMBER: _ClassVar[int]
    SIZES_FIELD_NUMBER: _ClassVar[int]
    axis: int
    sizes: _containers.RepeatedCompositeFieldContainer[_shape_pb2.Dim]
    def __init__(self, axis: _Optional[int] = ..., sizes: _Optional[_Iterable[_Union[_shape_pb2.Dim, _Mapping]]] = ...) -> None: ...

class Slice(_message.Message):
    __slots__ = ("starts", "steps", "sizes")
    STARTS_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    SIZES_FIELD_NUMBER: _ClassVar[int]
    starts: _containers.RepeatedCompositeFieldContainer[_shape_pb2.Dim]
    steps: _containers.RepeatedCompositeFieldContainer[_shape_pb2.Dim]
    sizes: _containers.RepeatedCompositeFieldContainer[_shape_pb2.Dim]
    def __init__(self, starts: _Optional[_Iterable[_Union[_shape_pb2.Dim, _Mapping]]] = ..., steps: _Optional[_Iterable[_Union[_shape_pb2.Dim, _Mapping]]] = ..., sizes: _Optional[_Iterable[_Union[_shape_pb2.Dim, _Mapping]]] = ...) -> None: ...

class Pad(_message.Message):
    __slots__ = ("before", "after", "mode", "value")
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    MODE_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    before: _containers.RepeatedCompositeFieldContainer[_shape_pb2.Dim]
    after: _containers.RepeatedCompositeFieldContainer[_shape_pb2.Dim]
    mode: str
    value: float
    def __init__(self, before: _Optional[_Iterable[_Union[_shape_pb2.Dim, _Mapping]]] = ..., after: _Optional[_Iterable[_Union[_shape_pb2.Dim, _Mapping]]] = ..., mode: _Optional[str] = ..., value: _Optional[float] = ...) -> None: ...

class Gather(_message.Message):
    __slots__ = ("axis", "batch_axes")
    AXIS_FIELD_NUMBER: _ClassVar[int]
    BATCH_AXES_FIELD_NUMBER: _ClassVar[int]
    axis: int
    batch_axes: int
    def __init__(self, axis: _Optional[int] = ..., batch_axes: _Optional[int] = ...) -> None: ...

class GatherElements(_message.Message):
    __slots__ = ("axis",)
    AXIS_FIELD_NUMBER: _ClassVar[int]
    axis: int
    def __init__(self, axis: _Optional[int] = ...) -> None: ...

class GatherNd(_message.Message):
    __slots__ = ("batch_axes",)
    BATCH_AXES_FIELD_NUMBER: _ClassVar[int]
    batch_axes: int
    def __init__(self, batch_axes: _Optional[int] = ...) -> None: ...

class ScatterElements(_message.Message):
    __slots__ = ("axis", "function")
    AXIS_FIELD_NUMBER: _ClassVar[int]
    FUNCTION_FIELD_NUMBER: _ClassVar[int]
    axis: int
    function: str
    def __init__(self, axis: _Optional[int] = ..., function: _Optional[str] = ...) -> None: ...

class ScatterNd(_message.Message):
    __slots__ = ("function",)
    FUNCTION_FIELD_NUMBER: _ClassVar[int]
    function: str
    def __init__(self, function: _Optional[str] = ...) -> None: ...

class Resize(_message.Message):
    __slots__ = ("mode", "coordinates", "rounding", "scales", "cubic_coefficient", "excludes_outside", "antialias")
    MODE_FIELD_NUMBER: _ClassVar[int]
    COORDINATES_FIELD_NUMBER: _ClassVar[int]
    ROUNDING_FIELD_NUMBER: _ClassVar[int]
    SCALES_FIELD_NUMBER: _ClassVar[int]
    CUBIC_COEFFICIENT_FIELD_NUMBER: _ClassVar[int]
    EXCLUDES_OUTSIDE_FIELD_NUMBER: _ClassVar[int]
    ANTIALIAS_FIELD_NUMBER: _ClassVar[int]
    mode: str
    coordinates: str
    rounding: str
    scales: _containers.RepeatedScalarFieldContainer[float]
    cubic_coefficient: float
    excludes_outside: bool
    antialias: bool
    def __init__(self, mode: _Optional[str] = ..., coordinates: _Optional[str] = ..., rounding: _Optional[str] = ..., scales: _Optional[_Iterable[float]] = ..., cubic_coefficient: _Optional[float] = ..., excludes_outside: _Optional[bool] = ..., antialias: _Optional[bool] = ...) -> None: ...

class DepthToSpace(_message.Message):
    __slots__ = ("block", "layout", "channels_outermost")
    BLOCK_FIELD_NUMBER: _ClassVar[int]
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    CHANNELS_OUTERMOST_FIELD_NUMBER: _ClassVar[int]
    block: int
    layout: str
    channels_outermost: bool
    def __init__(self, block: _Optional[int] = ..., layout: _Optional[str] = ..., channels_outermost: _Optional[bool] = ...) -> None: ...

class SpaceToDepth(_message.Message):
    __slots__ = ("block", "layout", "channels_outermost")
    BLOCK_FIELD_NUMBER: _ClassVar[int]
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    CHANNELS_OUTERMOST_FIELD_NUMBER: _ClassVar[int]
    block: int
    layout: str
    channels_outermost: bool
    def __init__(self, block: _Optional[int] = ..., layout: _Optional[str] = ..., channels_outermost: _Optional[bool] = ...) -> None: ...

class SpaceToBatch(_message.Message):
    __slots__ = ("block", "before", "after")
    BLOCK_FIELD_NUMBER: _ClassVar[int]
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    block: _containers.RepeatedCompositeFieldContainer[_shape_pb2.Dim]
    before: _containers.RepeatedCompositeFieldContainer[_shape_pb2.Dim]
    after: _containers.RepeatedCompositeFieldContainer[_shape_pb2.Dim]
    def __init__(self, block: _Optional[_Iterable[_Union[_shape_pb2.Dim, _Mapping]]] = ..., before: _Optional[_Iterable[_Union[_shape_pb2.Dim, _Mapping]]] = ..., after: _Optional[_Iterable[_Union[_shape_pb2.Dim, _Mapping]]] = ...) -> None: ...

class BatchToSpace(_message.Message):
    __slots__ = ("block", "before", "after")
    BLOCK_FIELD_NUMBER: _ClassVar[int]
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    block: _containers.RepeatedCompositeFieldContainer[_shape_pb2.Dim]
    before: _containers.RepeatedCompositeFieldContainer[_shape_pb2.Dim]
    after: _containers.RepeatedCompositeFieldContainer[_shape_pb2.Dim]
    def __init__(self, block: _Optional[_Iterable[_Union[_shape_pb2.Dim, _Mapping]]] = ..., before: _Optional[_Iterable[_Union[_shape_pb2.Dim, _Mapping]]] = ..., after: _Optional[_Iterable[_Union[_shape_pb2.Dim, _Mapping]]] = ...) -> None: ...

class Quantize(_message.Message):
    __slots__ = ("axis", "block_size")
    AXIS_FIELD_NUMBER: _ClassVar[int]
    BLOCK_SIZE_FIELD_NUMBER: _ClassVar[int]
    axis: int
    block_size: int
    def __init__(self, axis: _Optional[int] = ..., block_size: _Optional[int] = ...) -> None: ...

class Dequantize(_message.Message):
    __slots__ = ("axis", "block_size")
    AXIS_FIELD_NUMBER: _ClassVar[int]
    BLOCK_SIZE_FIELD_NUMBER: _ClassVar[int]
    axis: int
    block_size: int
    def __init__(self, axis: _Optional[int] = ..., block_size: _Optional[int] = ...) -> None: ...

class DynamicQuantize(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Fill(_message.Message):
    __slots__ = ("value",)
    VALUE_FIELD_NUMBER: _ClassVar[int]
    value: float
    def __init__(self, value: _Optional[float] = ...) -> None: ...

class Range(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Sizes(_message.Message):
    __slots__ = ("values",)
    VALUES_FIELD_NUMBER: _ClassVar[int]
    values: _containers.RepeatedCompositeFieldContainer[_shape_pb2.Dim]
    def __init__(self, values: _Optional[_Iterable[_Union[_shape_pb2.Dim, _Mapping]]] = ...) -> None: ...

class Recurrent(_message.Message):
    __slots__ = ("function", "gate_order", "activations", "direction", "batch_first", "resets_after", "gate_clip", "cell_clip")
    FUNCTION_FIELD_NUMBER: _ClassVar[int]
    GATE_ORDER_FIELD_NUMBER: _ClassVar[int]
    ACTIVATIONS_FIELD_NUMBER: _ClassVar[int]
    DIRECTION_FIELD_NUMBER: _ClassVar[int]
    BATCH_FIRST_FIELD_NUMBER: _ClassVar[int]
    RESETS_AFTER_FIELD_NUMBER: _ClassVar[int]
    GATE_CLIP_FIELD_NUMBER: _ClassVar[int]
    CELL_CLIP_FIELD_NUMBER: _ClassVar[int]
    function: str
    gate_order: str
    activations: _containers.RepeatedCompositeFieldContainer[Elementwise]
    direction: str
    batch_first: bool
    resets_after: bool
    gate_clip: float
    cell_clip: float
    def __init__(self, function: _Optional[str] = ..., gate_order: _Optional[str] = ..., activations: _Optional[_Iterable[_Union[Elementwise, _Mapping]]] = ..., direction: _Optional[str] = ..., batch_first: _Optional[bool] = ..., resets_after: _Optional[bool] = ..., gate_clip: _Optional[float] = ..., cell_clip: _Optional[float] = ...) -> None: ...

class Attention(_message.Message):
    __slots__ = ("heads", "key_heads", "scale", "softcap", "window_before", "window_after", "offset", "mask_floor")
    HEADS_FIELD_NUMBER: _ClassVar[int]
    KEY_HEADS_FIELD_NUMBER: _ClassVar[int]
    SCALE_FIELD_NUMBER: _ClassVar[int]
    SOFTCAP_FIELD_NUMBER: _ClassVar[int]
    WINDOW_BEFORE_FIELD_NUMBER: _ClassVar[int]
    WINDOW_AFTER_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    MASK_FLOOR_FIELD_NUMBER: _ClassVar[int]
    heads: _shape_pb2.Dim
    key_heads: _shape_pb2.Dim
    scale: float
    softcap: float
    window_before: int
    window_after: int
    offset: _shape_pb2.Dim
    mask_floor: float
    def __init__(self, heads: _Optional[_Union[_shape_pb2.Dim, _Mapping]] = ..., key_heads: _Optional[_Union[_shape_pb2.Dim, _Mapping]] = ..., scale: _Optional[float] = ..., softcap: _Optional[float] = ..., window_before: _Optional[int] = ..., window_after: _Optional[int] = ..., offset: _Optional[_Union[_shape_pb2.Dim, _Mapping]] = ..., mask_floor: _Optional[float] = ...) -> None: ...

class Rotary(_message.Message):
    __slots__ = ("heads", "interleaved")
    HEADS_FIELD_NUMBER: _ClassVar[int]
    INTERLEAVED_FIELD_NUMBER: _ClassVar[int]
    heads: _shape_pb2.Dim
    interleaved: bool
    def __init__(self, heads: _Optional[_Union[_shape_pb2.Dim, _Mapping]] = ..., interleaved: _Optional[bool] = ...) -> None: ...

class UpdateCache(_message.Message):
    __slots__ = ("axis", "clears_rest")
    AXIS_FIELD_NUMBER: _ClassVar[int]
    CLEARS_REST_FIELD_NUMBER: _ClassVar[int]
    axis: int
    clears_rest: bool
    def __init__(self, axis: _Optional[int] = ..., clears_rest: _Optional[bool] = ...) -> None: ...

class NonZero(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class OneHot(_message.Message):
    __slots__ = ("axis", "depth", "allows_negative")
    AXIS_FIELD_NUMBER: _ClassVar[int]
    DEPTH_FIELD_NUMBER: _ClassVar[int]
    ALLOWS_NEGATIVE_FIELD_NUMBER: _ClassVar[int]
    axis: int
    depth: _shape_pb2.Dim
    allows_negative: bool
    def __init__(self, axis: _Optional[int] = ..., depth: _Optional[_Union[_shape_pb2.Dim, _Mapping]] = ..., allows_negative: _Optional[bool] = ...) -> None: ...

class GridSample(_message.Message):
    __slots__ = ("mode", "padding", "aligns_corners")
    MODE_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    ALIGNS_CORNERS_FIELD_NUMBER: _ClassVar[int]
    mode: str
    padding: str
    aligns_corners: bool
    def __init__(self, mode: _Optional[str] = ..., padding: _Optional[str] = ..., aligns_corners: _Optional[bool] = ...) -> None: ...
