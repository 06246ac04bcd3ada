"""Stores a small CNN as a GraphDef and as TFLite models, with their runtimes' results, for `make test`."""

from pathlib import Path

import numpy as np

from tests.layers.onnx_networks import images
from tests.runtime.keras_networks import as_graph_def, as_tflite, made, run_graph_def, run_tflite, small_cnn

FOLDER = Path(__file__).parents[1] / "recorded/small_cnn"
BATCH = 3


def main():
    network = made(small_cnn)
    image = images(BATCH, network.input_shape[1])
    graph_def, tflite = as_graph_def(network, BATCH), as_tflite(network, BATCH)
    int8 = as_tflite(network, BATCH, int8=True)
    FOLDER.mkdir(exist_ok=True)
    for name, content in ("float.pb", graph_def), ("float.tflite", tflite), ("int8.tflite", int8):
        (FOLDER / name).write_bytes(content)
    results = {"float.pb": run_graph_def(graph_def, image), "float.tflite": run_tflite(tflite, image)[0]}
    results["int8.tflite"], integers = run_tflite(int8, image)
    np.savez_compressed(FOLDER / "results.npz", image=image, **results)
    np.savez_compressed(FOLDER / "integers.npz", **integers)
    np.savez_compressed(FOLDER / "weights.npz", *network.get_weights())


if __name__ == "__main__":
    main()
