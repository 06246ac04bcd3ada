"""ONNX's ops. Importing this package registers their signatures and every module's rules."""

import importlib
import pkgutil

from schemagraph.ir.errors import Framework
from schemagraph.ops.registry import declare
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

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
