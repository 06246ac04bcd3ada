"""Find blocks by name with a Model Optimizer config, extract one, and replace each by a custom op."""

import schemagraph as sg

CONFIG = """[{
  "id": "FuseGate", "match_kind": "scope", "op": "Gate", "custom_attributes": {"slope": 1.0},
  "instances": ["layer_0/gate/", "layer_1/gate/", "layer_2/gate/"],
  "inputs": [[{"node": "sigmoid$", "port": 0}, {"node": "mul$", "port": 0}]],
  "outputs": [{"node": "mul$", "port": 0}]
}]"""


@sg.program(x=sg.spec(["batch", 16]))
def net(b, x):
    for layer in range(2):
        with b.scope(f"layer_{layer}/gate"):
            x = x * b.sigmoid(x)
    return {"y": b.tanh(x)}


matches = sg.match(net, CONFIG)
print(*matches, *matches.mismatches, sep="\n")
print(sg.extract(net, matches[0]))

fused = sg.replace(net, matches)
print([node.op for node in fused.nodes], sg.infer_shapes(fused).tensors["y"])
