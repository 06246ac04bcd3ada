"""Random small graphs, whose symbolic shapes and constraints must agree with onnxruntime at random sizes."""

import itertools

import onnx
from hypothesis import given, note
from hypothesis import strategies as st

from tests.ops.onnx.oracle import assert_same_verdicts, sizes_of
from tests.support import onnx_model

SMALL = st.integers(-4, 5)


class Program:
    """Nodes in ONNX's text syntax. Every tensor in `tensors` is a float of rank 3, and every size a vector of one."""

    def __init__(self, draw):
        self.draw, self.lines, self.tensors = draw, [], ["x", "y"]
        self.names = (f"t{number}" for number in itertools.count())

    def pick(self, *choices):
        return self.draw(st.sampled_from(choices))

    def node(self, call, *inputs):
        name = next(self.names)
        self.lines.append(f"{name} = {call}({', '.join(inputs)})")
        return name

    def constant(self, *values, dtype="int64"):
        return self.node(f"Constant<value={dtype}[{len(values)}]{{{', '.join(map(str, values))}}}>")

    def tensor(self):
        return self.pick(*reversed(self.tensors))

    def axis(self):
        return self.pick(2, 1, 0, -1)

    def dim(self, x, axis):
        return self.node("Gather", self.node("Shape", x), self.constant(axis))

    def size(self, depth=2):
        """A number, a dim, or arithmetic on them."""
        kind = self.pick("dim", "number", *["binary", "divide", "scale", "where"] * bool(depth))
        if kind == "number":
            return self.constant(self.draw(SMALL))
        if kind == "dim":
            return self.dim(self.tensor(), self.axis())
        operand = self.size(depth - 1)
        if kind == "binary":
            return self.node(self.pick("Add", "Sub", "Mul", "Min", "Max"), operand, self.size(depth - 1))
        if kind == "divide":
            return self.node(
                self.pick("Div", "Mod", "Mod<fmod=1>"), operand, self.constant(self.pick(2, 3, -2))
            )
        if kind == "where":
            test = self.node(self.pick("Less", "Equal", "GreaterOrEqual"), operand, self.size(0))
            return self.node("Where", test, self.size(0), self.size(0))
        factor = self.constant(self.pick(0.5, 1.5, 0.1, 0.7, 3.0), dtype="float")
        real = self.node(self.pick("Mul", "Div", "Add"), self.node("Cast<to=1>", operand), factor)
        return self.node("Cast<to=7>", self.node(self.pick("Floor", "Ceil", "Identity"), real))

    def vector(self, *sizes):
        return self.node("Concat<axis=0>", *sizes)

    def slice(self, x):
        bounds = [self.size(), self.pick(self.size, self.size, lambda: self.constant(-(2**63)))()]
        return self.node(
            "Slice", x, *bounds, self.constant(self.axis()), self.constant(self.pick(1, 1, 2, -1, -3))
        )

    def broadcast(self, x):
        return self.node("Add", x, self.tensor())

    def concat(self, x):
        return self.node(f"Concat<axis={self.axis()}>", x, self.tensor())

    def matmul(self, x):
        return self.node("MatMul", x, self.tensor())

    def transpose(self, x):
        return self.node(f"Transpose<perm={self.draw(st.permutations([0, 1, 2]))}>", x)

    def reduce(self, x):
        return self.node("ReduceSum", x, self.constant(self.axis()))

    def reshape(self, x):
        sizes = self.draw(
            st.permutations([self.size(1), self.dim(x, self.axis()), self.constant(self.pick(-1, -1, 0, 2))])
        )
        return self.node("Reshape", x, self.vector(*sizes))

    def expand(self, x):
        return self.node("Expand", x, self.vector(self.size(1), self.constant(1)))

    def tile(self, x):
        return self.node("Tile", x, self.vector(self.constant(1, 1), self.size(1)))

    def pad(self, x):
        pads = self.vector(self.node("Abs", self.size()), self.constant(self.pick(0, 1, 3)))
        return self.node(
            f'Pad<mode="{self.pick("constant", "edge", "reflect")}">',
            x,
            pads,
            '""',
            self.constant(self.axis()),
        )

    def pool(self, x):
        kernel, stride = self.pick(1, 2, 3), self.pick(1, 2, 3)
        before = self.draw(st.integers(0, kernel - 1))
        # onnxruntime lets a window overhang an input that is too small, so the padding makes room for one.
        attributes = f"kernel_shape=[{kernel}], strides=[{stride}], pads=[{before}, {kernel - 1 - before}]"
        return self.node(
            f"{self.pick('MaxPool', 'AveragePool')}<{attributes}, ceil_mode={self.pick(0, 1)}>", x
        )

    def conv(self, x):
        kernel = self.pick(1, 2, 3)
        weights = self.node("ConstantOfShape", self.constant(2, 2, kernel))
        attributes = f"strides=[{self.pick(1, 2, 3)}], dilations=[{self.pick(1, 2)}], pads=[{self.pick(0, 1)}, {self.pick(0, 2)}]"
        return self.node(f"{self.pick('Conv', 'ConvTranspose')}<{attributes}>", x, weights)

    def resize(self, x):
        return self.node(
            "Resize", x, '""', self.constant(1, 1, self.pick(2, 0.5, 1.5, 0.3, 1.1), dtype="float")
        )

    def positions(self, x):
        start, end = (self.node("Squeeze", self.size(1)) for _ in range(2))
        steps = self.node("Range", start, end, self.node("Squeeze", self.constant(self.pick(1, 2, -1))))
        return self.node(f"Gather<axis={self.axis()}>", x, steps)

    def branch(self, x):
        test, axis = self.node("Less", self.size(1), self.size(0)), self.axis()
        name = next(self.names)
        then = f"a () => ({name}a) {{ {name}a = Concat<axis={axis}>({x}, {self.tensor()}) }}"
        otherwise = f"b () => ({name}b) {{ {name}b = Identity({self.tensor()}) }}"
        return self.node(f"If<then_branch={then}, else_branch={otherwise}>", test)

    def loop(self, x):
        trips, going = (
            self.node("Squeeze", self.node("Min", self.size(1), self.constant(5))),
            self.constant(1, dtype="bool"),
        )
        outside, self.lines, old = self.lines, [], next(self.names)
        self.tensors.append(old)
        new = self.pick(*STEPS[:-1])(self, old)
        body = f"body (int64 {old}i, bool {old}c, {old}) => ({old}d, {new}) {{ {old}d = Identity({old}c) {' '.join(self.lines)} }}"
        self.lines = outside
        self.tensors.pop()
        return self.node(f"Loop<body={body}>", trips, going, x)


STEPS = [
    Program.slice, Program.broadcast, Program.concat, Program.matmul, Program.transpose, Program.reduce,
    Program.reshape, Program.expand, Program.tile, Program.pad, Program.pool, Program.conv, Program.resize,
    Program.positions, Program.branch, Program.loop,
]  # fmt: skip


@st.composite
def models(draw):
    program = Program(draw)
    for step in draw(st.lists(st.sampled_from(STEPS), min_size=1, max_size=4)):
        program.tensors.append(step(program, program.tensor()))
    second = program.pick("n, 2, w", "n, 1, h", "1, h, w", "n, w, 2")
    return onnx_model(f"g (float[n, 2, h] x, float[{second}] y) => () {{ {' '.join(program.lines)} }}")


SIZES = st.fixed_dictionaries({name: st.integers(1, most) for name, most in (("n", 3), ("h", 12), ("w", 12))})


@given(models(), st.lists(SIZES, min_size=3, max_size=3))
def test_shapes_and_constraints_agree_with_the_runtime(model, runs):
    note(onnx.printer.to_text(model.graph))
    assert_same_verdicts(model, [sizes_of(model, **sizes) for sizes in runs], exact=False)
