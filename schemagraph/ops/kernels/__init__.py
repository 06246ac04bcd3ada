"""The arithmetic of each kind of op, written once for all frameworks."""
