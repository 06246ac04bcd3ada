"""Ways in which tools that edit a GraphDef break it. Each changes one node, and leaves others alone."""

import tensorflow as tf
from tensorflow.core.framework import types_pb2


def freeze(node):
    if node.op == "VariableV2":
        shape = tf.TensorShape(node.attr.pop("shape").shape)
        node.op = "Const"
        node.attr["value"].tensor.CopyFrom(tf.make_tensor_proto(0.0, shape=shape))


def read_in_place_of_reference(node):
    node.op = node.op.removeprefix("Ref")


def state_reference_type(node):
    if node.op == "Assign":
        node.attr["T"].type = types_pb2.DT_FLOAT_REF


def misname(node):
    if node.op == "NoOp":
        node.name = f"_{node.name}"


def drop_control_inputs(node):
    if node.op == "Const":
        del node.input[:]


def put_control_inputs_first(node):
    node.input[:] = sorted(node.input, key=lambda name: not name.startswith("^"))


def wait_for_itself(node):
    if node.op in ("Assign", "NoOp"):
        node.input.append(f"^{node.name}")


def colocate_with_missing_node(node):
    if node.op == "Assign":
        node.attr["_class"].list.s[:] = [b"loc:@gone"]


def bypass_enter(node):
    if node.op == "Enter":
        node.op = "Identity"
        del node.attr["frame_name"]


DAMAGE = [
    freeze, read_in_place_of_reference, state_reference_type, misname, drop_control_inputs,
    put_control_inputs_first, wait_for_itself, colocate_with_missing_node, bypass_enter,
]  # fmt: skip
