"""The message classes, the service's stubs and their type stubs, by grpcio-tools."""

import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

PROTOS = Path(__file__).resolve().parent.parent / "protos"


def files() -> dict[str, str]:
    schemas = sorted(path.relative_to(PROTOS) for path in PROTOS.rglob("*.proto"))
    services = [schema for schema in schemas if "\nservice " in (PROTOS / schema).read_text()]
    typed_stubs = Path(sysconfig.get_path("scripts"), "protoc-gen-mypy_grpc")
    with tempfile.TemporaryDirectory() as out:
        protoc = [sys.executable, "-m", "grpc_tools.protoc", "-I."]
        subprocess.run([*protoc, f"--python_out={out}", f"--pyi_out={out}", *schemas], cwd=PROTOS, check=True)
        if services:
            options = [f"--grpc_python_out={out}", f"--plugin={typed_stubs}", f"--mypy_grpc_out=quiet:{out}"]
            subprocess.run([*protoc, *options, *services], cwd=PROTOS, check=True)
        written = {path.relative_to(out): path.read_text() for path in Path(out).rglob("*.py*")}
    written |= {schema.parent / "__init__.py": "" for schema in schemas}
    # The public schemas ship inside the package.
    written |= {schema: (PROTOS / schema).read_text() for schema in schemas if schema.parent.name == "v1"}
    return {f"generated/{path}": content for path, content in written.items()}
