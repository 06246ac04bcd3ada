"""Write tflite_schema.jsonl from the FlatBuffers bindings of the LiteRT that is installed.

Each line is `["enum", name, members]`, with the members in order of value, or `["table", name, fields]`, with
each field as `[name, slot, type, default]`. A union is listed as the enum of its tables' names.
"""

import ast
import inspect
import json
import re
from pathlib import Path

from ai_edge_litert import schema_py_generated as bindings

TABLE = Path(__file__).with_name("tflite_schema.jsonl")


def members(enum):
    values = {name: value for name, value in vars(enum).items() if not name.startswith("_")}
    if list(values.values()) != list(range(len(values))):
        raise ValueError(f"the members of {enum.__name__} are not numbered from 0")
    return list(values)


def fields(table):
    """The bindings have a function `<Table>Add<Field>` for each field that is not deprecated."""
    prefix = f"{table.__name__}Add"
    names = [name.removeprefix(prefix) for name in vars(bindings) if name.startswith(prefix)]
    return [field(getattr(table, name)) for name in names]


def field(accessor):
    """The bindings hold no description of a field, so it is taken from the source of its accessor."""
    source = inspect.getsource(accessor)
    name = re.sub("(?<=.)([A-Z])", r"_\1", accessor.__name__).lower()
    slot = (int(re.search(r"_tab\.Offset\((\d+)\)", source)[1]) - 4) // 2
    scalar = re.search(r"_tab\.Get\(flatbuffers\.number_types\.(\w+)Flags", source)
    type_ = scalar[1].lower() if scalar else "string" if "_tab.String(" in source else "table"
    if "_tab.Vector(" in source:
        return [name, slot, f"[{type_}]", 0]
    return [name, slot, type_, ast.literal_eval(source.rpartition("return ")[2]) if scalar else 0]


def rows():
    for name, definition in sorted(vars(bindings).items()):
        if hasattr(definition, "GetRootAs"):
            yield ["table", name, fields(definition)]
        elif isinstance(definition, type) and not hasattr(definition, "Pack"):  # Those mirror the tables.
            yield ["enum", name, members(definition)]


def main() -> None:
    TABLE.write_text("".join(json.dumps(each, separators=(",", ":")) + "\n" for each in rows()))


if __name__ == "__main__":
    main()
