"""TensorFlow's op definitions, from the table that `make tensorflow-ops` takes from its registry."""

import json
from pathlib import Path

TABLE = Path(__file__).with_name("tensorflow_ops.jsonl")


def files() -> dict[str, str]:
    names: dict[str, str] = {}

    def code(value) -> str:
        """Each distinct tuple is named once, so that the module is small and imports quickly."""
        if not isinstance(value, list) or not value:
            return "()" if value == [] else repr(value)
        return names.setdefault(f"({', '.join(map(code, value))},)", f"_{len(names)}")

    rows = [
        f"    {name!r}: ({', '.join(map(code, parts))}),"
        for name, *parts in map(json.loads, TABLE.read_text().splitlines())
    ]
    lines = [
        '"""Op definitions, generated from TensorFlow\'s registry. Do not edit."""',
        "from math import inf",
        "from typing import Any",
        *(f"{name} = {text}" for text, name in names.items()),
        "OPS: dict[str, tuple[Any, Any, Any, int]] = {",
        *rows,
        "}\n",
    ]
    return {"generated/schemagraph/tables/tensorflow.py": "\n".join(lines)}
