"""Build a small convolutional network, with its shapes known at every step, and write it as ONNX."""

import numpy as np

import schemagraph as sg

random = np.random.default_rng(0)


@sg.program(image=sg.spec(["batch", 3, "height", "width"], "float32"))
def classifier(b, image):
    with b.scope("stem"):
        features = b.relu(b.conv(image, random.normal(size=(8, 3, 3, 3)), strides=[2, 2]))
    print("features:", features.shape)
    pooled = b.reshape(b.global_average_pool(features), [b.dim(image, 0), 8])
    return {"scores": b.softmax(pooled @ random.normal(size=(8, 10)))}


print(classifier, classifier.opsets)
sg.save(classifier, "classifier.onnx")
