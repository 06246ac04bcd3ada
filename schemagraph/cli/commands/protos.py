"""`schemagraph protos`."""

import click

from schemagraph.cli.terminal import printable

_PACKAGE = "schemagraph/v1"


@click.command()
@click.argument("names", nargs=-1)
@click.option("--out", metavar="DIR", help="Write them under DIR, to give protoc as its include path.")
def command(names: tuple[str, ...], out: str | None) -> None:
    """Print or export the .proto files: all of them, or those named, such as `service`."""
    from importlib.resources import files
    from pathlib import Path

    from schemagraph.exceptions import FileError, suggest
    from schemagraph.formats.output import write_file

    shipped = {each.name: each for each in files("schemagraph.v1").iterdir() if each.name.endswith(".proto")}
    wanted = [f"{Path(name).stem.lower()}.proto" for name in names] or sorted(shipped)
    for name in wanted:
        if name not in shipped:
            raise FileError(f"there is no {name!r}{suggest(name, shipped)}")
    for name in wanted:
        text = shipped[name].read_text(encoding="utf-8")
        if out is None:
            click.echo(f"// {_PACKAGE}/{name}\n{text}")
            continue
        path = Path(out, _PACKAGE, name)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FileError(f"cannot write {str(path)!r}: {error.strerror}") from error
        write_file(path, text.encode())
        click.echo(printable(str(path)))
