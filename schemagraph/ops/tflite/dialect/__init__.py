"""What is particular to TFLite and is not about one op. Each module is imported on first use."""
