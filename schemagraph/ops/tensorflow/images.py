"""Resizing, detection, and encoding and decoding images."""

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, GiveUp, Op, TensorType, inherited
from schemagraph.ops.inherited import sizes_in
from schemagraph.ops.kernels.broadcast import require_stretches_to
from schemagraph.ops.tensorflow.common import IMAGE_ROLES, SCALAR, shaped, tf_rule
from schemagraph.ops.tensorflow.operands import require_nonempty, require_something_to_index
from schemagraph.ops.views import Cast, Resize
from schemagraph.symbolic import UNKNOWN, Dim, any_of, at_least, equal, minimum


def _height_and_width(op: Op, size: TensorType) -> list[Dim]:
    op.expect(size, [2])
    sizes = [op.fresh(at_least=1) if dim is UNKNOWN else dim for dim in size.values or (UNKNOWN, UNKNOWN)]
    for dim in sizes:
        op.require(
            at_least(dim, 1), Code.BAD_VALUE, "{} holds a size of {}, which is not positive", size, dim
        )
    return sizes


@tf_rule(
    "ResizeBicubic ResizeBilinear ResizeNearestNeighbor", reads_values=True, kind="resize", roles=IMAGE_ROLES
)
def resize(op: Op, x: TensorType, size: TensorType) -> Resize:
    """The kernels that interpolate work in float32. The cubic one rounds positions to 1/1024 of a pixel."""
    result = x.with_shape(resample(op, x, size).shape)
    if op.name == "ResizeNearestNeighbor":
        return inherited.resize(op, "nearest", result)
    view = inherited.resize(op, "cubic" if op.name == "ResizeBicubic" else "linear", result)
    view.is_partial |= view.mode == "cubic"
    if op.name == "ResizeBilinear" and x.dtype is not DataType.FLOAT32:
        view.operands = (Cast(DataType.FLOAT32).giving(x.with_dtype(DataType.FLOAT32)),)
    return view


@tf_rule("ResizeArea", reads_values=True, roles=IMAGE_ROLES)
@tf_rule("ScaleAndTranslate", reads_values=True)
def resample(op: Op, x: TensorType, size: TensorType, *placement: TensorType) -> TensorType:
    clash = op.get("align_corners") and op.get("half_pixel_centers")
    message = "align_corners and half_pixel_centers exclude each other"
    op.require(not clash, Code.BAD_ATTRIBUTE, message, attribute="align_corners")
    batch, _, _, channels = op.shape(x, 4)
    require_nonempty(op, x, slice(1, None))
    return shaped([batch, *_height_and_width(op, size), channels])


@tf_rule("ImageProjectiveTransformV2 ImageProjectiveTransformV3", reads_values=True)
def project(op: Op, x: TensorType, transforms: TensorType, size: TensorType, *fill: TensorType) -> TensorType:
    batch, _, _, channels = op.shape(x, 4)
    op.expect(transforms, [UNKNOWN, 8])
    require_stretches_to(op, transforms, [batch, 8])
    return shaped([batch, *_height_and_width(op, size), channels])


@tf_rule("CropAndResize", reads_values=True, roles=IMAGE_ROLES)
def crop_and_resize(
    op: Op, x: TensorType, boxes: TensorType, owners: TensorType, size: TensorType
) -> TensorType:
    [count] = op.expect(owners, op.expect(boxes, [UNKNOWN, 4])[:1])
    require_nonempty(op, x, slice(1, 3))
    require_something_to_index(op, op.shape(x, 4)[:1], [count])
    return shaped([count, *_height_and_width(op, size), op.shape(x, 4)[3]])


@tf_rule("ExtractGlimpse ExtractGlimpseV2", reads_values=True)
def glimpse(op: Op, x: TensorType, size: TensorType, offsets: TensorType) -> TensorType:
    batch, _, _, channels = op.shape(x, 4)
    op.expect(size, [2])
    return shaped([op.expect(offsets, [batch, 2])[0], *sizes_in(op, size), channels])


@tf_rule("AdjustContrastv2 AdjustHue AdjustSaturation HSVToRGB RGBToHSV")
def recolour(op: Op, x: TensorType, *amount: TensorType) -> TensorType:
    shape = op.shape(x, at_least=3 if amount else 1)
    return shaped(shape if op.name == "AdjustContrastv2" else op.expect(x, [*shape[:-1], 3]))


@tf_rule(
    "NonMaxSuppression NonMaxSuppressionV2 NonMaxSuppressionV3 NonMaxSuppressionV4 NonMaxSuppressionV5",
    reads_values=True,
)
def suppress(
    op: Op, boxes: TensorType, scores: TensorType, limit: TensorType, *thresholds: TensorType
) -> list[TensorType]:
    [count], most = op.expect(scores, op.expect(boxes, [UNKNOWN, 4])[:1]), op.value_of(limit)
    bound = count if most is UNKNOWN else most if count is UNKNOWN else minimum(count, most)
    kept = shaped([most if op.get("pad_to_max_output_size") else op.fresh(bound)])
    return [kept, SCALAR] if op.name.endswith("V4") else [kept, kept, SCALAR]


@tf_rule("NonMaxSuppressionWithOverlaps", reads_values=True)
def suppress_by_overlaps(op: Op, overlaps: TensorType, scores: TensorType, *limits: TensorType) -> TensorType:
    count, _ = op.expect(overlaps, op.shape(scores, 1) * 2)
    return suppress(op, shaped([count, 4]), scores, *limits)[0]


@tf_rule("DrawBoundingBoxes DrawBoundingBoxesV2")
def draw_boxes(op: Op, x: TensorType, boxes: TensorType, *colours: TensorType) -> TensorType:
    batch, height, width, channels = op.shape(x, 4)
    _require_channels(op, x, channels, 1, 3, 4)
    for palette in colours:
        count, depth = op.shape(palette, 2)
        fits = any_of([equal(count, 0), at_least(depth, channels)])
        op.require(fits, Code.CHANNEL_MISMATCH, "{} has fewer channels than {}", palette, x)
    return shaped([op.expect(boxes, [batch, UNKNOWN, 4])[0], height, width, channels])


def _require_channels(op: Op, x: TensorType, channels: Dim, *allowed: int) -> None:
    message = "{} has {} channels, but must have one of {}"
    op.require(
        any_of(equal(channels, each) for each in allowed),
        Code.CHANNEL_MISMATCH,
        message,
        x,
        channels,
        allowed,
    )


@tf_rule("EncodeJpeg")
def encode_jpeg(op: Op, x: TensorType) -> TensorType:
    allowed = {"grayscale": [1], "rgb": [3]}.get(op["format"], [1, 3])
    _require_channels(op, x, op.shape(x, 3)[2], *allowed)
    return SCALAR


@tf_rule("EncodePng")
def encode_png(op: Op, x: TensorType) -> TensorType:
    """Any axes before an image's three are a batch."""
    *batch, _, _, channels = op.shape(x, at_least=3)
    require_nonempty(op, x, slice(-3, None))
    _require_channels(op, x, channels, 1, 2, 3, 4)
    return shaped(batch)


@tf_rule("CombinedNonMaxSuppression", reads_values=True)
def suppress_by_class(op: Op, boxes: TensorType, scores: TensorType, *limits: TensorType) -> list[TensorType]:
    batch, count, kinds, _ = op.expect(boxes, [UNKNOWN, UNKNOWN, UNKNOWN, 4])
    batch, _, classes = op.expect(scores, [batch, count, UNKNOWN])
    shared = any_of([equal(kinds, 1), equal(kinds, classes)])
    op.require(
        shared, Code.SHAPE_MISMATCH, "{} must have one box, or one for each of {} classes", boxes, classes
    )
    per_class, most, _, _ = map(op.value_of, limits)
    op.require(at_least(per_class, 1), Code.BAD_VALUE, "{} must be positive", limits[0])
    kept = minimum(most, per_class * classes) if op["pad_per_class"] else most
    return [shaped([batch, kept, 4]), shaped([batch, kept]), shaped([batch, kept]), shaped([batch])]


@tf_rule("DecodeBmp DecodeImage DecodeJpeg DecodePng")
def decode_image(op: Op, encoded: TensorType) -> TensorType:
    op.shape(encoded, 0)
    channels = op.choice("channels", 0, 1, 3, 4)
    if op.get("expand_animations"):
        raise GiveUp("the rank depends on whether the image is animated")
    return shaped([op.fresh(), op.fresh(), channels or op.fresh(4, at_least=1)])


@tf_rule("DecodeAndCropJpeg", reads_values=True)
def decode_window(op: Op, encoded: TensorType, window: TensorType) -> TensorType:
    op.expect(window, [4])
    size = TensorType(window.dtype, (2,), window.values and window.values[2:])
    return shaped([*_height_and_width(op, size), op.shape(decode_image(op, encoded))[2]])


@tf_rule("DecodeGif")
def decode_frames(op: Op, encoded: TensorType) -> TensorType:
    op.shape(encoded, 0)
    return shaped([op.fresh(), op.fresh(), op.fresh(), 3])


@tf_rule("ExtractJpegShape")
def encoded_shape(op: Op, encoded: TensorType) -> TensorType:
    op.shape(encoded, 0)
    return shaped([3])
