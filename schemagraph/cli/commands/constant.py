"""`schemagraph constant`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from schemagraph.cli.options import Dims, Shapes, fuse_option, load_options, size_options
from schemagraph.cli.terminal import counted, printable, table

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from schemagraph.ir.types import Quantization

_MOST_LISTED = 8


@click.command()
@click.argument("model")
@click.argument("name")
@click.argument("out", metavar="[OUT.npy]", required=False)
@click.option("--layout", default="", metavar="AXES", help="The order to put its axes in, such as OHWI.")
@load_options
@size_options
@fuse_option
def command(
    model: str,
    name: str,
    out: str | None,
    layout: str,
    info: str | None,
    signature: str | None,
    dims: Dims,
    shapes: Shapes,
    fuse: bool,
) -> None:
    """Sum up one constant's values, stored or computed, or write them to a NumPy file."""
    from schemagraph.api import load
    from schemagraph.cli.layers import layers_or_exit
    from schemagraph.cli.report import tensor_row
    from schemagraph.ir.types import format_shape

    if out is not None and not out.endswith(".npy"):
        raise click.BadParameter(f"{out!r} does not end in .npy", param_hint="OUT")
    layers = layers_or_exit(load(model, info, signature=signature), dims, shapes, fuse)
    values, tensor = layers.constant(name, layout), layers.tensor(name)
    if out is not None:
        written = _write(out, values)
        click.echo(printable(f"wrote {out}: {written.dtype} {format_shape(written.shape)}"))
        return
    arranged = tensor._replace(shape=values.shape, layout=layout.strip().upper() or tensor.layout)
    rows = [*_value_rows(values), *_quantization_rows(tensor.quantization, tensor.layout)]
    click.echo("\n".join([*table([tensor_row(arranged)], indent=0), *table(rows)]))


def _portable(values: NDArray[Any]) -> NDArray[Any]:
    """The same numbers in a dtype of NumPy's own. Its files cannot name one such as bfloat16 or int4."""
    if values.dtype.type.__module__ == "numpy":
        return values
    name = values.dtype.name
    return values.astype("float32" if "float" in name else "uint8" if name.startswith("u") else "int8")


def _write(path: str, values: NDArray[Any]) -> NDArray[Any]:
    """Returns the array that was written."""
    import io

    from numpy.lib import format as npy

    from schemagraph.exceptions import FormatError
    from schemagraph.formats.output import open_output

    if values.dtype.hasobject:
        raise FormatError(f"cannot write {path!r}: a NumPy file cannot hold strings of any length")
    values, header = _portable(values), io.BytesIO()
    npy.write_array_header_1_0(
        header, {"descr": values.dtype.str, "fortran_order": False, "shape": values.shape}
    )
    with open_output(path) as output:
        output.write([header.getvalue(), values.tobytes()])
    return values


def _value_rows(values: NDArray[Any]) -> list[list[str]]:
    import numpy as np

    values = _portable(values).ravel()
    rows = [["values", _listed(values[: _MOST_LISTED + 1].tolist())]]
    if values.size and values.dtype.kind in "biuf":
        with np.errstate(all="ignore"):
            figures = values.min().item(), values.max().item(), values.mean(dtype=np.float64).item()
        rows += [[label, _listed([figure])] for label, figure in zip(("least", "greatest", "mean"), figures)]
    return rows


def _quantization_rows(quantization: Quantization | None, layout: str) -> list[list[str]]:
    if not quantization:
        return []
    scales, zero_points, axis = quantization
    along = f" along axis {layout[axis : axis + 1] or axis}" * (len(scales) > 1)
    return [[counted(len(scales), "scale") + along, _listed(scales)], ["zero points", _listed(zero_points)]]


def _listed(items: Any) -> str:
    shown = [f"{each:.6g}" if isinstance(each, float) else repr(each)[:60] for each in items[:_MOST_LISTED]]
    return ", ".join(shown + ["..."] * (len(items) > _MOST_LISTED)) or "none"
