"""What is particular to ONNX and is not about one op. Each module is imported on first use."""
