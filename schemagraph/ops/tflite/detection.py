"""Ops that choose among boxes. Their outputs are padded to a fixed length, beside a count of those in use."""

from schemagraph.ir.types import FLOATS, DataType
from schemagraph.ops import Code, Op, TensorType, rule, tensor
from schemagraph.ops.tflite.common import builtin, parse_signature, require_dtype
from schemagraph.ops.tflite.schema import CUSTOM_DOMAIN
from schemagraph.ops.tflite.unchecked import read_with_shape
from schemagraph.symbolic import UNKNOWN, all_of, at_least, at_most

_NMS = "boxes:Real scores:Real max_output_size:int32 iou_threshold:Real score_threshold:Real"
_POSTPROCESS = parse_signature(
    "boxes:real scores:real anchors -> boxes:float32 classes:float32 scores:float32 count:float32"
)


@builtin("NON_MAX_SUPPRESSION_V4", f"{_NMS} -> indices:int32 count:int32", reads_values=True)
@builtin(
    "NON_MAX_SUPPRESSION_V5", f"{_NMS} sigma:Real -> indices:int32 scores:Real count:int32", reads_values=True
)
def non_max_suppression(
    op: Op, boxes: TensorType, scores: TensorType, *limits: TensorType
) -> list[TensorType]:
    op.expect(scores, op.expect(boxes, [UNKNOWN, 4])[:1])
    for limit in limits:
        op.shape(limit, 0)
    most = op.value_of(limits[0])
    length = op.fresh() if most is UNKNOWN else op.size(most)
    kept_scores = [scores.with_shape([length])] * (op.name == "NON_MAX_SUPPRESSION_V5")
    return [tensor(DataType.INT32, [length]), *kept_scores, tensor(DataType.INT32, ())]


@rule(
    "tflite",
    "TFLite_Detection_PostProcess",
    domain=CUSTOM_DOMAIN,
    signature=_POSTPROCESS._replace(open_attributes=True),
)
def detection_postprocess(
    op: Op, boxes: TensorType, scores: TensorType, anchors: TensorType
) -> list[TensorType]:
    """The custom op that ends an SSD model, and that the standard runtime includes."""
    _, count, encoding = op.expect(boxes, [1, UNKNOWN, UNKNOWN])
    op.require(at_least(encoding, 4), Code.SHAPE_MISMATCH, "{} needs 4 numbers for each box", boxes)
    if boxes.dtype in FLOATS:
        require_dtype(op, anchors, boxes.dtype)
    op.shape(anchors, 2)
    read_with_shape(op, anchors, [count, 4])
    *_, columns = op.expect(scores, [1, count, UNKNOWN])
    classes = int(op["num_classes"])
    fits = all_of([at_least(columns, classes), at_most(columns, classes + 1)])  # One may be the background.
    op.require(
        fits, Code.SHAPE_MISMATCH, "{} scores {} classes, but num_classes is {}", scores, columns, classes
    )
    length = int(op["max_detections"]) * int(op["max_classes_per_detection"])
    return [tensor(DataType.FLOAT32, shape) for shape in ([1, length, 4], [1, length], [1, length], [1])]
