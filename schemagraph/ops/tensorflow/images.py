"""Resizing, detection, and decoding images."""

from schemagraph.ops import Code, GiveUp, Op, TensorType
from schemagraph.ops.kernels.inherited import sizes_in
from schemagraph.ops.tensorflow.common import SCALAR, require_scalars, shaped, tf_rule
from schemagraph.symbolic import UNKNOWN, Dim, at_least, minimum


def _height_and_width(op: Op, size: TensorType) -> list[Dim]:
    op.expect(size, [2])
    sizes = [op.fresh(at_least=1) if dim is UNKNOWN else dim for dim in size.values or (UNKNOWN, UNKNOWN)]
    for dim in sizes:
        op.require(
            at_least(dim, 1), Code.BAD_VALUE, "{} holds a size of {}, which is not positive", size, dim
        )
    return sizes


@tf_rule("ResizeArea ResizeBicubic ResizeBilinear ResizeNearestNeighbor ScaleAndTranslate", reads_values=True)
def resize(op: Op, x: TensorType, size: TensorType, *placement: TensorType) -> TensorType:
    clash = op.get("align_corners") and op.get("half_pixel_centers")
    message = "align_corners and half_pixel_centers exclude each other"
    op.require(not clash, Code.BAD_ATTRIBUTE, message, attribute="align_corners")
    batch, _, _, channels = op.shape(x, 4)
    return shaped([batch, *_height_and_width(op, size), channels])


@tf_rule("ImageProjectiveTransformV2 ImageProjectiveTransformV3", reads_values=True)
def project(op: Op, x: TensorType, transforms: TensorType, size: TensorType, *fill: TensorType) -> TensorType:
    op.expect(transforms, [UNKNOWN, 8])
    return resize(op, x, size)


@tf_rule("CropAndResize", reads_values=True)
def crop_and_resize(
    op: Op, x: TensorType, boxes: TensorType, owners: TensorType, size: TensorType
) -> TensorType:
    [count] = op.expect(owners, op.expect(boxes, [UNKNOWN, 4])[:1])
    return shaped([count, *_height_and_width(op, size), op.shape(x, 4)[3]])


@tf_rule("ExtractGlimpse ExtractGlimpseV2", reads_values=True)
def glimpse(op: Op, x: TensorType, size: TensorType, offsets: TensorType) -> TensorType:
    batch, _, _, channels = op.shape(x, 4)
    op.expect(size, [2])
    return shaped([op.expect(offsets, [batch, 2])[0], *sizes_in(op, size), channels])


@tf_rule("AdjustContrastv2 AdjustHue AdjustSaturation HSVToRGB RGBToHSV")
def recolour(op: Op, x: TensorType, *amount: TensorType) -> TensorType:
    require_scalars(op, *amount)
    shape = op.shape(x, at_least=3 if amount else 1)
    return shaped(shape if op.name == "AdjustContrastv2" else op.expect(x, [*shape[:-1], 3]))


@tf_rule(
    "NonMaxSuppression NonMaxSuppressionV2 NonMaxSuppressionV3 NonMaxSuppressionV4 NonMaxSuppressionV5",
    reads_values=True,
)
def suppress(
    op: Op, boxes: TensorType, scores: TensorType, limit: TensorType, *thresholds: TensorType
) -> list[TensorType]:
    require_scalars(op, *thresholds)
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
    op.shape(boxes, 3)
    return shaped(op.shape(x, 4))


@tf_rule("CombinedNonMaxSuppression", reads_values=True)
def suppress_by_class(op: Op, boxes: TensorType, scores: TensorType, *limits: TensorType) -> list[TensorType]:
    batch, count, _, _ = op.expect(boxes, [UNKNOWN, UNKNOWN, UNKNOWN, 4])
    batch, _, classes = op.expect(scores, [batch, count, UNKNOWN])
    per_class, most, _, _ = map(op.value_of, limits)
    kept = minimum(most, per_class * classes) if op["pad_per_class"] else most
    return [shaped([batch, kept, 4]), shaped([batch, kept]), shaped([batch, kept]), shaped([batch])]


@tf_rule("DecodeBmp DecodeImage DecodeJpeg DecodePng")
def decode_image(op: Op, encoded: TensorType) -> TensorType:
    op.shape(encoded, 0)
    if op.get("expand_animations"):
        raise GiveUp("the rank depends on whether the image is animated")
    return shaped([op.fresh(), op.fresh(), op["channels"] or op.fresh(4, at_least=1)])


@tf_rule("DecodeAndCropJpeg", reads_values=True)
def decode_window(op: Op, encoded: TensorType, window: TensorType) -> TensorType:
    op.expect(window, [4])
    return shaped([*op.dims_in(window)[2:], op.shape(decode_image(op, encoded))[2]])


@tf_rule("DecodeGif")
def decode_frames(op: Op, encoded: TensorType) -> TensorType:
    op.shape(encoded, 0)
    return shaped([op.fresh(), op.fresh(), op.fresh(), 3])


@tf_rule("ExtractJpegShape")
def encoded_shape(op: Op, encoded: TensorType) -> TensorType:
    op.shape(encoded, 0)
    return shaped([3])
