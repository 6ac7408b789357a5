"""Commands for the registries of Modules, Components, requirements and controls."""

import re
from pathlib import Path
from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted, brief, facts, report, table
from pergamum.cli.session import As, sign_in
from pergamum.client.http import Client, Refused, route
from pergamum.domain.actors import Role
from pergamum.domain.errors import Invalid
from pergamum.domain.wire.registries import (
    Bind,
    CitationView,
    EntryView,
    RegistrySummary,
    RegistryView,
)

app = typer.Typer(help="Load and inspect registries of your own objects and what they cite.")
Name = Annotated[str, typer.Argument(metavar="REGISTRY")]
Number = Annotated[int | None, typer.Option("--version", min=1, help="By default, the latest.")]
_KEEPER = Role.REGULATORY_ARCHITECT


@app.command()
def load(
    file: Path,
    name: Annotated[str | None, typer.Option(help="By default, the file's name.")] = None,
    source: Annotated[str | None, typer.Option(help="Of the citations that name none.")] = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Load YAML, CSV or XLSX, as a new registry or as the next version of one."""
    if file.exists() and not file.is_file():
        raise Invalid(f"{file} is not a regular file.")
    name = name or re.sub(r"[^a-z0-9._]+", "-", file.stem.lower()).strip("-._")[:100] or "registry"
    client = sign_in(actor, _KEEPER)
    try:
        last = _latest(client, name)
    except Refused as error:
        if error.problem.status != 404:
            raise
        client.upload(route("registries"), RegistrySummary, file, 0, name=name, source=source)
    else:
        client.upload(
            route("registries", name, "versions"), RegistrySummary, file, last, source=source
        )
    _show(client, name, None, output)


@app.command("list")
def list_registries(actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List the registries."""
    found = list(sign_in(actor).each(route("registries"), RegistrySummary))
    _list(found, "registries", output)


@app.command()
def show(
    name: Name, version: Number = None, actor: As = None, output: Formatted = Format.TEXT
) -> None:
    """Show which admitted document each source means, and what was left out of the file."""
    _show(sign_in(actor), name, version, output)


@app.command()
def versions(name: Name, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List a registry's versions."""
    found = list(sign_in(actor).each(route("registries", name, "versions"), RegistrySummary))
    _list(found, "versions", output)


@app.command()
def entries(
    name: Name,
    query: Annotated[str | None, typer.Argument(help="Words that an entry must have.")] = None,
    unresolved: Annotated[
        bool, typer.Option("--unresolved", help="Only those that cite what a document lacks.")
    ] = False,
    version: Number = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """List entries, with the addresses that their citations resolve to."""
    path = route("registries", name, "entries")
    found = list(
        sign_in(actor).each(path, EntryView, q=query, unresolved=unresolved, version=version)
    )
    rows = [
        (x.entry_id, x.kind, brief(x.name or "", 50), "; ".join(map(_cited, x.citations)))
        for x in found
    ]
    report(output, {"entries": found}, table(rows, "ID", "KIND", "NAME", "CITES"))


@app.command()
def bind(
    name: Name,
    source: str,
    document: Annotated[str | None, typer.Argument(help="Its id or title. None unbinds.")] = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Say which document a source's name means."""
    client, body = sign_in(actor, _KEEPER), Bind(source=source, document=document)
    client.post(route("registries", name, "bind"), RegistrySummary, body, _latest(client, name))
    _show(client, name, None, output)


@app.command()
def retire(name: Name, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Leave a registry out of later comparisons, until it is loaded again."""
    client = sign_in(actor, _KEEPER)
    done = client.post(
        route("registries", name, "retire"), RegistrySummary, None, _latest(client, name)
    )
    report(output, done, [f"{name} is retired."])


def _latest(client: Client, name: str) -> int:
    found = client.each(route("registries", name, "versions"), RegistrySummary)
    return max(one.version for one in found)


def _list(found: list[RegistrySummary], key: str, output: Format) -> None:
    rows = [
        (
            x.name,
            x.version,
            "retired" if x.retired else x.entries,
            x.filename,
            f"{x.recorded_at:%Y-%m-%d}",
            x.actor,
        )
        for x in found
    ]
    report(
        output, {key: found}, table(rows, "REGISTRY", "VERSION", "ENTRIES", "FILE", "DATE", "BY")
    )


def _show(client: Client, name: str, version: int | None, output: Format) -> None:
    found = client.get(route("registries", name), RegistryView, version=version)
    kinds = ", ".join(f"{kind}: {count:,}" for kind, count in found.kinds.items())
    rows = [
        (
            x.source + (f" = {x.bound_to}" if x.bound_to else ""),
            x.citations,
            x.resolved if x.documents else None,
            ", ".join(f"{one.document_id} {brief(one.title or '', 50)}" for one in x.documents)
            or "none admitted",
        )
        for x in found.sources
    ]
    lines = [
        *facts(
            {
                "Registry": f"{name}, version {found.version}{', retired' * found.retired}",
                "Entries": kinds,
            }
        ),
        "",
        *table(rows, "SOURCE", "CITATIONS", "RESOLVED", "DOCUMENT"),
        *[""] * bool(found.notes),
        *(": ".join(filter(None, (note.place, note.message))) for note in found.notes),
    ]
    report(output, found, lines)


def _cited(one: CitationView) -> str:
    is_missing = one.case_id and one.position is None
    mark = "(not found)" if is_missing else one.now and f"(now {one.now})"
    return " ".join(filter(None, (one.source, one.cited, mark)))
