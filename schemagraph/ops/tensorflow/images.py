"""Resizing, detection, and decoding what a server is sent."""

from schemagraph.ops import Code, GiveUp, Op, TensorType
from schemagraph.ops.tensorflow.common import SCALAR, require_scalars, shaped, stated_dims, tf_rule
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


@tf_rule("DecodeRaw")
def decode_raw(op: Op, encoded: TensorType) -> TensorType:
    return shaped([*op.shape(encoded), op.fresh()])


@tf_rule("ParseExampleV2")
def parse_examples(op: Op, examples: TensorType, *keys_and_defaults: TensorType) -> list[TensorType]:
    batch = op.shape(examples)
    rank, counts = len(batch) + 1, [op.fresh() for _ in range(op["num_sparse"])]
    dense = [stated_dims(shape) for shape in op["dense_shapes"]]
    return [
        *(shaped([count, rank]) for count in counts),
        *(shaped([count]) for count in counts),
        *[shaped([rank])] * len(counts),
        *(shaped(None if shape is None else (*batch, *shape)) for shape in dense),
        *(shaped([op.fresh()]) for _ in op["ragged_value_types"]),
        *[shaped([batch[0] + 1 if batch else UNKNOWN])] * len(op["ragged_split_types"]),
    ]


@tf_rule("StringSplit StringSplitV2")
def split_strings(op: Op, strings: TensorType, separator: TensorType) -> list[TensorType]:
    op.shape(strings, 1), op.shape(separator, 0)
    count = op.fresh()
    return [shaped([count, 2]), shaped([count]), shaped([2])]
