"""`pergamum gator import`."""

from datetime import UTC, datetime, timedelta, tzinfo
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from zoneinfo import ZoneInfo

import typer

from pergamum.cli.gator.owner import as_owner, gator, modelled
from pergamum.cli.output import Format, Formatted, facts, note, report
from pergamum.cli.session import As
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.gator.identities import canonical
from pergamum.domain.gator.states import CandidateState
from pergamum.domain.wire.gator.health import MemoryHealth
from pergamum.domain.wire.gator.intake import MOST_RECORDS, Flushed
from pergamum.domain.wire.gator.repairs import LegacyStatus

if TYPE_CHECKING:
    from pergamum.reading.activity.harvest import Harvest, Remark
    from pergamum.reading.activity.store.contents import Contents

app = typer.Typer()
_COUNTS = ("sessions", "candidates", "points", "lines", "observations")
_MOST_SHOWN = 50
_SEE_REPAIRS = "See `pergamum gator repair list`."


@app.command("import")
def import_activity(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Files or folders.")],
    me: Annotated[str | None, typer.Option(help="The speaker who is you.")] = None,
    timezone: Annotated[str | None, typer.Option(help="For times that name none.")] = None,
    batch_size: Annotated[int, typer.Option(min=1, max=MOST_RECORDS)] = 1000,
    no_wait: Annotated[bool, typer.Option("--no-wait", help="Return once it is stored.")] = False,
    apply_unrequested: Annotated[
        bool, typer.Option("--apply-unrequested", help="Apply the deltas that a store never did.")
    ] = False,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Import transcripts, notes, screen activity or a Persome store, and wait for the model."""
    from pergamum.cli.gator.sending import Sender

    harvest, stores = _read(paths, _zone(timezone), apply_unrequested)
    _require_speaker(harvest, me)
    client = as_owner(actor)
    sender = Sender(client, harvest, batch_size, me)
    for store in stores:
        sender.send_store(store)
    sender.send()
    client.post(gator("flush"), Flushed)
    _tell(harvest.notices, harvest.problems)
    failed = 0 if no_wait else modelled(client).windows_failed
    health = client.get(gator("health"), MemoryHealth)
    counts = {name: getattr(health, name) for name in _COUNTS}
    pending = health.candidate_states[CandidateState.PENDING]
    legacy = client.get(gator("legacy", "migration"), LegacyStatus) if stores else None
    taken = {"new": sender.outcomes.total(), "repeated": sender.repeated}
    details = {"outcomes": sender.outcomes, "windows_failed": failed, "legacy": legacy}
    remarks = {"problems": harvest.problems, "notices": harvest.notices}
    summary = f"{taken['new']:,} new records, {sender.repeated:,} seen before"
    shown = counts | {"candidates": f"{health.candidates} ({pending} unconfirmed)"}
    report(
        output,
        taken | counts | details | remarks,
        [f"{summary}, {len(harvest.problems):,} malformed. Your memory has:", *facts(shown)],
    )
    if legacy and legacy.windows_quarantined:
        note(f"Windows in quarantine: {legacy.windows_quarantined}. {_SEE_REPAIRS}")
    if legacy and legacy.collisions:
        raise Conflict(
            f"Open Lines of the store collide ({legacy.collisions} in all), so its "
            f"{legacy.lines_left} Lines wait. The rest is in. {_SEE_REPAIRS}"
        )
    if failed:
        raise Conflict(f"Windows that failed: {failed}. {_SEE_REPAIRS}")


def _read(
    paths: list[Path], zone: tzinfo | None, apply_unrequested: bool
) -> tuple["Harvest", list["Contents"]]:
    from pergamum.reading.activity.files import files_in, read_file
    from pergamum.reading.activity.harvest import Harvest, Place
    from pergamum.reading.activity.store.contents import read_store
    from pergamum.reading.activity.store.database import is_database
    from pergamum.reading.activity.times import Clock

    harvest, stores = Harvest(Clock(zone)), []
    zoneless = None
    for file in dict.fromkeys([file for path in paths for file in files_in(path)]):
        if is_database(file):
            stores.append(read_store(file, harvest, apply_unrequested=apply_unrequested))
        else:
            read_file(file, harvest)
        zoneless = zoneless or (file if harvest.clock.assumed else None)
    if not (harvest.talks or harvest.events or stores):
        remarks = harvest.problems or harvest.notices
        cause = str(remarks[0]) if remarks else f"{paths[0]} holds no activity"
        more = f" (and {len(remarks) - 1:,} more)" if len(remarks) > 1 else ""
        raise Invalid(f"Nothing was imported. {cause.rstrip('.')}{more}.")
    soon = datetime.now(UTC) + timedelta(minutes=5)
    if ahead := [place for talk in harvest.talks for turn, place in talk.turns if turn.at > soon]:
        message = f"turns dated in the future are taken as said now: {len(ahead):,} from here on"
        harvest.notices.append(ahead[0].remark(message))
    if zoneless:
        message = "times that name no zone were read in this machine's; --timezone sets another"
        harvest.notices.append(Place(zoneless).remark(message))
    return harvest, stores


def _require_speaker(harvest: "Harvest", me: str | None) -> None:
    """A mistyped name would make a stranger of the owner, and no later import could mend that."""
    speakers = {turn.speaker for talk in harvest.talks for turn, _ in talk.turns if turn.speaker}
    if me is not None and speakers and canonical(me) not in map(canonical, speakers):
        some = ", ".join(sorted(speakers)[:10])
        raise Invalid(f"--me {me} is none of the speakers, who include {some}.")


def _zone(name: str | None) -> tzinfo | None:
    if name is None:
        return None
    try:
        if name.startswith(("+", "-")):
            return datetime.fromisoformat(f"2000-01-01T00:00{name}").tzinfo
        return ZoneInfo("UTC" if name.upper() in ("UTC", "Z") else name)
    except (KeyError, ValueError, OSError):
        raise Invalid(f"{name} is no time zone; name one like Europe/Oslo or +08:00.") from None


def _tell(*kinds: list["Remark"]) -> None:
    for remarks in kinds:
        for remark in remarks[:_MOST_SHOWN]:
            note(str(remark))
        if len(remarks) > _MOST_SHOWN:
            note(f"And {len(remarks) - _MOST_SHOWN:,} more, which --format json lists.")
