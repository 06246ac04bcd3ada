"""`schemagraph serve`."""

import os
from typing import Any

import click

_TOKEN_VARIABLE = "SCHEMAGRAPH_TOKEN"
_COUNT = click.IntRange(min=1)


@click.command(context_settings={"show_default": True})
@click.option("--address", default="127.0.0.1:50051", help="HOST:PORT or unix:PATH. Port 0 picks a free one.")
@click.option("--root", metavar="DIR", help="The folder that requests may name paths in. Without it, none.")
@click.option("--workers", type=_COUNT, default=2, metavar="N", help="Processes that do the work.")
@click.option("--store", metavar="DIR", help="Where graphs are kept.  [default: ~/.cache/schemagraph]")
@click.option("--store-mib", type=_COUNT, default=32768, metavar="N", help="Its size. Half fits one upload.")
@click.option("--max-requests", type=_COUNT, default=128, metavar="N", help="Requests in flight.")
@click.option("--tls-cert", metavar="FILE", help="The server's certificate chain, in PEM.")
@click.option("--tls-key", metavar="FILE", help="Its private key, in PEM.")
@click.option("--client-ca", metavar="FILE", help="Require client certificates signed by this authority.")
@click.option("--token-file", metavar="FILE", help=f"Require this bearer token. Or set {_TOKEN_VARIABLE}.")
@click.option("--insecure", is_flag=True, help="Let other machines in without TLS and authentication.")
@click.option("--metrics-address", metavar="HOST:PORT", help="Serve Prometheus metrics here.")
@click.option(
    "--drain", type=click.FloatRange(0, 86400), default=25, metavar="SECONDS", help="After SIGTERM."
)
@click.option("--quiet", is_flag=True, help="Log only warnings and errors.")
def command(store_mib: int, token_file: str | None, drain: float, quiet: bool, **settings: Any) -> None:
    """Run the gRPC server. Its log goes to stderr, as JSON lines."""
    import logging

    from schemagraph.formats.text import read_text
    from schemagraph.service.server.lifecycle import Server, stop_requested
    from schemagraph.service.server.telemetry import JsonFormatter, logger

    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logger.addHandler(handler)
    logger.setLevel(logging.WARNING if quiet else logging.INFO)
    token = read_text(token_file) if token_file is not None else os.environ.get(_TOKEN_VARIABLE)
    stop = stop_requested()
    server = Server(store_bytes=store_mib * 2**20, token=token and token.strip(), **settings)
    try:
        click.echo(f"listening on {server.address}")
        stop.wait()
    finally:
        server.stop(drain)
