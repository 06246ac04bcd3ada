"""Records what TensorFlow does with each case, and with every small change to the shapes of its inputs.

Usage: python -m tests.runtime.record_tensorflow

A refusal is recorded only if the graph and the shapes alone bring it about. Missing kernels are left out.
"""

import itertools
import multiprocessing
import os
import random
import re
import resource
import tempfile
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import NamedTuple

# oneDNN's kernels replace TensorFlow's own on some processors only, so the record would depend on the machine.
os.environ.update(TF_ENABLE_ONEDNN_OPTS="0", TF_CPP_MIN_LOG_LEVEL="3")

import numpy as np
import tensorflow as tf
from tensorflow.python.framework.meta_graph import strip_graph_default_valued_attrs

from tests.recorded.records import Record, write_records
from tests.runtime.tensorflow_cases import CASES, Draw
from tests.runtime.tensorflow_damage import DAMAGE
from tests.runtime.tensorflow_oracle import session_for, v1

CONFIGURATIONS = 3

_NO_KERNEL = re.compile(r"No OpKernel|No registered|only supports? NHWC|not (yet )?supported", re.IGNORECASE)


class Trial(NamedTuple):
    """A graph, and how to run it."""

    graph: v1.GraphDef
    feeds: dict
    fetches: list
    """The names of tensors, and of nodes that have no outputs."""

    def edited(self, name, edit):
        """With `edit(node)` applied to a copy of one node."""
        graph = v1.GraphDef()
        graph.CopyFrom(self.graph)
        edit(next(node for node in graph.node if node.name == name.partition(":")[0]))
        return self._replace(graph=graph)

    def feeding(self, name, array):
        return self._replace(feeds=self.feeds | {name: array})


class Outcome(NamedTuple):
    stage: str
    """`ran`, `no kernel`, or where it was refused: `import` or `run`."""
    outputs: dict | None = None
    message: str = ""


def _run(trial):
    try:
        session = session_for(trial.graph)
    except (ValueError, tf.errors.OpError) as error:
        return Outcome("import", message=str(error))
    with session, session.graph.as_default():
        fetched = list(map(session.graph.as_graph_element, trial.fetches))
        tensors = [each for each in fetched if isinstance(each, tf.Tensor)]
        with tf.control_dependencies(fetched):  # A variable is measured after whatever assigns to it.
            shapes = [tf.raw_ops.Shape(input=each) for each in tensors]  # A handle itself cannot be fetched.
            done = tf.no_op()
        try:
            shapes, _ = session.run([shapes, done], trial.feeds)
        except tf.errors.OpError as error:
            message = error.__context__.message  # The kernel's own, without Python's traceback.
            is_missing = isinstance(error, tf.errors.UnimplementedError) or _NO_KERNEL.search(message)
            return Outcome("no kernel" if is_missing else "run", message=message)
    return Outcome(
        "ran", {x.name: (x.dtype.base_dtype.name, shape.tolist()) for x, shape in zip(tensors, shapes)}
    )


def _prepare_process(folder):
    os.chdir(folder)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


class Runtime:
    """Runs trials in another process, since some bad inputs abort it."""

    def __init__(self):
        self._context = multiprocessing.get_context("forkserver")
        self._context.set_forkserver_preload(["tests.runtime.record_tensorflow"])
        self._folder = tempfile.TemporaryDirectory()
        self._start()

    def _start(self):
        self._pool = ProcessPoolExecutor(1, self._context, _prepare_process, [self._folder.name])

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._pool.shutdown()
        self._folder.cleanup()

    def run(self, trial, how=_run):
        for _ in range(2):  # An earlier trial may have damaged the process's memory.
            try:
                return self._pool.submit(how, trial).result()
            except BrokenProcessPool:
                self._start()
        return Outcome("run", message="the process aborts")


def built(case, draw):
    """None if TensorFlow's Python API refuses to build the graph."""
    with tf.Graph().as_default() as graph:
        if case.producer:
            tf.import_graph_def(v1.GraphDef(versions={"producer": case.producer}))
        try:
            fetches = [each.name for each in tf.nest.flatten(case.build(draw))]
        except ValueError:
            return None
    exported = v1.MetaGraphDef(graph_def=graph.as_graph_def())
    strip_graph_default_valued_attrs(exported)  # That keeps the record small, and tests our defaults.
    return Trial(exported.graph_def, draw.feeds, fetches)


def _reshaped(array, chooser):
    """`array` with each axis longer by one and cut to one, and with an axis more and an axis fewer."""
    if not array.size:
        return
    for axis, size in enumerate(array.shape):
        yield array.take([*range(size), size - 1], axis)
        if size > 1:
            yield array.take([0], axis)
    yield np.expand_dims(array, chooser.choice([0, -1]))
    yield (
        np.asarray(array.take(0, chooser.choice([0, -1])), array.dtype)
        if array.ndim
        else np.stack([array] * 2)
    )


def _with_constant(trial, name, array):
    def edit(node):
        node.attr["value"].tensor.CopyFrom(tf.make_tensor_proto(array, node.attr["dtype"].type))

    return trial.edited(name, edit)


def _with_placeholder(trial, name, array):
    def edit(node):
        node.op = "Placeholder"
        del node.attr["value"]

    return trial.edited(name, edit).feeding(f"{name}:0", array)


def _with_static_shapes(trial):
    for name, array in trial.feeds.items():
        shape = tf.TensorShape(array.shape).as_proto()
        trial = trial.edited(name, lambda node, shape=shape: node.attr["shape"].shape.CopyFrom(shape))
    return trial


def _is_window_too_large(trial, outputs):
    """That is an error to us, though some kernels give an empty result."""
    paddings = {node.attr["padding"].s for node in trial.graph.node if "padding" in node.attr}
    return bool(paddings - {b"SAME"}) and any(0 in shape[1:-1] for _, shape in outputs.values())


class Recorder:
    """Makes the records of one case."""

    def __init__(self, runtime, case):
        self._runtime, self._case, self._records = runtime, case, {}

    def record(self, configurations):
        """Goes on until that many configurations have run. The first of every three is perturbed as well."""
        ran, occurrence = 0, [each for each in CASES if each.name == self._case.name].index(self._case)
        for attempt in range(10 * configurations):
            seed = f"{self._case.name} {occurrence} {attempt}"
            if (trial := built(self._case, draw := Draw(seed))) and self._try(trial, draw) == "ran":
                if ran % 3 == 0:
                    self._reshape_inputs(trial, draw, random.Random(seed))
                    self._shrink_sizes(seed, draw.sizes_drawn)
                if ran == 0 and self._case.damaged:
                    self._damage(trial, draw)
                if (ran := ran + 1) == configurations:
                    break
        assert ran, f"no configuration of {self._case.name} runs"
        return list(self._records.values())

    def _reshape_inputs(self, trial, draw, chooser):
        """Each feed, and each constant that the op under test reads."""
        for name, array in trial.feeds.items():
            for changed in _reshaped(array, chooser):
                self._try(
                    trial.feeding(name, changed), draw, name in draw.meaningful and changed.ndim != array.ndim
                )
        operands = {name for node in trial.graph.node if node.op == self._case.name for name in node.input}
        for node in (node for node in trial.graph.node if node.op == "Const" and node.name in operands):
            array = tf.make_ndarray(node.attr["value"].tensor)
            for changed in _reshaped(array, chooser):
                if (
                    self._try(_with_constant(trial, node.name, changed), draw, changed.ndim != array.ndim)
                    == "import"
                ):
                    fed = _with_placeholder(trial, node.name, changed)  # The kernel may take it all the same.
                    if (outcome := self._runtime.run(fed)).stage == "ran":
                        self._keep(fed, outcome, exact=False)

    def _shrink_sizes(self, seed, count):
        """Each size is made 0 and then 1, in all the inputs that share it."""
        for position, size in itertools.product(range(count), (0, 1)):
            if trial := built(self._case, draw := Draw(seed, {position: size})):
                self._try(trial, draw)

    def _damage(self, trial, draw):
        for damage, node in itertools.product(DAMAGE, trial.graph.node):
            if (damaged := trial.edited(node.name, damage)).graph != trial.graph:
                self._try(damaged, draw)

    def _try(self, trial, draw, changes_rank=False):
        outcome = self._runtime.run(trial)
        if outcome.stage in ("ran", "import") or (
            outcome.stage == "run" and self._fails_whatever_the_values(trial, draw, changes_rank)
        ):
            self._keep(trial, outcome, self._case.exact)
        return outcome.stage

    def _fails_whatever_the_values(self, trial, draw, changes_rank):
        """`changes_rank` says that a constant, or a feed whose values matter, was given another rank."""
        if (
            draw.meaningful
        ):  # Then new sizes may have made nonsense of its values, and only shapes can testify.
            return changes_rank or self._runtime.run(_with_static_shapes(trial)).stage == "import"
        refills = (
            {name: fill(x) for name, x in trial.feeds.items()} for fill in (np.zeros_like, np.ones_like)
        )
        return all(self._runtime.run(trial._replace(feeds=feeds)).stage != "ran" for feeds in refills)

    def _keep(self, trial, outcome, exact):
        if outcome.outputs and _is_window_too_large(trial, outcome.outputs):
            return
        model = trial.graph.SerializeToString(deterministic=True)
        inputs = {name: array.shape for name, array in trial.feeds.items()}
        reason = _first_words(outcome.message)
        self._records[model, *inputs.values()] = Record(
            self._case.name, model, inputs, outcome.outputs, reason, exact
        )


def _first_words(message):
    """Up to the first number: later ones may count sessions, or come from whichever thread failed first."""
    return re.match(r"[^\d\n{]{0,80}", re.sub(r"^\d+ root error.*\n.*?: ", "", message))[0]


def main():
    with Runtime() as runtime:
        records = [each for case in CASES for each in Recorder(runtime, case).record(CONFIGURATIONS)]
    write_records("tensorflow", records)


if __name__ == "__main__":
    main()
