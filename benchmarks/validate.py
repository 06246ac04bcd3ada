"""What `validate` costs beside `infer_shapes`, on the same loaded graphs."""

import tempfile
from pathlib import Path

from measure import seconds
from models import encoder, irregular, residual_network

import schemagraph as sg


def main() -> None:
    for make in (encoder, residual_network, irregular):
        with tempfile.TemporaryDirectory() as name:
            graph = sg.load(make().write(Path(name, "model.onnx"), "external"))
        sg.validate(graph).raise_for_errors()
        inferring, validating = (seconds(verb, graph, repeats=30) for verb in (sg.infer_shapes, sg.validate))
        print(
            f"  {make.__name__:17} {len(graph.nodes):6,} nodes  infer_shapes {inferring * 1e3:5.1f} ms  "
            f"validate {validating * 1e3:5.1f} ms  {validating / inferring:.2f}x"
        )


if __name__ == "__main__":
    main()
