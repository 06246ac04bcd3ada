"""What we say about a model: its summary, its layers, a diff, a drawing, and where a dim comes from."""
