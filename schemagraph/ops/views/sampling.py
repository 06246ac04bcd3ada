"""Ops that read a feature map at positions that are data."""

from typing import Literal

from schemagraph.ops import Op, TensorType, roles
from schemagraph.ops.roles import Uses
from schemagraph.ops.view import View, view_class
from schemagraph.ops.views.movement import PadMode
from schemagraph.symbolic import UNKNOWN


@view_class
class GridSample(View):
    """Interpolates a feature map, whose channels come first, at each point of a grid."""

    DEFAULT_OPERANDS = (0, 1)

    mode: Literal["nearest", "linear", "cubic"]
    padding: PadMode = "constant"
    aligns_corners: bool = False

    def outputs(self, op: Op, x: TensorType, grid: TensorType) -> TensorType:
        rank = len(op.shape(grid if x.shape is None else x, at_least=3))
        batch, channels, *_ = op.shape(x, rank)
        batch, *spatial, _ = op.expect(grid, [batch, *[UNKNOWN] * (rank - 2), rank - 2])
        return x.with_shape([batch, channels, *spatial])

    def roles(self, uses: Uses) -> None:
        roles.feature_map(uses, "NC*")
