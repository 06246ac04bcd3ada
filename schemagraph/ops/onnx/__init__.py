"""ONNX's ops, by family. `rules.py` registers them, so that reading a file need not."""
