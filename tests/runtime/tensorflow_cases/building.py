"""What a case is written with. A case builds one small graph, and returns what to fetch or run of it."""

import random
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import tensorflow as tf
from tensorflow.python.framework import op_def_library, op_def_registry


class Case(NamedTuple):
    name: str
    """The op under test, or a description."""
    build: Callable
    exact: bool
    """False where a shape depends on data."""
    producer: int | None
    """The version of GraphDef, for an op that later ones lack."""
    damaged: bool
    """True to record it with each kind of damage to each of its nodes, too."""


CASES = []
VALUE_CASES = []
"""Cases for what changes an op's values but not its shapes. Each must have no foreign layer."""


def case(ops="", exact=True, producer=None, damaged=False, among=CASES):
    """Register `build(draw, op)` for each of `ops`, or `build(draw)` under its own name."""

    def register(build):
        for name in ops.split():
            among.append(
                Case(name, lambda draw, name=name: build(draw, RawOp(name)), exact, producer, damaged)
            )
        if not ops:
            among.append(Case(build.__name__, build, exact, producer, damaged))

    return register


class RawOp:
    """Adds a node. Its inputs are given by position, and its attributes by name."""

    def __init__(self, name):
        self.name = name
        self.definition = op_def_registry.get(name)

    def __call__(self, *inputs, **attributes):
        arguments = self.definition.input_arg
        inferred = {
            name for each in arguments for name in (each.type_attr, each.type_list_attr, each.number_attr)
        }
        keywords = {
            each.name: None for each in self.definition.attr if each.name not in inferred
        } | attributes
        keywords |= {each.name: x for each, x in zip(arguments, inputs, strict=True)}
        return op_def_library.apply_op(self.name, self.name.lstrip("_"), **keywords)

    def having(self, **attributes):
        """Those of `attributes` that this op has."""
        own = {each.name for each in self.definition.attr}
        return {name: value for name, value in attributes.items() if name in own}


class _RawOps:
    def __getattr__(self, name):
        return RawOp(name)


raw = _RawOps()


class Draw(random.Random):
    """Makes one graph's inputs. Their placeholders have no shape, so that only the kernels judge them."""

    def __init__(self, seed, forced=None):
        """`forced` replaces some results of `size`, by their number, and leaves all else as it was."""
        super().__init__(seed)
        self._forced = forced or {}
        self.has_empty_size = 0 in self._forced.values()
        self.sizes_drawn = 0
        self.feeds = {}
        self.meaningful = set()
        """The feeds that must have certain values, as row splits or an encoded image must."""

    def size(self):
        self.sizes_drawn += 1
        return self._forced.get(self.sizes_drawn - 1, self.randint(2, 5))

    def shape(self, low=1, high=3):
        return self.exactly(self.randint(low, max(low, high)))

    def exactly(self, rank):
        return [self.size() for _ in range(rank)]

    def batch(self):
        return self.shape(0, 2)

    def flag(self):
        return self.random() < 0.5

    def axis(self, rank):
        """Usually one that exists."""
        return self.randint(-rank, rank - 1) if rank and self.random() < 0.92 else rank + 1

    def ints(self, count, low, high):
        return [self.randint(low, high) for _ in range(count)]

    def stretchable(self, shape):
        return [1 if self.random() < 0.3 else size for size in shape[self.randint(0, len(shape)) :]]

    def x(self, shape=None, dtype=tf.float32, low=1, high=3):
        """An input whose values do not matter."""
        shape = self.shape(0) if shape is None else shape
        return self._placeholder(np.random.default_rng(0).uniform(low, high, shape), dtype)

    def xs(self, *shapes):
        return [self.x(shape) for shape in shapes]

    def indices(self, shape, dtype=tf.int32):
        """Zeros, which are in range of any axis that is not empty."""
        return self._placeholder(np.zeros(shape), dtype)

    def fed(self, values, dtype=tf.float32):
        """An input whose values matter."""
        placeholder = self._placeholder(np.asarray(values), dtype)
        self.meaningful.add(placeholder.name)
        return placeholder

    def _placeholder(self, array, dtype):
        with tf.control_dependencies(None):  # What a fed node waits for is ignored.
            placeholder = tf.compat.v1.placeholder(dtype, name="x")
        self.feeds[placeholder.name] = array.astype(bytes if dtype == tf.string else dtype.as_numpy_dtype)
        return placeholder


def const(values, dtype=tf.int32):
    return tf.constant(values, dtype)


def after(*earlier):
    """The nodes that are made inside this context wait for `earlier`."""
    return tf.control_dependencies(tf.nest.flatten(earlier))
