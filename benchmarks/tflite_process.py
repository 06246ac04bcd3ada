"""A whole `schemagraph infer` process on a 100 MB TFLite file, beside one that loads it with TensorFlow.

Needs TensorFlow: `make bench-tensorflow`.
"""

import importlib.util
import tempfile
from pathlib import Path

from tensorflow_process import compare, cost_of

MAKE_MODEL = """
import sys, keras, tensorflow as tf
model = keras.applications.ResNet50(weights=None)
open(sys.argv[1], "wb").write(tf.lite.TFLiteConverter.from_keras_model(model).convert())
"""
# It only maps the file and lists the stored shapes: it allocates nothing, and packs no weights.
LOAD_WITH_TENSORFLOW = """
import sys, tensorflow as tf
tf.lite.Interpreter(model_path=sys.argv[1]).get_tensor_details()
"""


def main() -> None:
    if importlib.util.find_spec("tensorflow") is None:
        print("TensorFlow is not installed: run `make bench-tensorflow`")
        return
    with tempfile.TemporaryDirectory() as folder:
        model = Path(folder, "resnet50.tflite")
        cost_of(MAKE_MODEL, model)
        compare("TFLite ResNet-50", model, LOAD_WITH_TENSORFLOW)


if __name__ == "__main__":
    main()
