"""Each verb through Python, the CLI and gRPC. The CLI's time is a whole process's, loading included."""

import json
import re
import tempfile
from collections.abc import Callable
from pathlib import Path

from measure import CLI, process_cost, seconds, title
from service import serving

import schemagraph as sg
from schemagraph.transform.matching.patterns import op, tensor


def python_verbs(path: Path, scratch: Path) -> dict[str, Callable[[], object]]:
    """Each verb that applies to a model, ready to call."""
    graph = sg.load(path)
    result, (info, sizes, activation) = sg.infer_shapes(graph), _requests(graph)
    return {
        "load": lambda: sg.load(path),
        "infer": lambda: sg.infer_shapes(graph),
        "validate": lambda: sg.validate(graph),
        "bind": lambda: result.bind(sizes),
        "layers": lambda: sg.layers(graph),
        "match": lambda: sg.match(
            graph, op(activation.op, *(tensor(f"x{at}") for at, _ in enumerate(activation.inputs)))
        ),
        "cut": lambda: sg.cut(graph, info),
        "save": lambda: sg.save(graph, scratch / "out.sgpb", weights=False),
    }


def _requests(graph: sg.Graph) -> tuple[sg.InfoDef, dict[str, int], sg.Node]:
    """A cut at the middle, a size for each symbol, and a node to match the like of."""
    middle = next(node for node in graph.nodes[len(graph.nodes) // 2 :] if node.inputs)
    sizes = {symbol.name: 64 for symbol in sg.infer_shapes(graph).symbols if not symbol.node_id}
    return sg.InfoDef.of(outputs=middle.outputs[:1], framework=graph.framework), sizes, middle


def _cli_verbs(path: Path, scratch: Path) -> dict[str, list[object]]:
    _, sizes, middle = _requests(sg.load(path))
    (scratch / "cut.info").write_text(f"output {{ name: {json.dumps(middle.outputs[0])} }}")
    rule = {"id": "middle", "match_kind": "scope", "instances": [re.escape(middle.id)]}
    (scratch / "match.json").write_text(json.dumps([rule]))
    return {
        "load": ["inspect", path],
        "infer": ["infer", path],
        "validate": ["validate", path],
        "bind": ["infer", path, *(f"--dim={name}={size}" for name, size in sizes.items())],
        "layers": ["layers", path],
        "match": ["match", path, "--config", scratch / "match.json"],
        "cut": ["inspect", path, "--info", scratch / "cut.info"],
        "save": ["convert", path, scratch / "out.sgpb", "--no-weights"],
    }


def _grpc_verbs(client: sg.Client, path: Path, scratch: Path) -> dict[str, Callable[[], object]]:
    graph = sg.load(path)
    remote, (info, sizes, _) = client.load(graph), _requests(graph)
    config = (scratch / "match.json").read_text()
    return {
        "load": lambda: client.load(graph),
        "infer": lambda: client.infer_shapes(remote),
        "validate": lambda: client.validate(remote),
        "bind": lambda: client.infer_shapes(remote, sizes, outputs_only=True),
        "layers": lambda: client.layers(remote.handle),  # Given `remote`, the client would make them.
        "match": lambda: client.match(remote, config),
        "cut": lambda: client.load(graph, info),
        "save": lambda: client.save(remote, scratch / "out.sgpb", weights=False),
    }


def compare(models: list[Path]) -> None:
    title("Each verb, in milliseconds. gRPC is by handle, but for load and cut, which send the graph")
    with tempfile.TemporaryDirectory() as name, serving(1) as server, sg.connect(server.address) as client:
        scratch = Path(name)
        for path in models:
            rows = {
                "Python": {verb: seconds(work) for verb, work in python_verbs(path, scratch).items()},
                "CLI": {
                    verb: process_cost(CLI, *words).seconds
                    for verb, words in _cli_verbs(path, scratch).items()
                },
                "gRPC": {verb: seconds(work) for verb, work in _grpc_verbs(client, path, scratch).items()},
            }
            label = f"{path.name[:22]}, {len(sg.load(path).nodes):,} nodes"
            print(f"{label:38}" + "".join(f"{verb:>9}" for verb in rows["Python"]))
            for interface, times in rows.items():
                print(
                    f"  {interface:36}" + "".join(f"{each * 1e3:9.2f}" for each in times.values()), flush=True
                )
            print(f"  bind is {rows['Python']['infer'] / rows['Python']['bind']:.0f}x faster than inferring")
