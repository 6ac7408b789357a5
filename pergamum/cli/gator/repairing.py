"""`pergamum gator repair`: windows that were not modelled, Lines that collide, people in doubt."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated
from uuid import UUID

import typer

from pergamum.cli.gator.owner import as_owner, gator, modelled
from pergamum.cli.output import Format, Formatted, brief, report, table
from pergamum.cli.session import As
from pergamum.domain.errors import Invalid
from pergamum.domain.gator.states import WindowState
from pergamum.domain.wire.gator.corrections import RepairWindow, WindowRepaired
from pergamum.domain.wire.gator.legacy import LegacyDeltaView
from pergamum.domain.wire.gator.model import PointView
from pergamum.domain.wire.gator.patterns import People, PersonInDoubt, PersonRepaired, RepairPerson
from pergamum.domain.wire.gator.repairs import LineRepair, RepairState, SettleCollision
from pergamum.domain.wire.gator.timeline import SessionWindowView

app = typer.Typer(help="Settle what waits for you.")


class Remedy(StrEnum):
    RETRY = "retry"
    RULES_ONLY = "rules_only"
    DISMISS = "dismiss"


@app.command("list")
def list_repairs(actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List all that waits for a repair."""
    client, stuck = as_owner(actor), [WindowState.FAILED.value, WindowState.QUARANTINED.value]
    windows = list(client.each(gator("windows"), SessionWindowView, state=stuck))
    lines = list(client.each(gator("repairs"), LineRepair, state=RepairState.WAITING))
    people = client.get(gator("people"), People, limit=1).repairs
    rows = table(list(_rows(windows, lines, people)), "REPAIR", "ID", "WHY", empty="Nothing waits.")
    report(output, {"windows": windows, "lines": lines, "people": people}, rows)


def _rows(
    windows: list[SessionWindowView], repairs: list[LineRepair], people: list[PersonInDoubt]
) -> Iterator[tuple[str, UUID, str]]:
    for window in windows:
        when = f"{window.starts_at:%Y-%m-%d %H:%M} UTC"
        yield "window", window.window_id, f"{window.state}, {when}: {window.failure}"
    for repair in repairs:
        line = repair.lines[0]
        said = f"{line.source} {line.predicate} {line.target}"
        yield "lines", repair.repair_id, f"{len(repair.lines)} are open: {said}"
    for person in people:
        for one in person.identities:
            yield "person", one.point_id, f"{person.doubt.replace('_', ' ')}: {one.subject}"


@app.command()
def window(
    window_id: UUID,
    remedy: Annotated[
        Remedy | None, typer.Argument(help="With none, show what a store's window claimed.")
    ] = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Try a failed window again, or give up a failed or quarantined one."""
    client = as_owner(actor)
    if remedy is None:
        delta = client.get(gator("windows", str(window_id), "delta"), LegacyDeltaView)
        claims = [f"{name}: {brief(items, 2000)}" for name, items in delta.payload.items() if items]
        report(output, delta, [delta.failure or f"It is {delta.state}.", *claims])
        return
    body = RepairWindow(action=remedy.value)
    done = client.post(gator("windows", str(window_id), "repair"), WindowRepaired, body)
    failed = modelled(client).windows_failed
    report(output, done, [f"Windows that still fail: {failed}."])


@app.command()
def lines(
    repair_id: UUID,
    keep: Annotated[UUID | None, typer.Option(help="The Line that stays open.")] = None,
    reason: Annotated[str | None, typer.Option(help="Without it, only a preview.")] = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Preview Lines that collide, and choose the one that stays open."""
    if reason is not None and not keep:
        raise Invalid("--reason takes --keep, with the Line that stays open.")
    client, path = as_owner(actor), gator("repairs", str(repair_id))
    found = client.get(path, LineRepair, keep=str(keep) if keep else None)
    if keep and reason is not None:
        found = client.post(
            path, LineRepair, SettleCollision(keep=keep, reason=reason), found.version
        )
        modelled(client)
    rows = [
        (
            x.line_id,
            f"{x.source} {x.predicate} {x.target}",
            x.observations,
            x.outcome,
            brief(x.quote, 80),
        )
        for x in found.lines
    ]
    then = "Settled." if found.settled_at else "Nothing has changed. --keep and --reason settle it."
    report(output, found, [*table(rows, "LINE", "WHAT", "SEEN", "OUTCOME", "QUOTE"), then])


@app.command()
def person(
    point_id: UUID,
    same: Annotated[list[UUID] | None, typer.Option(help="The same person. Repeat it.")] = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Keep one identity of a person file that is in doubt."""
    client = as_owner(actor)
    version = client.get(gator("points", str(point_id)), PointView).version
    path = gator("points", str(point_id), "identity")
    done = client.post(path, PersonRepaired, RepairPerson(same=same or []), version)
    report(output, done, [f"Point {done.point_id} stands for the person."])
