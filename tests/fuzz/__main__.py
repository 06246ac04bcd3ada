"""Fuzz one parser with atheris, under a 1 GiB cap. Findings and the growing corpus go to build/fuzz.

usage: python -m tests.fuzz TARGET [-max_total_time=300] [other flags of libFuzzer's, or a finding to replay]
"""

import importlib
import pkgutil
import sys
from pathlib import Path

import atheris


def main() -> None:
    # The package imports lazily, and only what is imported here is instrumented.
    with atheris.instrument_imports(include=["schemagraph"], exclude=["schemagraph.tables"]):
        for layer in ("symbolic", "ir", "ops", "formats", "analysis", "transform"):
            package = importlib.import_module(f"schemagraph.{layer}")
            for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
                importlib.import_module(module.name)
    from tests.fuzz.targets import TARGETS

    if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
        sys.exit(f"{__doc__}\ntargets: {', '.join(TARGETS)}")
    program, name, *flags = sys.argv
    corpus = Path("build", "fuzz", name)
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(TARGETS[name].seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)
    inputs = [str(corpus)] if all(flag.startswith("-") for flag in flags) else []
    limits = ["-rss_limit_mb=1024", "-timeout=30", f"-artifact_prefix={corpus}-"]
    atheris.Setup([program, *limits, *flags, *inputs], TARGETS[name].run)
    atheris.Fuzz()


main()
