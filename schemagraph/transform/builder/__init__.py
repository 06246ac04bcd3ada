"""Builds ONNX graphs from Python calls, and adds to existing graphs of any framework."""

from schemagraph.transform.builder.onnx.builder import Builder
from schemagraph.transform.builder.onnx.programs import program
from schemagraph.transform.builder.values import Operand, Value, spec

__all__ = ["Builder", "Operand", "Value", "program", "spec"]
