"""A model as framework-neutral layers.

`build.py` takes a `Program` through these stages: `inlining`, `decoding`, `folding`, `bypassing`,
`absorbing` and `records`.
"""
