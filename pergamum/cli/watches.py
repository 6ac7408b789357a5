"""Commands that watch a source's URL."""

import re
import time
from typing import Annotated

import typer
from pydantic import BaseModel

from pergamum.cli.notifications import Limit
from pergamum.cli.output import Format, Formatted, facts, note, report, table
from pergamum.cli.session import As, CaseId, sign_in
from pergamum.client.http import route
from pergamum.domain.actors import Role
from pergamum.domain.errors import Invalid, Unavailable
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.watches import AddWatch, ChangeWatch, CheckView, WatchView

app = typer.Typer(help="Watch a source's URL, and open a successor case when it changes.")
_SUBMITTER = Role.SOURCE_SUBMITTER
_UNITS = {"w": 7 * 86400, "d": 86400, "h": 3600, "m": 60, "s": 1}
_PATIENCE_SECONDS = 300
WatchId = Annotated[str, typer.Argument(metavar="WATCH")]
_EVERY = typer.Option(help="The time between checks, such as 30m, 6h, 1d or 2w.")


@app.command()
def add(
    case_id: CaseId,
    url: Annotated[str | None, typer.Option(help="By default, the case's source URL.")] = None,
    every: Annotated[str, _EVERY] = "1d",
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Watch for a later version of a case's source. The first check starts at once."""
    body = AddWatch(case_id=case_id, url=url, every_seconds=_seconds(every))
    _show(sign_in(actor, _SUBMITTER).post(route("watches"), WatchView, body), output)


@app.command("list")
def list_watches(actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List the watches, each with what its last check found."""
    found = list(sign_in(actor).each(route("watches"), WatchView))
    rows = [
        (
            *(one.watch_id, one.latest_case_id, one.status, _spelt(one.every_seconds)),
            *(one.last_check and one.last_check.outcome, one.url),
        )
        for one in found
    ]
    header = ("ID", "CASE", "STATUS", "EVERY", "LAST CHECK", "URL")
    report(output, {"watches": found}, table(rows, *header))


@app.command()
def check(watch_id: WatchId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Check now, and wait for what is found. Exits with 1 if the check fails."""
    client, deadline = sign_in(actor, _SUBMITTER), time.monotonic() + _PATIENCE_SECONDS
    watch = client.post(route("watches", watch_id, "check"), WatchView)
    note(f"Checking {watch.url}")
    while watch.checking:
        if time.monotonic() > deadline:
            raise Unavailable(f"The check of {watch_id} has not ended; is a worker running?")
        time.sleep(0.3)
        watch = client.get(route("watches", watch_id), WatchView)
    _show(watch, output)
    if watch.last_check and watch.last_check.failure:
        raise Unavailable(watch.last_check.failure)


@app.command()
def checks(
    watch_id: WatchId, limit: Limit = 50, actor: As = None, output: Formatted = Format.TEXT
) -> None:
    """List a watch's checks, newest first."""
    found = sign_in(actor).get(route("watches", watch_id, "checks"), Page[CheckView], limit=limit)
    rows = [(f"{one.checked_at:%Y-%m-%d %H:%M}", _found(one)) for one in found.items]
    report(output, {"checks": found.items}, table(rows, "WHEN (UTC)", "FOUND"))


@app.command()
def change(
    watch_id: WatchId,
    every: Annotated[str | None, _EVERY] = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Become a watch's owner and, with --every, change how often it checks."""
    seconds = None if every is None else _seconds(every)
    _write(actor, output, watch_id, body=ChangeWatch(every_seconds=seconds))


@app.command()
def pause(watch_id: WatchId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Stop checking for now."""
    _write(actor, output, watch_id, body=ChangeWatch(paused=True))


@app.command()
def resume(watch_id: WatchId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Go on checking."""
    _write(actor, output, watch_id, body=ChangeWatch(paused=False))


@app.command()
def remove(watch_id: WatchId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """End a watch. The cases that it opened stay."""
    _write(actor, output, watch_id, "remove")


def _write(
    actor: str | None, output: Format, watch_id: str, *action: str, body: BaseModel | None = None
) -> None:
    client = sign_in(actor, _SUBMITTER)
    version = client.get(route("watches", watch_id), WatchView).version
    _show(client.post(route("watches", watch_id, *action), WatchView, body, version), output)


def _seconds(every: str) -> int:
    if not (match := re.fullmatch(r"([0-9]{1,9})([wdhms])", every)):
        raise Invalid("--every takes a number and a unit, such as 30m, 6h, 1d or 2w.")
    return int(match[1]) * _UNITS[match[2]]


def _spelt(seconds: int) -> str:
    return next(f"{seconds // size}{unit}" for unit, size in _UNITS.items() if not seconds % size)


def _found(check: CheckView) -> str:
    return ": ".join(filter(None, (check.outcome, check.failure or check.successor_case_id)))


def _show(watch: WatchView, output: Format) -> None:
    shown = {
        "Watch": watch.watch_id,
        "URL": watch.url,
        "Latest case": watch.latest_case_id,
        "Every": _spelt(watch.every_seconds),
        "Status": watch.status,
        "Owner": watch.owner,
        "Last check": watch.last_check and _found(watch.last_check),
    }
    report(output, watch, facts(shown))
