import json
from typing import TYPE_CHECKING

import click

from labyrinth.cli.common import Command, listening_options

if TYPE_CHECKING:
    from labyrinth.server.door import Site


@click.command("serve", cls=Command)
@listening_options
@click.option("--json", "as_json", is_flag=True, help="Print the URL and the key as one line.")
def command(host: str | None, port: int | None, url: str | None, as_json: bool) -> None:
    """Serve tables to browsers and windows, with no window of its own."""
    import logging

    from labyrinth.server.addresses import listening_for
    from labyrinth.server.headless import serve

    logging.basicConfig(format="%(asctime)s %(message)s")
    serve(listening_for(host, port, url), _print_json if as_json else _print_link)


def _print_json(site: "Site") -> None:
    click.echo(json.dumps({"url": site.urls[0], "key": site.key}))


def _print_link(site: "Site") -> None:
    import sys

    import segno

    first, *others = (f"{url}#key={site.key}" for url in site.urls)
    click.echo(f"The lobby is at {first}")
    segno.make_qr(first).terminal(compact="utf" in (sys.stdout.encoding or "").lower())
    for link in others:
        click.echo(f"Or at {link}")
    click.echo("Whoever has that link can open and close tables. Ctrl+C stops the server.")
