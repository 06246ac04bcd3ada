"""Images, boxes and audio."""

import base64
import struct

import tensorflow as tf

from tests.runtime.tensorflow_cases.building import case, const, raw

GIF = base64.b64decode("R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAkQBADs=")  # One black pixel.
BMP = struct.pack("<2sI4xIIiiHH24x", b"BM", 70, 54, 40, 2, 2, 1, 24) + b"\xff" * 16  # Two by two.

case("RGBToHSV HSVToRGB")(lambda d, op: op(d.x([*d.batch(), 3])))
case("AdjustContrastv2 AdjustHue AdjustSaturation")(lambda d, op: op(d.x([*d.shape(2), 3]), d.x([])))
case("ResizeArea ResizeBicubic ResizeBilinear ResizeNearestNeighbor")(
    lambda d, op: op(
        d.x(d.exactly(4)), d.exactly(2), align_corners=d.flag(), **op.having(half_pixel_centers=d.flag())
    )
)
case("ResizeBilinear")(lambda d, op: op(x := d.x(d.exactly(4)), tf.shape(x)[1:3] * 2 - d.randint(0, 2)))
case("ScaleAndTranslate")(lambda d, op: op(d.x(d.exactly(4)), d.exactly(2), *d.xs([2], [2])))
case("ExtractGlimpse ExtractGlimpseV2")(
    lambda d, op: op(d.x(shape := d.exactly(4)), d.exactly(2), d.x([shape[0], 2]))
)
case("CropAndResize")(
    lambda d, op: op(d.x(d.exactly(4)), d.x([count := d.size(), 4]), d.indices([count]), d.exactly(2))
)


@case("ImageProjectiveTransformV2 ImageProjectiveTransformV3")
def project(d, op):
    shape, fill = d.exactly(4), [d.x([])] if op.name.endswith("3") else []
    return op(d.x(shape), d.x([d.choice([1, shape[0]]), 8]), d.exactly(2), *fill, interpolation="NEAREST")


@case("DrawBoundingBoxes DrawBoundingBoxesV2")
def draw_boxes(d, op):
    shape, colours = (
        [*d.exactly(3), d.choice([1, 3, 4])],
        [d.x([d.size(), 4])] if op.name.endswith("2") else [],
    )
    return op(d.x(shape), d.x([shape[0], d.size(), 4]), *colours)


@case(
    """NonMaxSuppression NonMaxSuppressionV2 NonMaxSuppressionV3 NonMaxSuppressionV4 NonMaxSuppressionV5
    NonMaxSuppressionWithOverlaps""",
    exact=False,
)
def suppress(d, op):
    count = d.size()
    boxes = d.x([count, count if op.name.endswith("Overlaps") else 4])
    thresholds = [0.5] * (len(op.definition.input_arg) - 3)
    return op(boxes, d.x([count]), d.size(), *thresholds, **op.having(pad_to_max_output_size=d.flag()))


@case("CombinedNonMaxSuppression")
def suppress_by_class(d, op):
    batch, count, classes = d.exactly(3)
    boxes, scores = d.x([batch, count, d.choice([1, classes]), 4]), d.x([batch, count, classes])
    return op(boxes, scores, d.size(), 3 * d.size(), 0.5, 0.0, pad_per_class=d.flag())


def pixels(d, batch=()):
    return d.x([*batch, *d.exactly(2), d.choice([1, 3])], tf.uint8)


def encoded(op=raw.EncodeJpeg):
    return op(tf.zeros([9, 8, 3], tf.uint8))


case("EncodeJpeg")(lambda d, op: op(pixels(d)))
case("EncodePng " * 2)(lambda d, op: op(pixels(d, d.batch())))
case("ExtractJpegShape")(lambda d, op: op(encoded()))
case("DecodeJpeg DecodePng", exact=False)(
    lambda d, op: op(encoded(d.choice([raw.EncodeJpeg, raw.EncodePng])), channels=d.choice([0, 1, 3, 2]))
)
case("DecodeGif", exact=False)(lambda d, op: op(d.fed(GIF, tf.string)))
case("DecodeBmp", exact=False)(lambda d, op: op(d.fed(BMP, tf.string), channels=d.choice([0, 3])))
case("DecodeImage", exact=False)(
    lambda d, op: op(d.fed(d.choice([GIF, BMP]), tf.string), expand_animations=d.flag())
)
case("DecodeAndCropJpeg")(lambda d, op: op(encoded(), [1, 2, *d.exactly(2)], channels=3))

case("EncodeWav")(lambda d, op: op(d.x(d.exactly(2)), 8000))
case("DecodeWav", exact=False)(
    lambda d, op: op(
        raw.EncodeWav(tf.zeros([9, 1]), 8000),
        desired_channels=d.choice([-1, 1, 2]),
        desired_samples=d.choice([-1, 4, 20]),
    )
)
case("AudioSpectrogram")(
    lambda d, op: op(d.x([8 * d.size(), d.size()]), window_size=d.randint(2, 17), stride=d.size())
)
case("Mfcc")(lambda d, op: op(d.x([*d.exactly(2), 129]), 16000, dct_coefficient_count=d.size()))


@case("CTCBeamSearchDecoder CTCGreedyDecoder", exact=False)
def decode_labels(d, op):
    shape = d.exactly(3)
    lengths = const([1] * shape[1]) if d.flag() else d.fed([shape[0]] * shape[1], tf.int32)
    return op(d.x(shape), lengths, **op.having(beam_width=5, top_paths=1))
