"""The classical machine learning ops of `ai.onnx.ml`."""

from schemagraph.ir.types import INTEGERS, Container, DataType
from schemagraph.ops import Code, Contents, Op, TensorType, rule, tensor
from schemagraph.ops.kernels.indexing import require_in_range
from schemagraph.ops.kernels.sequence import contents_of
from schemagraph.ops.onnx.common import (
    implemented_unless_empty,
    require_attribute,
    require_parallel,
    require_present,
    require_table,
)
from schemagraph.ops.onnx.trees import features_read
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


def _require_rows(op: Op, x: TensorType) -> None:
    if x.shape is not None:
        op.shape(x, at_least=1)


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
    if op.name.startswith("SVM"):
        op.require(equal(features, count // rows), Code.CHANNEL_MISMATCH, message, *details)
    op.should(equal(features * rows, count), message, *details)  # onnxruntime ignores those left over.


def _require_at_least(op: Op, name: str, count: int) -> None:
    require_attribute(op, name, len(op[name]) >= count, "at least {} numbers", count)


def _check_machine(op: Op, x: TensorType, vectors: int, rows: int) -> None:
    """A support vector machine has `vectors` support vectors, or with none is linear in `rows` rows."""
    require_attribute(op, "kernel_params", len(op["kernel_params"]) in (0, 3), "3 numbers")
    require_present(op, "coefficients")
    _require_at_least(op, "rho", 1)
    if vectors > 0:
        valid = len(op["support_vectors"]) % vectors == 0
        require_attribute(op, "support_vectors", valid, "{} vectors of one length", vectors)
    _require_weights(op, x, *(("support_vectors", vectors) if vectors > 0 else ("coefficients", rows)))


def _scores(op: Op, x: TensorType, columns: int, dtype: DataType | None = _FLOAT) -> TensorType:
    if op.name == "TreeEnsemble":
        op.choice("post_transform", *range(5))
    else:
        op.choice("post_transform", "NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT")
    op.choice("kernel_type", "LINEAR", "POLY", "RBF", "SIGMOID")
    rows, features = _table(op, x)
    if op.name.startswith("Tree"):
        last = max(features_read(op, x, columns), default=0)
        if op.version >= 3:
            op.shape(x, 2)
        elif x.shape and len(x.shape) == 1:  # onnxruntime takes it for one feature.
            features = 1
        message = "{} has {} features, but a tree reads feature {}"
        op.require(greater(features, last), Code.INDEX_OUT_OF_RANGE, message, x, features, last)
    return tensor(dtype, [rows, columns])


def _classified(op: Op, x: TensorType, dtype: DataType | None, columns: int) -> list[TensorType]:
    return [tensor(dtype, _table(op, x)[:1]), _scores(op, x, columns)]


@rule("onnx", "TreeEnsembleClassifier", domain=_ML)
def tree_classifier(op: Op, x: TensorType) -> list[TensorType]:
    return _classified(op, x, *_listed(op, "classlabels"))


@rule("onnx", "LinearClassifier", domain=_ML)
def linear_classifier(op: Op, x: TensorType) -> list[TensorType]:
    _require_at_least(op, "intercepts", 1)
    rows = len(op["intercepts"])
    _require_weights(op, x, "coefficients", rows)
    if rows == 1 and not op.get("classlabels_strings") and not op.get("classlabels_ints"):
        op.should(False, "the classes should have labels")
        return _classified(op, x, DataType.INT64, 1)
    dtype, labels = _listed(op, "classlabels")
    valid = labels == 2 if rows == 1 else labels >= rows  # One row of coefficients tells two classes apart.
    op.require(valid, Code.BAD_ATTRIBUTE, "there are {} labels for {} intercepts", labels, rows)
    return _classified(op, x, dtype, max(rows, 2))


@rule("onnx", "SVMClassifier", domain=_ML)
def svm_classifier(op: Op, x: TensorType) -> list[TensorType]:
    dtype, classes = _listed(op, "classlabels")
    counts, calibrated = op.get("vectors_per_class", ()), len(op.get("prob_a", ()))
    require_attribute(op, "vectors_per_class", min(counts, default=0) >= 0, "numbers of at least 0")
    require_attribute(op, "prob_b", len(op.get("prob_b", ())) == calibrated, "as long as 'prob_a'")
    _check_machine(op, x, sum(counts), classes)
    if not sum(counts):
        return _classified(op, x, dtype, classes)
    require_attribute(op, "vectors_per_class", len(counts) == classes, "one count for each class")
    pairs = classes * (classes - 1) // 2
    _require_at_least(op, "coefficients", (classes - 1) * sum(counts))
    for name in ("rho", "prob_a") if calibrated else ("rho",):
        _require_at_least(op, name, pairs)
    return _classified(op, x, dtype, pairs if classes > 2 and not calibrated else classes)


@rule("onnx", "LinearRegressor", domain=_ML)
def linear_regressor(op: Op, x: TensorType) -> TensorType:
    _require_weights(op, x, "coefficients", op.positive("targets"))
    return _scores(op, x, op["targets"])


@rule("onnx", "SVMRegressor", domain=_ML)
def svm_regressor(op: Op, x: TensorType) -> TensorType:
    _check_machine(op, x, op["n_supports"], 1)
    _require_at_least(op, "coefficients", op["n_supports"])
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
    _require_rows(op, x)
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
    require_parallel(op, "scale", "offset")
    _require_rows(op, x)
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
        _require_rows(op, x)
        own = UNKNOWN if x.shape is None else x.shape[0] if len(x.shape) > 1 else 1
        rows = op.same(rows, own, Code.SHAPE_MISMATCH, "{} has {} rows, not {}", x, own, rows)
    implemented_unless_empty(op, rows)
    return tensor(_FLOAT, [rows, sum(widths)])


@rule("onnx", "OneHotEncoder", domain=_ML)
def one_hot(op: Op, x: TensorType) -> TensorType:
    return tensor(_FLOAT, [*op.shape(x), _listed(op, "cats")[1]])


@rule("onnx", "CategoryMapper", "LabelEncoder", domain=_ML)
def encode_labels(op: Op, x: TensorType) -> TensorType:
    if op.name == "CategoryMapper":
        require_parallel(op, "cats_int64s", "cats_strings")
    elif op.version < 2:
        require_present(op, "classes_strings")
    if op.name == "CategoryMapper" or op.version < 2:
        return x.with_dtype(x.dtype and (DataType.INT64 if x.dtype is DataType.STRING else DataType.STRING))
    (source, keys), (target, values) = _listed(op, "keys"), _listed(op, "values")
    if (default := op.get("default_tensor")) is not None:
        valid = default.shape == (1,) and default.dtype is target
        require_attribute(op, "default_tensor", valid, "a vector of one {}", target)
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
