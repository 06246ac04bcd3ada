"""Small ONNX models from text, and onnxruntime as the oracle for their shapes."""

import numpy as np
import onnx
import onnxruntime

import schemagraph as sg

onnxruntime.set_default_logger_severity(4)


def onnx_model(text, opset=21, **domains):
    """A model in ONNX's text syntax, given from the graph's name on. Nodes are named after their outputs."""
    imports = {"": opset, **{name.replace("_", "."): version for name, version in domains.items()}}
    listed = ", ".join(f'"{domain}": {version}' for domain, version in imports.items())
    model = onnx.parser.parse_model(f"<ir_version: 10, opset_import: [{listed}]>\n{text}")
    for node in model.graph.node:
        node.name = node.name or next(filter(None, node.output), "")
    return model


def graph_of(text, opset=21, **domains):
    return sg.load(onnx_model(text, opset, **domains).SerializeToString())


def infer(text, opset=21, **sizes):
    return sg.infer_shapes(graph_of(text, opset), **sizes)


def codes(findings):
    """The (node id, code) of each of a result's errors or warnings."""
    return [(errors.op.node_id, error.code) for errors in findings for error in errors.errors]


def evaluate(expression, sizes):
    """A dim or a constraint at the given sizes, by Python itself. None if it needs other symbols."""
    try:
        return eval(str(expression), {}, dict(sizes))
    except NameError:
        return None


def run_all(model, sizes, seed=0):
    """Every node output of a model as onnxruntime computes it, on random inputs of the given sizes."""
    exposed = onnx.ModelProto.FromString(model.SerializeToString())
    del exposed.graph.output[:]
    names = [name for node in model.graph.node for name in node.output if name]
    exposed.graph.output.extend(onnx.ValueInfoProto(name=name) for name in names)
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    session = onnxruntime.InferenceSession(exposed.SerializeToString(), options)
    random, feeds = np.random.default_rng(seed), {}
    for info in model.graph.input:
        kind = info.type.tensor_type
        shape = [sizes[dim.dim_param] if dim.dim_param else dim.dim_value for dim in kind.shape.dim]
        values = np.asarray(random.random(shape))
        feeds[info.name] = values.astype(onnx.helper.tensor_dtype_to_np_dtype(kind.elem_type))
    return dict(zip(names, session.run(names, feeds)))


def run_as_users_do(model, *feeds):
    """A model's outputs for each of `feeds`, with onnxruntime's default options; None where it fails."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    try:
        session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    except Exception:
        return [None] * len(feeds)
    outcomes = []
    for feed in feeds:
        try:
            outcomes.append(session.run(None, feed))
        except Exception:
            outcomes.append(None)
    return outcomes


def assert_matches_runtime(model, *runs, exact=True):
    """One symbolic answer, and a static one for each run, must agree with onnxruntime at each run's sizes."""
    graph = sg.load(model.SerializeToString())
    symbolic = sg.infer_shapes(graph)
    for sizes in runs or [{}]:
        arrays = run_all(model, sizes)
        for result in (symbolic, sg.infer_shapes(graph, dims=sizes)):
            assert not result.errors, result.errors
            assert sg.Code.RULE_FAILED not in dict(codes(result.warnings)).values(), result.warnings
            assert all(evaluate(each, sizes) for each in result.constraints), (result.constraints, sizes)
            for name, array in arrays.items():
                if isinstance(array, np.ndarray):
                    assert_agrees(result.tensors[name], array, sizes, exact)
    return symbolic


def assert_agrees(tensor, array, sizes, exact):
    context = (tensor, array.shape, sizes)
    assert tensor.dtype in (array.dtype.name.replace("object", "string"), *[None] * (not exact)), context
    if tensor.shape is None:
        assert not exact, context
        return
    assert len(tensor.shape) == array.ndim, context
    for dim, size in zip(tensor.shape, array.shape):
        assert evaluate(dim, sizes) in (size, *[None] * (not exact)), context
