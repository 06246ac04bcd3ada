"""Finds every fault in a model, in general or for a target."""
