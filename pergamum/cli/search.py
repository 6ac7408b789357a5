"""Searches admitted knowledge."""

from collections.abc import Iterator
from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted, brief, report
from pergamum.cli.session import As, sign_in
from pergamum.client.http import route
from pergamum.domain.wire.search import Hits

app = typer.Typer()


@app.command()
def search(
    query: str,
    limit: Annotated[int, typer.Option(min=1, max=100)] = 10,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Search admitted knowledge."""
    found = sign_in(actor).get(route("search"), Hits, q=query, limit=limit)
    report(output, found, _hit_lines(found))


def _hit_lines(found: Hits) -> Iterator[str]:
    if not found.hits:
        yield "No admitted knowledge matches."
    for rank, hit in enumerate(found.hits, 1):
        yield f"{rank}. {hit.citation} [{hit.publication_status or 'status unknown'}]"
        yield f"   {brief(hit.text, 400)}"
        if hit.attribution:
            yield f"   {hit.attribution}"
