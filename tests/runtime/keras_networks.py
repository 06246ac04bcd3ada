"""Keras networks with random weights, as frozen GraphDefs and as TFLite models, and their runtimes."""

import keras
import numpy as np
import tensorflow as tf
from ai_edge_litert.interpreter import Interpreter, OpResolverType
from keras import layers
from tensorflow.python.framework.convert_to_constants import convert_variables_to_constants_v2

from tests.layers import twins
from tests.layers.onnx_networks import images
from tests.runtime.tensorflow_oracle import v1

SIZE = 64
_CLASSIFIER = {"weights": None, "input_shape": (SIZE, SIZE, 3), "classes": 100, "classifier_activation": None}


def resnet():
    return keras.applications.ResNet50(**_CLASSIFIER)


def mobilenet():
    return keras.applications.MobileNetV2(**_CLASSIFIER)


def unet():
    """It goes up in each of the three usual ways: transposed convolution, nearest and bilinear."""

    def block(x, channels):
        for _ in range(2):
            x = layers.ReLU()(layers.BatchNormalization()(layers.Conv2D(channels, 3, padding="same")(x)))
        return x

    x = image = keras.Input((SIZE, SIZE, 3))
    skips = []
    for level in range(3):
        skips.append(block(x, 16 << level))
        x = layers.MaxPooling2D()(skips[-1])
    x = block(x, 128)
    ups = (
        layers.Conv2DTranspose(64, 3, 2, "same"),
        layers.UpSampling2D(),
        layers.UpSampling2D(2, None, "bilinear"),
    )
    for skip, up in zip(reversed(skips), ups):
        x = block(layers.Concatenate()([skip, up(x)]), skip.shape[-1])
    return keras.Model(image, layers.Conv2D(2, 1, activation="sigmoid")(x))


def small_cnn():
    """The network that `tests.layers.twins` also has in ONNX."""
    image = keras.Input((twins.SIZE, twins.SIZE, 3))
    x = layers.Conv2D(4, 3, 2, "same", activation="relu")(image)
    x = layers.Conv2D(4, 3, activation="relu6")(layers.ZeroPadding2D(((2, 0), (1, 1)))(x))
    y = layers.DepthwiseConv2D(3, padding="same", activation="relu6")(x)
    y = layers.Conv2D(4, 3, padding="same", dilation_rate=2)(y)
    x = layers.MaxPooling2D(3, 2, "same")(layers.ReLU()(layers.Add()([x, y])))
    x = layers.Dense(6, activation="relu")(layers.GlobalAveragePooling2D()(x))
    return keras.Model(image, layers.Softmax()(layers.Dense(5)(x)))


def made(build):
    """A network with random biases and scales, whose batch norms have the statistics of some images."""
    keras.utils.set_random_seed(0)
    network, random = build(), np.random.default_rng(0)
    for weight in network.weights:
        if weight.name in ("bias", "beta"):
            weight.assign(random.normal(0.3, 0.2, weight.shape))
        elif weight.name == "gamma":
            weight.assign(random.uniform(0.2, 0.6, weight.shape))
        elif weight.name == "kernel":
            weight.assign(2 * weight)
    for layer in network.layers:
        if isinstance(layer, layers.BatchNormalization):
            layer.momentum = 0.0
    network(images(16, network.input_shape[1], seed=3), training=True)
    return network


def _frozen_function(network, batch):
    spec = tf.TensorSpec([batch, *network.input_shape[1:]], name="image")
    return convert_variables_to_constants_v2(tf.function(network).get_concrete_function(spec))


def as_graph_def(network, batch=None):
    return _frozen_function(network, batch).graph.as_graph_def().SerializeToString(deterministic=True)


def as_tflite(network, batch, int8=False):
    converter = tf.lite.TFLiteConverter.from_concrete_functions([_frozen_function(network, batch)])
    if int8:
        converter.optimizations = [tf.lite.Optimize.DEFAULT]
        converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS_INT8]
        size = network.input_shape[1]
        converter.representative_dataset = lambda: ([images(batch, size, seed)] for seed in range(1, 5))
    return converter.convert()


def run_graph_def(content, image):
    with tf.Graph().as_default(), v1.Session() as session:
        v1.import_graph_def(v1.GraphDef.FromString(content), name="")
        return session.run("Identity:0", {"image:0": image})


def run_tflite(content, image, reference=False):
    """The output, and the int8 results by name, from LiteRT's optimised or reference kernels."""
    kernels = OpResolverType.BUILTIN_REF if reference else OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
    interpreter = Interpreter(
        model_content=content,
        experimental_op_resolver_type=kernels,
        experimental_preserve_all_tensors=True,
    )
    interpreter.allocate_tensors()
    interpreter.set_tensor(interpreter.get_input_details()[0]["index"], image)
    interpreter.invoke()
    results = {index for op in interpreter._get_ops_details() for index in op["outputs"]}
    integers = {
        each["name"]: interpreter.get_tensor(each["index"])
        for each in interpreter.get_tensor_details()
        if each["index"] in results and each["dtype"] is np.int8
    }
    return interpreter.get_tensor(interpreter.get_output_details()[0]["index"]), integers
