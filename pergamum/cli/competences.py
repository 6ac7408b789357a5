"""`pergamum competence`: records of what people are competent to review."""

from datetime import UTC, datetime, time
from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted, report, table
from pergamum.cli.session import As, sign_in
from pergamum.client.http import route
from pergamum.domain.actors import Role
from pergamum.domain.wire.work import CompetenceView, RecordCompetence

app = typer.Typer(help="Keep the competence records that a profile's stages ask for.")
_KEEPER = Role.PLATFORM_ADMINISTRATOR


@app.command("list")
def list_records(
    person: Annotated[str | None, typer.Argument()] = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """List competence records."""
    found = list(sign_in(actor, _KEEPER).each(route("competences"), CompetenceView, holder=person))
    report(output, {"competences": found}, _table(found))


@app.command()
def add(
    person: str,
    competence: str,
    basis: Annotated[str, typer.Option(help="The training or certificate that shows it.")],
    until: Annotated[datetime, typer.Option(formats=["%Y-%m-%d"], help="Its last day, in UTC.")],
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Record that a person has a competence."""
    expires_at = datetime.combine(until, time(23, 59, 59), UTC)
    body = RecordCompetence(holder=person, name=competence, basis=basis, expires_at=expires_at)
    done = sign_in(actor, _KEEPER).post(route("competences"), CompetenceView, body)
    report(output, done, _table([done]))


@app.command()
def revoke(record: str, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """End a competence record now."""
    done = sign_in(actor, _KEEPER).post(route("competences", record, "revoke"), CompetenceView)
    report(output, done, _table([done]))


def _table(records: list[CompetenceView]) -> list[str]:
    rows = [
        (one.competence_id, one.holder, one.name, one.status, one.expires_at.date(), one.basis)
        for one in records
    ]
    return table(rows, "RECORD", "PERSON", "COMPETENCE", "STATUS", "UNTIL", "BASIS")
