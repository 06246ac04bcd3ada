"""Inference and validation. Nothing here is particular to an op or a format."""
