"""Calls, branches and loops: over functions, and as TensorFlow 1 wires them."""

import tensorflow as tf

from tests.runtime.tensorflow_cases.building import after, case, raw
from tests.runtime.tensorflow_cases.state import reference

ANY = tf.TensorSpec(None)
COUNTER = tf.TensorSpec(None, tf.int32)


def function(name, body, *specs):
    """Adds a function to the library, and returns its name. `tf.function` would number it across graphs."""
    traced = tf.function(body, autograph=False).get_concrete_function(*specs or [ANY])
    definition = type(traced.function_def)(ret=traced.function_def.ret, node_def=traced.function_def.node_def)
    definition.signature.CopyFrom(traced.function_def.signature)
    definition.signature.name = name
    tf.import_graph_def(tf.compat.v1.GraphDef(library={"function": [definition]}))
    return tf.compat.v1.NameAttrList(name=name)


def doubled(x):
    return raw.ConcatV2([x, x], 0)


def branches():
    return [function("doubled", doubled), function("negated", lambda x: raw.Neg(x))]


case("PartitionedCall StatefulPartitionedCall")(
    lambda d, op: op([d.x(d.shape())], Tout=[tf.float32], f=function("doubled", doubled))
)
case("Case StatelessCase")(
    lambda d, op: op(d.randint(-1, 2), [d.x(d.shape())], Tout=[tf.float32], branches=branches())
)
case("FakeParam", exact=False)(lambda d, op: op(dtype=tf.float32, shape=d.shape(0)))


@case("If StatelessIf")
def if_(d, op):
    x, (then, otherwise) = d.x(d.shape()), branches()
    condition = d.choice([d.flag(), raw.Size(x) > 6])
    return op(condition, [x], Tout=[tf.float32], then_branch=then, else_branch=otherwise)


@case("While StatelessWhile")
def while_(d, op):
    condition = function("more", lambda index, x, row: index < 3, COUNTER, ANY, ANY)
    body = function(
        "step", lambda index, x, row: (index + 1, raw.ConcatV2([x, row], 0), row), COUNTER, ANY, ANY
    )
    row, start = (
        d.batch(),
        raw.Identity(d.randint(0, 3)),
    )  # Perturbed into a vector, it would never stop the loop.
    return op([start, d.x([d.size(), *row]), d.x([1, *row])], cond=condition, body=body)


case("Switch")(lambda d, op: op(d.x(), taken := d.flag())[taken])
case("_SwitchN")(lambda d, op: op(d.x(), taken := d.randint(0, 2), num_outs=3)[taken])


@case("Merge")
def merge(d, op):
    otherwise, then = raw.Switch(x := d.x(d.shape()), raw.Size(x) > 6)
    return op([doubled(then), otherwise])


@case("Enter Exit LoopCond NextIteration RefEnter RefExit RefNextIteration", damaged=True)
def wired_loop(d, op):
    """Three passes, each of which keeps a variable or adds to a tensor."""

    def cycle(first, kind=""):
        entered = getattr(raw, f"{kind}Enter")(first, frame_name="loop")
        return getattr(raw, f"{kind}Merge")([entered, entered])[0]

    kind, shape = "Ref" if op.name.startswith("Ref") else "", d.shape()
    counter, state = cycle(tf.constant(0)), cycle(reference(shape) if kind else d.x(shape), kind)
    with after(counter):
        more = raw.LoopCond(counter < 3)
    counted, (done, going) = raw.Switch(counter, more)[1], getattr(raw, f"{kind}Switch")(state, more)
    with after(counted := raw.Identity(counted)):
        counter.op._update_input(1, raw.NextIteration(counted + 1))
    state.op._update_input(1, raw.RefNextIteration(going) if kind else raw.NextIteration(going + going))
    return getattr(raw, f"{kind}Exit")(done)


@case()
def list_filled_in_a_loop(d):
    def step(index, items, x):
        return index + 1, raw.TensorListSetItem(items, index, doubled(raw.GatherV2(x, index, 0))), x

    specs = COUNTER, tf.TensorSpec([], tf.variant), ANY
    condition = function("more", lambda index, items, x: index < tf.shape(x)[0], *specs)
    x = d.x([d.randint(1, 4), *d.shape(1, 2)])
    items = raw.TensorListReserve(-1, tf.shape(x)[0], element_dtype=tf.float32)
    _, items, _ = raw.While([tf.constant(0), items, x], cond=condition, body=function("step", step, *specs))
    return raw.TensorListStack(items, -1, element_dtype=tf.float32)


@case()
def wired_by_the_old_api(d):
    """An array that is filled in a loop, a tensor that grows in one, and a branch on a size."""
    x = tf.ensure_shape(d.x([d.randint(1, 4), d.randint(1, 4)]), [None, None])
    rows, open_shapes = tf.shape(x)[0], [tf.TensorShape([]), tf.TensorShape([None, None])]
    tf.compat.v1.disable_control_flow_v2()
    try:
        _, grown = tf.while_loop(
            lambda index, _: index < rows,
            lambda index, y: (index + 1, tf.concat([y, x], 1)),
            [0, x],
            open_shapes,
        )
        return tf.map_fn(doubled, x), grown, tf.cond(rows > 2, lambda: x[2:], lambda: doubled(x))
    finally:
        tf.compat.v1.enable_control_flow_v2()
