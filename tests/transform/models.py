"""Small graphs and configs for matching and rewriting."""

import numpy as np

import schemagraph as sg


def blocks():
    """Two gates in a row, then a head."""

    @sg.program(x=sg.spec(["n", 4]), opset=13)
    def net(b, x):
        for name in ("one", "two"):
            with b.scope(name):
                x = x * b.sigmoid(x)
        with b.scope("head"):
            x = x @ np.arange(8).reshape(4, 2) + np.array([1, 2])
        return b.softmax(x)

    return net


def gelu(b, x):
    return x * (b.erf(x / np.sqrt(2)) + 1) * 0.5


def layer_norm(b, x, axis=-1, bias=(0.1, 0.2, 0.3, 0.4)):
    centred = x - b.reduce_mean(x, axes=[axis])
    scaled = centred / b.sqrt(b.reduce_mean(centred**2.0, axes=[axis]) + 1e-3) * [1, 2, 3, 4]
    return scaled if bias is None else scaled + bias


def scope(*instances, **more):
    return {"id": "Scope", "match_kind": "scope", "instances": instances, **more}


def points(starts, ends, **more):
    return {
        "id": "Points",
        "match_kind": "points",
        "instances": {"start_points": starts, "end_points": ends},
        **more,
    }
