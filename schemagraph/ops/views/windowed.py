"""What convolutions and pools share: a window that slides over a feature map."""

from collections.abc import Sequence

from schemagraph.ops import Op, TensorType
from schemagraph.ops.kernels.features import Feature
from schemagraph.ops.kernels.window import Window
from schemagraph.ops.roles import is_channels_first
from schemagraph.ops.view import View, view_class
from schemagraph.symbolic import UNKNOWN, Dim


@view_class
class Windowed(View):
    """An op whose first operand is a feature map, with a window that slides over its spatial axes."""

    window: Window
    layout: str
    """`NC*` or `N*C`, where `*` stands for the spatial axes."""

    def feature(self, op: Op, x: TensorType) -> Feature:
        """The axes of a feature map, whose rank must suit the window."""
        return Feature.of(op.shape(x, len(self.window.kernel) + 2), is_channels_first(self.layout))

    def spatial_sizes(self, x: TensorType | None) -> Sequence[Dim]:
        """The spatial dims of a feature map, as far as they are known."""
        if x is None or x.shape is None:
            return (UNKNOWN,) * len(self.window.kernel)
        return Feature.of(x.shape, is_channels_first(self.layout)).spatial
