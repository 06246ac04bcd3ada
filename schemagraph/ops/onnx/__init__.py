"""ONNX's ops. Importing this package registers their signatures and every module's rules."""

import importlib
import pkgutil

from schemagraph.ir.errors import Framework
from schemagraph.ops.registry import declare
from schemagraph.tables import onnx, onnxruntime

declare(Framework.ONNX, onnx.SIGNATURES, onnx.NEWEST_OPSETS)
declare(Framework.ONNX, onnxruntime.SIGNATURES)

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
