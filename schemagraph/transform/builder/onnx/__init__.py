"""The part of the builder that writes ONNX's ops: methods, control flow and functions."""
