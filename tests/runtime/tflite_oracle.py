"""Runs a model with LiteRT's builtin kernels, and no delegate."""

import multiprocessing
import os
import resource
import signal

import numpy as np
from ai_edge_litert.interpreter import Interpreter, OpResolverType

CRASHED = "the process crashed"

_FED_VALUE = 3
_MOST_SECONDS = 5
_MOST_BYTES = 2**31


def invoked(content, feeds):
    """An interpreter that has run the model. `feeds` has the shape of an input, or its values."""
    kernels = OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
    interpreter = Interpreter(model_content=content, experimental_op_resolver_type=kernels)
    inputs, arrays = interpreter.get_input_details(), []
    for details in inputs:
        fed = feeds.get(details["name"], details["shape"].tolist())
        array = fed if isinstance(fed, np.ndarray) else np.full(fed, _FED_VALUE)
        arrays.append(array.astype(details["dtype"]))
        if list(array.shape) != details["shape"].tolist():
            interpreter.resize_tensor_input(details["index"], array.shape, strict=True)
    interpreter.allocate_tensors()
    for details, array in zip(inputs, arrays):
        if array.size:
            interpreter.set_tensor(details["index"], array)
    interpreter.invoke()
    return interpreter


def output_types(interpreter):
    """The dtype and shape of each output, in order."""
    return [
        ("string" if each["dtype"] is np.bytes_ else each["dtype"].__name__, each["shape"].tolist())
        for each in interpreter.get_output_details()
    ]


def output_values(interpreter):
    """Each output's array, in order."""
    return [interpreter.get_tensor(each["index"]) for each in interpreter.get_output_details()]


def outcome(content, feeds, read=output_types):
    """What `read` finds in the outputs and no message, or else None and the runtime's message.

    Each model gets a new process, since a bad one may crash the runtime or corrupt its memory.
    """
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)
    child = context.Process(target=_send_outcome, args=(sender, content, feeds, read))
    child.start()
    sender.close()
    try:
        return receiver.recv()
    except EOFError:
        return None, CRASHED
    finally:
        child.join()


def _send_outcome(sender, content, feeds, read):
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_AS, (_MOST_BYTES, _MOST_BYTES))
    signal.alarm(_MOST_SECONDS)
    try:
        sender.send((read(invoked(content, feeds)), ""))
    except (RuntimeError, ValueError, MemoryError) as error:
        sender.send((None, " ".join(str(error).split()) or "it gave no reason"))
