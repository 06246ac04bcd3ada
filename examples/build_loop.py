"""Build a loop with a branch in it from Python functions."""

import schemagraph as sg


@sg.program(start=sg.spec([], "int64"))
def collatz(b, start):
    def step(n, trail):
        n = b.cond(b.equal(b.mod(n, 2), 0), lambda: n / 2, lambda: 3 * n + 1)
        return n, b.concat(trail, [n], axis=0)

    _, trail = b.while_loop(lambda n, trail: n > 1, step, [start, [start]], max_iterations=1000)
    return {"trail": trail}


print(sg.infer_shapes(collatz).tensors["trail"])
sg.save(collatz, "collatz.onnx")
