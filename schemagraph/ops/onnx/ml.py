"""The classical machine learning ops of `ai.onnx.ml`."""

from schemagraph.ir.types import INTEGERS, Container, DataType
from schemagraph.ops import Code, Contents, Op, TensorType, rule, tensor
from schemagraph.ops.kernels.indexing import require_in_range
from schemagraph.ops.kernels.sequence import contents_of
from schemagraph.ops.onnx.common import require_attribute, require_table
from schemagraph.symbolic import UNKNOWN, Dim, at_most, equal, greater, product

_ML = "ai.onnx.ml"
_FLOAT = DataType.FLOAT32
_LIST_TYPES = {"strings": DataType.STRING, "int64s": DataType.INT64, "ints": DataType.INT64, "floats": _FLOAT}


def _table(op: Op, x: TensorType) -> tuple[Dim, Dim]:
    """The rows and the features of an input, where a vector is one row."""
    if x.shape is None:
        return UNKNOWN, UNKNOWN
    shape = require_table(op, x)
    return shape[0] if len(shape) == 2 else 1, shape[-1]


def _listed(op: Op, prefix: str) -> tuple[DataType | None, int]:
    """The type and the length of whichever one of `prefix_strings`, `prefix_int64s` and the like is given."""
    found = [
        (dtype, len(items)) for kind, dtype in _LIST_TYPES.items() if (items := op.get(f"{prefix}_{kind}"))
    ]
    if (constant := op.get(f"{prefix}_tensor")) is not None:
        found.append((constant.dtype, constant.size))
    op.require(
        len(found) == 1, Code.BAD_ATTRIBUTE, "exactly one of the {}_* attributes must be given", prefix
    )
    return found[0]


def _require_weights(op: Op, x: TensorType, name: str, rows: int) -> None:
    """Require that an attribute holds `rows` rows, each with a number for each feature of `x`."""
    features, count = _table(op, x)[1], len(op.get(name, ()))
    message = "{} has {} features, but {!r} holds {} numbers in {} rows"
    details = x, features, name, count, rows
    op.require(at_most(features * rows, count), Code.CHANNEL_MISMATCH, message, *details)
    if op.decide(equal(features * rows, count)) is False:  # onnxruntime ignores those left over.
        op.warn(Code.CHANNEL_MISMATCH, message, *details)


def _require_parallel(op: Op, *names: str) -> None:
    """Require that attributes with an entry for each node, leaf or category are equally long."""
    count = len(op[names[0]])
    for name in names[1:]:
        require_attribute(op, name, len(op[name]) == count, "as long as {!r}", names[0])


def _check_trees(op: Op, x: TensorType) -> None:
    if op.version >= 3:
        op.shape(x, 2)
    _require_parallel(op, "nodes_featureids", "nodes_truenodeids", "nodes_falsenodeids")
    if op.name == "TreeEnsemble":
        return
    _require_parallel(op, "nodes_featureids", "nodes_treeids", "nodes_nodeids", "nodes_modes")
    kind = "class" if op.name == "TreeEnsembleClassifier" else "target"
    trees, nodes = f"{kind}_treeids", f"{kind}_nodeids"
    _require_parallel(op, f"{kind}_ids", trees, nodes)
    for ids, numbers in (("nodes_nodeids", "nodes_values"), (nodes, f"{kind}_weights")):
        if op.get(f"{numbers}_as_tensor") is None:
            _require_parallel(op, ids, numbers)
    exist = set(zip(op[trees], op[nodes])) <= set(zip(op["nodes_treeids"], op["nodes_nodeids"]))
    op.require(exist, Code.BAD_ATTRIBUTE, "{!r} names a node that no tree has", nodes, attribute=nodes)


def _scores(op: Op, x: TensorType, columns: int, dtype: DataType | None = _FLOAT) -> TensorType:
    if op.name == "TreeEnsemble":
        op.choice("post_transform", *range(5))
    else:
        op.choice("post_transform", "NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT")
    op.choice("kernel_type", "LINEAR", "POLY", "RBF", "SIGMOID")
    if op.name.startswith("Tree"):
        _check_trees(op, x)
    rows, features = _table(op, x)
    last = max(op.get("nodes_featureids", ()), default=0)
    message = "{} has {} features, but a tree reads feature {}"
    op.require(greater(features, last), Code.INDEX_OUT_OF_RANGE, message, x, features, last)
    return tensor(dtype, [rows, columns])


@rule("onnx", "LinearClassifier", "SVMClassifier", "TreeEnsembleClassifier", domain=_ML)
def classifier(op: Op, x: TensorType) -> list[TensorType]:
    dtype, columns = _listed(op, "classlabels")
    if op.name == "LinearClassifier":
        # One row of coefficients can tell two classes apart.
        rows = len(op.get("intercepts", ()))
        if rows:
            _require_weights(op, x, "coefficients", rows)
        columns = columns if (rows, columns) == (1, 2) else rows or columns
    elif vectors := sum(op.get("vectors_per_class", ())):
        _require_weights(op, x, "support_vectors", vectors)
        require_attribute(
            op, "vectors_per_class", len(op["vectors_per_class"]) == columns, "one count for each class"
        )
        if columns > 2 and not op.get("prob_a"):  # A score for each pair of classes.
            columns = columns * (columns - 1) // 2
    return [tensor(dtype, _table(op, x)[:1]), _scores(op, x, columns)]


@rule("onnx", "LinearRegressor", domain=_ML)
def linear_regressor(op: Op, x: TensorType) -> TensorType:
    _require_weights(op, x, "coefficients", op.positive("targets"))
    return _scores(op, x, op["targets"])


@rule("onnx", "SVMRegressor", domain=_ML)
def svm_regressor(op: Op, x: TensorType) -> TensorType:
    _require_weights(op, x, "support_vectors" if op["n_supports"] else "coefficients", op["n_supports"] or 1)
    return _scores(op, x, 1)


@rule("onnx", "TreeEnsemble", "TreeEnsembleRegressor", domain=_ML)
def tree_regressor(op: Op, x: TensorType) -> TensorType:
    return _scores(op, x, op.positive("n_targets"), x.dtype if op.name == "TreeEnsemble" else _FLOAT)


@rule("onnx", "Binarizer", domain=_ML)
def binarize(op: Op, x: TensorType) -> TensorType:
    return x


@rule("onnx", "Imputer", domain=_ML)
def impute(op: Op, x: TensorType) -> TensorType:
    dtype, _ = _listed(op, "imputed_value")
    agrees = not x.dtype or (x.dtype in INTEGERS) == (dtype in INTEGERS)
    op.require(agrees, Code.DTYPE_MISMATCH, "{} is {}, but the imputed values are {}", x, x.dtype, dtype)
    return x


@rule("onnx", "Normalizer", domain=_ML)
def normalize(op: Op, x: TensorType) -> TensorType:
    op.choice("norm", "MAX", "L1", "L2")
    _table(op, x)
    return x.with_dtype(_FLOAT)


@rule("onnx", "Scaler", domain=_ML)
def rescale(op: Op, x: TensorType) -> TensorType:
    _require_parallel(op, "scale", "offset")
    if x.shape and (count := len(op["scale"])) != 1:
        features = x.shape[:2][-1]
        op.same(
            features, count, Code.CHANNEL_MISMATCH, "{} has {} features for {} scales", x, features, count
        )
    return x.with_dtype(_FLOAT)


@rule("onnx", "ArrayFeatureExtractor", domain=_ML, reads_values=True)
def extract_features(op: Op, x: TensorType, indices: TensorType) -> TensorType:
    *rows, features = op.shape(x, at_least=1)
    require_in_range(op, indices, features, negative=False)
    return x.with_shape([*(rows or [1]), UNKNOWN if indices.shape is None else product(indices.shape)])


@rule("onnx", "FeatureVectorizer", domain=_ML)
def join_features(op: Op, *inputs: TensorType) -> TensorType:
    widths = op["inputdimensions"]
    valid = len(widths) == len(inputs) and min(widths) >= 0
    require_attribute(op, "inputdimensions", valid, "a width for each input")
    rows: Dim = UNKNOWN
    for x in inputs:
        own = UNKNOWN if x.shape is None else x.shape[0] if len(x.shape) > 1 else 1
        rows = op.same(rows, own, Code.SHAPE_MISMATCH, "{} has {} rows, not {}", x, own, rows)
    return tensor(_FLOAT, [rows, sum(widths)])


@rule("onnx", "OneHotEncoder", domain=_ML)
def one_hot(op: Op, x: TensorType) -> TensorType:
    return tensor(_FLOAT, [*op.shape(x), _listed(op, "cats")[1]])


@rule("onnx", "CategoryMapper", "LabelEncoder", domain=_ML)
def encode_labels(op: Op, x: TensorType) -> TensorType:
    if op.name == "CategoryMapper":
        _require_parallel(op, "cats_int64s", "cats_strings")
    if op.name == "CategoryMapper" or op.version < 2:
        return x.with_dtype(x.dtype and (DataType.INT64 if x.dtype is DataType.STRING else DataType.STRING))
    (source, keys), (target, values) = _listed(op, "keys"), _listed(op, "values")
    op.require(keys == values, Code.BAD_ATTRIBUTE, "there are {} keys and {} values", keys, values)
    op.require(
        x.dtype in (None, source), Code.DTYPE_MISMATCH, "{} is {}, but the keys are {}", x, x.dtype, source
    )
    return x.with_dtype(target)


@rule("onnx", "CastMap", domain=_ML)
def cast_map(op: Op, mapping: TensorType) -> TensorType:
    dtypes = {"TO_FLOAT": _FLOAT, "TO_STRING": DataType.STRING, "TO_INT64": DataType.INT64}
    is_dense = op.choice("map_form", "DENSE", "SPARSE") == "DENSE"
    return tensor(
        dtypes[op.choice("cast_to", *dtypes)], [1, op.fresh() if is_dense else op.positive("max_map")]
    )


@rule("onnx", "DictVectorizer", domain=_ML)
def vectorize_map(op: Op, mapping: TensorType) -> TensorType:
    vocabulary = op.get("string_vocabulary") or op["int64_vocabulary"]
    return contents_of(mapping).element.with_shape([1, len(vocabulary)])


@rule("onnx", "ZipMap", domain=_ML)
def zip_map(op: Op, x: TensorType) -> TensorType:
    (rows, columns), (dtype, labels) = _table(op, x), _listed(op, "classlabels")
    op.same(columns, labels, Code.CHANNEL_MISMATCH, "{} has {} columns for {} labels", x, columns, labels)
    row = TensorType(dtype, contents=Contents(Container.MAP, tensor(_FLOAT, ()), labels))
    return TensorType(contents=Contents(Container.SEQUENCE, row, rows))
