"""Time and memory for each node, at 100,000 nodes over the same at 10,000."""

import tempfile
import tracemalloc
from collections.abc import Callable
from pathlib import Path

from measure import seconds
from verbs import python_verbs

import schemagraph as sg
from schemagraph.limits import MAX_GRAPH_DEPTH

SMALL, LARGE = 10_000, 100_000
SPEC = sg.spec(["batch", 16])


def chain(count: int) -> sg.Graph:
    @sg.program(x=SPEC)
    def net(b, x):
        for _ in range(count // 2):
            x = b.relu(x) + x
        return x

    return net


def fan_out(count: int) -> sg.Graph:
    return sg.program(x=SPEC)(lambda b, x: b.concat([b.relu(x) for _ in range(count)], axis=1))


def nesting(count: int) -> sg.Graph:
    """Branches inside branches, as deep as is allowed, with an equal share of the nodes at each depth."""

    def level(b, test, x, depth):
        for _ in range(count // (MAX_GRAPH_DEPTH + 1)):
            x = b.relu(x)
        return b.cond(test, lambda: level(b, test, x, depth - 1), lambda: b.neg(x)) if depth else x

    return sg.program(test=sg.spec([], "bool"), x=SPEC)(lambda b, test, x: level(b, test, x, MAX_GRAPH_DEPTH))


def _bytes(work: Callable[[], object]) -> tuple[int, int]:
    """What a call keeps, and its peak."""
    tracemalloc.start()
    _kept = work()
    sizes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return sizes


def _costs(build: Callable[[int], sg.Graph], count: int, scratch: Path) -> dict[str, tuple[float, float]]:
    """Seconds and bytes for each node. A verb that is given a graph has that graph's memory counted too."""
    sg.save(build(count), scratch / "model.onnx", inferred=False)
    verbs = {**python_verbs(scratch / "model.onnx", scratch), "build": lambda: build(count)}
    held = dict.fromkeys(verbs, _bytes(verbs["load"])[0]) | {"load": 0, "build": 0}
    # The small graph is done ten times over with the results kept, so that both sizes take fresh memory.
    times = range(LARGE // count)
    return {
        verb: (
            seconds(lambda w=work: [w() for _ in times], repeats=3) / LARGE,
            (held[verb] + _bytes(work)[1]) / count,
        )
        for verb, work in verbs.items()
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        for build in (chain, fan_out, nesting):
            small, large = (_costs(build, count, Path(name)) for count in (SMALL, LARGE))
            cells = [
                f"{verb} {large[verb][0] / small[verb][0]:.2f}/{large[verb][1] / small[verb][1]:.2f}"
                for verb in small
            ]
            print(f"{build.__name__:8}", *cells, sep="  ", flush=True)


if __name__ == "__main__":
    main()
