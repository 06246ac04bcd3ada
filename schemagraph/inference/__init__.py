"""The shape inference pass, and the analysed graph that it produces."""
