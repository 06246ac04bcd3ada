"""TFLite's enums and tables, from the list that `make tflite-schema` takes from LiteRT."""

import json
from pathlib import Path

TABLE = Path(__file__).with_name("tflite_schema.jsonl")


def files() -> dict[str, str]:
    rows = list(map(json.loads, TABLE.read_text().splitlines()))
    lines = [
        '"""TFLite\'s FlatBuffers schema, generated from LiteRT\'s bindings. Do not edit."""',
        "ENUMS: dict[str, tuple[str, ...]] = {",
        *(f"    {name!r}: {tuple(members)}," for kind, name, members in rows if kind == "enum"),
        "}",
        "TABLES: dict[str, tuple[tuple[str, int, str, float], ...]] = {",
        *(f"    {name!r}: {tuple(map(tuple, fields))}," for kind, name, fields in rows if kind == "table"),
        "}\n",
    ]
    return {"generated/schemagraph/tables/tflite.py": "\n".join(lines)}
