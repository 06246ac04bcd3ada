"""Fuzzing of the parsers. `make fuzz` runs them under atheris, and tests/test_fuzz.py without it."""
