"""What is particular to TensorFlow and is not about one op. Each module is imported on first use."""
