"""The signatures of ONNX's ops from `onnx.defs`, and of onnxruntime's own from its registry."""

import bisect
import re
from collections import defaultdict

import onnx
from onnxruntime.capi.onnxruntime_pybind11_state import get_all_operator_schema
from signature_table import signature_module

from schemagraph.ops.onnx.dialect.dtypes import ONNX_DTYPES
from schemagraph.ops.signature import UNBOUNDED, AttributeSpec, Parameter, Signature

WORDS = {name.lower(): ONNX_DTYPES.get(number) for name, number in onnx.TensorProto.DataType.items()}
WORDS |= {"seq": "sequence", "sparse_tensor": "sparse"}
KINDS = {"SPARSE_TENSOR": "tensor", "TYPE_PROTO": "type"}

# Early exporters wrote these, and onnxruntime checks neither their attributes nor how many ports they have.
EXPERIMENTAL = {
    "Affine", "Crop", "DynamicSlice", "ImageScaler", "ParametricSoftplus", "Scale", "ScaledTanh",
}  # fmt: skip

# onnxruntime's own ops that may have any further attribute.
OPEN_CONTRIB_OPS = {
    "BiasDropout", "BitmaskBiasDropout", "BitmaskDropout", "EPContext", "QOrderedLayerNormalization", "Snpe",
}  # fmt: skip

# onnxruntime turns a Constant into an initializer before it checks any node.
UNENFORCED = {
    "Constant": ("BAD_ATTRIBUTE", "MISSING_ATTRIBUTE", "UNKNOWN_ATTRIBUTE"),
    "LayerNormalization": ("UNKNOWN_ATTRIBUTE",),
}

# Opset 9 let these give more types, which onnxruntime lets them give before it too.
WIDENED_IN_OPSET_9 = ("Cast", "Constant")

# Deprecated at the opset that brought it in, but exporters wrote it and onnxruntime runs it.
STILL_RUN = {"GroupNormalization"}


def type_name(text: str) -> str:
    """`seq(tensor(float))` becomes `sequence(float32)`."""
    text = re.sub(r"\btensor\((\w+)\)", r"\1", text.replace(" ", ""))
    return re.sub(r"\w+", lambda word: WORDS.get(word[0]) or word[0], text)


def parameter(formal) -> Parameter:
    from_onnx = hasattr(formal, "type_str")
    variable = formal.type_str if from_onnx else formal.typeStr
    homogeneous = formal.is_homogeneous if from_onnx else formal.isHomogeneous
    variable = variable if homogeneous and "(" not in variable else ""
    return Parameter(
        formal.name, frozenset(map(type_name, formal.types)), variable, formal.option.name.lower()
    )


def attribute(spec) -> AttributeSpec:
    kind = spec.type.name.removesuffix("S")
    stored = onnx.AttributeProto.FromString(spec._default_value)
    default = onnx.helper.get_attribute_value(stored) if stored.type else None
    if isinstance(default, list):
        default = tuple(item.decode() if isinstance(item, bytes) else item for item in default)
    elif isinstance(default, bytes):
        default = default.decode()
    return AttributeSpec(KINDS.get(kind, kind.lower()), kind != spec.type.name, spec.required, default)


def signature(schema, open_attributes: bool) -> Signature:
    return Signature(
        schema.since_version,
        tuple(map(parameter, schema.inputs)),
        tuple(map(parameter, schema.outputs)),
        {name: attribute(spec) for name, spec in schema.attributes.items()},
        (schema.min_input, schema.max_input),
        (schema.min_output, schema.max_output),
        schema.deprecated and schema.name not in STILL_RUN,
        open_attributes,
        UNENFORCED.get(schema.name, ()),
    )


def runtime_signature(schema) -> Signature:
    """For an op that onnxruntime has in the default domain, at an opset where ONNX has none."""
    made = signature(schema, True)
    if schema.name not in EXPERIMENTAL:
        return made
    return made._replace(
        inputs=(*made.inputs, Parameter("ignored", arity="optional")),
        input_count=(schema.min_input, UNBOUNDED),
        output_count=(schema.min_output, UNBOUNDED),
    )


def files() -> dict[str, str]:
    standard, contrib = defaultdict(list), defaultdict(list)
    for schema in sorted(onnx.defs.get_all_schemas_with_history(), key=lambda each: each.since_version):
        standard[schema.domain, schema.name].append(signature(schema, False))
    for schema in sorted(get_all_operator_schema(), key=lambda each: each.since_version):
        if schema.domain == "com.microsoft":
            contrib[schema.domain, schema.name].append(signature(schema, schema.name in OPEN_CONTRIB_OPS))
        elif not schema.domain:
            versions = standard["", schema.name]
            if all(each.since != schema.since_version for each in versions):
                bisect.insort(versions, runtime_signature(schema), key=lambda each: each.since)
    for op in WIDENED_IN_OPSET_9:
        [outputs] = (each.outputs for each in standard["", op] if each.since == 9)
        standard["", op] = [
            each._replace(outputs=outputs) if each.since < 9 else each for each in standard["", op]
        ]
    newest = {domain: last for domain, (_, last) in sorted(onnx.defs.C.schema_version_map().items())}
    return {
        "generated/schemagraph/tables/__init__.py": "",
        "generated/schemagraph/tables/onnx.py": signature_module("onnx.defs", standard, NEWEST_OPSETS=newest),
        "generated/schemagraph/tables/onnxruntime.py": signature_module("onnxruntime's op schemas", contrib),
    }
