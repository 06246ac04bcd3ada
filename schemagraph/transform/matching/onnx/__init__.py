"""The rules whose replacements are ONNX ops."""
