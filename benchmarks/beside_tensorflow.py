"""A whole `schemagraph infer` process on a 100 MB model, beside one that loads it with TensorFlow.

Needs TensorFlow: `make bench-tensorflow`.
"""

import tempfile
from pathlib import Path

from measure import CLI, process_cost

RESNET = """
import sys, keras, tensorflow as tf
from tensorflow.python.framework.convert_to_constants import convert_variables_to_constants_v2
model = keras.applications.ResNet50(weights=None)
function = tf.function(model).get_concrete_function(tf.TensorSpec([None, 224, 224, 3]))
frozen = convert_variables_to_constants_v2(function).graph.as_graph_def()
open("resnet50.pb", "wb").write(frozen.SerializeToString())
open("resnet50.tflite", "wb").write(tf.lite.TFLiteConverter.from_keras_model(model).convert())
"""
LOADERS = {
    "resnet50.pb": """
with tf.Graph().as_default():
    tf.import_graph_def(tf.compat.v1.GraphDef.FromString(open(sys.argv[1], "rb").read()))""",
    # It only maps the file and lists the stored shapes: it allocates nothing, and packs no weights.
    "resnet50.tflite": "tf.lite.Interpreter(model_path=sys.argv[1]).get_tensor_details()",
}


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        process_cost(RESNET, repeats=1, folder=Path(name))
        for file, loader in LOADERS.items():
            model = Path(name, file)
            ours = process_cost(CLI, "infer", model)
            theirs = process_cost(f"import sys, tensorflow as tf\n{loader}", model)
            print(f"{file}, {model.stat().st_size / 1e6:.0f} MB")
            print(
                f"  schemagraph {ours}\n  TensorFlow  {theirs}\n  {theirs.seconds / ours.seconds:.1f}x faster"
            )


if __name__ == "__main__":
    main()
