"""Builds ONNX graphs from Python calls, and adds to existing graphs of any framework."""

from schemagraph.transform.builder.builder import Builder
from schemagraph.transform.builder.programs import program
from schemagraph.transform.builder.values import Operand, Value, spec

__all__ = ["Builder", "Operand", "Value", "program", "spec"]
