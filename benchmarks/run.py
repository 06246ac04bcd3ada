"""Run the benchmarks. With a folder, time the models in it in place of the made ones."""

import argparse
import sys
from pathlib import Path

import cut
import models
import peers
import scaling
import service
import transform
import validate
import verbs
from measure import machine, title

import schemagraph as sg

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "build/bench"
PARTS = ("peers", "weights", "processes", "verbs", "scaling", "validate", "transform", "cut", "service")


def other_formats() -> list[Path]:
    sys.path.append(str(ROOT))
    from tests.tflite_models import conv_network

    sg.save(sg.load(models.frozen_graph_text().encode()), WORK / "frozen.pb")
    (WORK / "small.tflite").write_bytes(conv_network())
    return [WORK / "frozen.pb", WORK / "small.tflite"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", type=Path, metavar="FOLDER")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    arguments = parser.parse_args()
    WORK.mkdir(parents=True, exist_ok=True)
    print(machine())
    tiny = models.irregular(2).write(WORK / "tiny.onnx", "inline")
    if arguments.models:
        found = [Path(path).resolve() for path in sg.find_models(arguments.models)]
        peers.compare(
            f"The ONNX models in {arguments.models}", tiny, [p for p in found if p.suffix == ".onnx"]
        )
        verbs.compare(found)
        return
    light = [
        models.encoder().write(WORK / "bert.onnx"),
        models.encoder(96).write(WORK / "96-layers.onnx"),
        models.residual_network().write(WORK / "resnet.onnx"),
        models.irregular().write(WORK / "no-repeats.onnx"),
    ]
    table = {}
    if "peers" in arguments.only:
        table |= peers.compare("Without weights", tiny, light)
    if {"weights", "processes"} & set(arguments.only):
        heavy = [
            *filter(None, [models.minilm(WORK)]),
            models.encoder().write(WORK / "bert-430MB.onnx", "inline"),
        ]
    if "weights" in arguments.only:
        table |= peers.compare("With weights in the file", tiny, heavy)
        large = models.encoder(24, 2048)
        pair = [large.write(WORK / f"5GB-{weights}.onnx", weights) for weights in ("external", "absent")]
        peers.compare("With 5 GB of external weights, and without", tiny, pair)
    if table:
        (WORK / "benchmarks.svg").write_text(peers.chart(table))
    if "processes" in arguments.only:
        peers.whole_processes([tiny, light[0], *heavy])
    if "verbs" in arguments.only:
        verbs.compare([light[0], light[3], *other_formats()])
    for module in (scaling, validate, transform, cut, service):
        if module.__name__ in arguments.only:
            title(module.__doc__.splitlines()[0])
            module.main()


if __name__ == "__main__":
    main()
