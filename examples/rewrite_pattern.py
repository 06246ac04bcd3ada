"""Find a structure whatever its nodes are called, rebuild it, and splice a graph onto the end."""

import schemagraph as sg
from schemagraph.transform.matching.patterns import op, tensor


@sg.program(x=sg.spec(["batch", 16]))
def net(b, x):
    return {"y": b.tanh(b.softplus(x)) * x + 1}


@sg.program(scores=sg.spec(["n", 16]))
def decide(b, scores):
    return {"label": b.arg_max(scores, axis=1, keepdims=False)}


x = tensor("x")
mish = x * op("Tanh", op("Softplus", x))

fused = sg.replace(net, sg.match(net, mish), lambda b, match, x: b.mish(x))
print([node.op for node in fused.nodes], net.opsets, "->", fused.opsets)

joined = sg.splice(fused, decide, prefix="decide", inputs={"scores": "y"})
print(sg.infer_shapes(joined).tensors["decide/label"])
