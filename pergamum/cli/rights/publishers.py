"""Keeps Publisher Profiles."""

from pathlib import Path
from typing import Annotated

import typer
import yaml

from pergamum.cli.output import Format, Formatted, facts, report, table
from pergamum.cli.rights.terms import described
from pergamum.cli.session import As, Seen, sign_in
from pergamum.client.http import route
from pergamum.domain.actors import Role
from pergamum.domain.errors import Invalid
from pergamum.domain.publishers import PublisherTerms
from pergamum.domain.wire.licensing import AddPublisher, PublisherView

app = typer.Typer(help="The terms on which publishers' works usually come.", no_args_is_help=True)
_PROFILES = "publisher-profiles"
_File = Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="YAML or JSON.")]


@app.command("list")
def list_profiles(actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List the latest version of each Publisher Profile."""
    _list(output, list(sign_in(actor).each(route(_PROFILES), PublisherView)))


@app.command()
def versions(name: str, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List every version of one."""
    _list(output, list(sign_in(actor).each(route(_PROFILES, name, "versions"), PublisherView)))


@app.command()
def show(name: str, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Show the latest version."""
    _show(output, sign_in(actor).get(route(_PROFILES, name), PublisherView))


@app.command()
def add(name: str, file: _File, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Add a Publisher Profile. It fills in proposals, and grants nothing."""
    body = AddPublisher(name=name, **dict(_read(file)))
    _show(output, sign_in(actor, Role.RIGHTS_CURATOR).post(route(_PROFILES), PublisherView, body))


@app.command()
def revise(
    name: str, file: _File, seen: Seen = None, actor: As = None, output: Formatted = Format.TEXT
) -> None:
    """Add a version. Proposals that were made from an earlier one stay as they are."""
    _show(output, _change(name, "versions", _read(file), seen, actor))


@app.command()
def retire(name: str, seen: Seen = None, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Stop matching it to new sources."""
    _show(output, _change(name, "retire", None, seen, actor))


def _change(
    name: str, deed: str, terms: PublisherTerms | None, seen: int | None, actor: str | None
) -> PublisherView:
    client = sign_in(actor, Role.RIGHTS_CURATOR)
    version = seen or client.get(route(_PROFILES, name), PublisherView).version
    return client.post(route(_PROFILES, name, deed), PublisherView, terms, version)


def _read(file: Path) -> PublisherTerms:
    try:
        written = yaml.safe_load(file.read_bytes())
    except (yaml.YAMLError, ValueError) as error:  # the second for a date that does not exist
        raise Invalid(f"{file} is not YAML: {error}") from None
    return PublisherTerms.model_validate(written)


def _list(output: Format, found: list[PublisherView]) -> None:
    rows = [(one.name, one.version, one.profile.publisher, one.actor, _state(one)) for one in found]
    lines = table(rows, "NAME", "VERSION", "PUBLISHER", "BY", "STATE")
    report(output, {"publisher_profiles": found}, lines)


def _show(output: Format, one: PublisherView) -> None:
    profile = one.profile
    named = {
        "Profile": f"{one.name}, version {one.version}, {_state(one)}",
        "Matches": ", ".join([profile.publisher, *profile.aliases, *profile.url_prefixes]),
        **described(profile.terms),
        "Evidence": profile.evidence,
    }
    report(output, one, facts(named))


def _state(one: PublisherView) -> str:
    return "retired" if one.retired else "in use"
