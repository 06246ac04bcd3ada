"""Importing this module registers the signatures and rules of all ONNX's ops."""

from schemagraph.ir.errors import Framework
from schemagraph.ops.registry import declare, import_rules
from schemagraph.tables import onnx, onnxruntime

_IMPLIED_VERSIONS = {
    **onnx.NEWEST_OPSETS,
    "com.microsoft": 1,
    "com.microsoft.experimental": 1,
    "com.microsoft.nchwc": 1,
    "com.ms.internal.nhwc": onnx.NEWEST_OPSETS[""],
    "org.pytorch.aten": 1,
}

declare(Framework.ONNX, onnx.SIGNATURES, onnx.NEWEST_OPSETS)
declare(Framework.ONNX, onnxruntime.SIGNATURES, implied_versions=_IMPLIED_VERSIONS)

import_rules(__package__)
