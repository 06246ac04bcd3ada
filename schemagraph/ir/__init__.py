"""The in-memory form of the schemas: immutable models, and the codec between them and the messages."""
