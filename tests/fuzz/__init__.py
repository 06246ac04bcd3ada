"""Fuzzing of the parsers. `make fuzz` runs them under atheris, and test_targets.py without it."""
