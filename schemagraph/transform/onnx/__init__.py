"""The changes that only ONNX graphs take: raising the opset, and annotating for a save."""
