"""Write generated/ from the schemas and the frameworks' op definitions, or check that it is current.

Each `generate_*.py` beside this file has a `files()` that gives contents by path from the project's root.
"""

import argparse
import importlib
import sys
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parent
ROOT = SCRIPTS.parent


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")
    parser.add_argument("only", nargs="*", help="generators to run, such as `protos`; by default all")
    arguments = parser.parse_args()
    # The others import the package, which needs the messages.
    found = sorted(path.stem.removeprefix("generate_") for path in SCRIPTS.glob("generate_*.py"))
    stale, wanted = [], set()
    for name in arguments.only or sorted(found, key=lambda name: name != "protos"):
        for relative, content in importlib.import_module(f"generate_{name}").files().items():
            path = ROOT / relative
            wanted.add(path)
            if path.exists() and path.read_text() == content:
                continue
            stale.append(path)
            if not arguments.check:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(content)
    if not arguments.only:
        for path in (ROOT / "generated").rglob("*.*"):
            if path not in wanted and "__pycache__" not in path.parts:
                stale.append(path)
                if not arguments.check:
                    path.unlink()
    for path in stale:
        print(f"{'stale' if arguments.check else 'updated'}: {path.relative_to(ROOT)}")
    return int(arguments.check and bool(stale))


if __name__ == "__main__":
    sys.exit(main())
