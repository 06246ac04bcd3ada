"""What the attention ops share: their heads, and their caches."""

from schemagraph.ops import Op, TensorType
from schemagraph.ops.kernels.blocks import divided
from schemagraph.ops.onnx.common import Given
from schemagraph.ops.view import Operand, View
from schemagraph.ops.views import Elementwise
from schemagraph.ops.views.attention import Heads
from schemagraph.ops.views.nesting import Nest
from schemagraph.symbolic import UNKNOWN


def heads_of(op: Op, x: TensorType, attribute: str, packed: bool = True) -> Heads:
    """The heads of `x`. Where they are `packed` into its last axis, `attribute` counts them."""
    if not packed:
        return Heads(*op.shape(x, 4))
    batch, length, hidden = op.shape(x, 3)
    number = op.positive(attribute)
    return Heads(batch, number, length, divided(op, x, "hidden size", hidden, number))


def appended(op: Op, past: Given, new: Heads) -> Heads:
    """A cache after `new` is added to it."""
    if past is None:
        return new
    cache = Heads(*op.expect(past, new._replace(length=UNKNOWN)))
    return cache._replace(length=cache.length + new.length)


def unpacked(nest: Nest, x: Operand, heads: Heads) -> View:
    """Packed heads, at rank 4."""
    return nest.transpose(
        nest.reshape(x, [heads.batch, heads.length, heads.number, heads.size]), (0, 2, 1, 3)
    )


def present_cache(
    nest: Nest, past: Operand, new: Operand, added: Heads, whole: Heads, output: int | None = None
) -> View:
    """The past, if any, and then the new keys or values, at rank 4. It is the node's `output`, if given."""
    is_packed = len(nest.type(new).shape or ()) == 3
    view = (
        unpacked(nest, new, added)
        if is_packed
        else Elementwise("identity", operands=[new]).giving(nest.type(new).with_shape(added))
    )
    if past is not None:
        view = nest.concat(2, [past, view if is_packed else new], whole)
    view.results = (output,)
    return view
