"""Write tensorflow_ops.jsonl from the op registry of the TensorFlow that is installed.

Each line is `[name, inputs, outputs, attributes, removed_in]`: see `ops.tensorflow.definitions`.
"""

import json
import re
from pathlib import Path

import tensorflow as tf
from tensorflow.core.framework import op_def_pb2
from tensorflow.python.client import pywrap_tf_session

from schemagraph.formats.tensorflow.attributes import read_attribute
from schemagraph.formats.tensorflow.tensors import dtype_of
from schemagraph.wire.tensorflow_pb2 import TfAttribute, TfValue

TABLE = Path(__file__).with_name("tensorflow_ops.jsonl")

# Ops for input pipelines, training and clusters. They are read like custom ops.
LEFT_OUT = re.compile(
    r"TPU|Dataset|Iterator|BoostedTrees|Collective|Nccl|Accumulator|Apply|Queue|Stage|Reader|Summary"
    r"|feed|Barrier|Debug|Sdca|Xla|Grad(V\d)?$"
)
# Keras, optimisers and converters write these, though `tf.raw_ops` lacks them.
INTERNAL = {
    "HostConst", "XlaCallModule", "XlaDynamicSlice", "XlaDynamicUpdateSlice", "_FusedBatchNormEx",
    "_FusedConv2D", "_FusedConv3D", "_FusedDepthwiseConv2dNative", "_FusedMatMul", "_SwitchN",
}  # fmt: skip
KINDS = {"type": "dtype", "func": "function"}


def value_of(message):
    entry = TfAttribute(value=TfValue.FromString(message.SerializeToString()))
    attribute = read_attribute(entry, source=None)
    return None if attribute.tensors else attribute.value


def argument(arg):
    return [arg.name, arg.type_attr or arg.type_list_attr, dtype_of(arg.type), arg.number_attr, arg.is_ref]


def attribute(spec):
    kind = spec.type.removeprefix("list(").removesuffix(")")
    return [
        spec.name,
        KINDS.get(kind, kind),
        kind != spec.type,
        not spec.HasField("default_value"),
        value_of(spec.default_value),
        value_of(spec.allowed_values),
        spec.minimum if spec.has_minimum else None,
    ]


def row(op):
    arguments = [[*map(argument, each)] for each in (op.input_arg, op.output_arg)]
    return [op.name, *arguments, [*map(attribute, op.attr)], op.deprecation.version]


def is_listed(op):
    """Freezing a graph can leave an optimiser's ops without their variables, so those are listed too."""
    changes_variable = op.name.startswith(("Apply", "SparseApply"))
    is_public = hasattr(tf.raw_ops, op.name)
    return op.name in INTERNAL or (is_public and (changes_variable or not LEFT_OUT.search(op.name)))


def main() -> None:
    registry = op_def_pb2.OpList.FromString(
        pywrap_tf_session.TF_GetBuffer(pywrap_tf_session.TF_GetAllOpList())
    )
    rows = [row(op) for op in sorted(registry.op, key=lambda op: op.name) if is_listed(op)]
    TABLE.write_text("".join(json.dumps(each, separators=(",", ":")) + "\n" for each in rows))


if __name__ == "__main__":
    main()
