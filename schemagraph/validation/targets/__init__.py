"""Target profiles: what a device can run, and how much of a model fits it."""
