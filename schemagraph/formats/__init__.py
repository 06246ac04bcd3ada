"""One reader, and where it applies one writer, for each file format. No shape logic."""
