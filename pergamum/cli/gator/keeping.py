"""The commands that keep a memory: its key, health, profile, pause, export and end."""

from pathlib import Path
from typing import Annotated

import typer

from pergamum.cli.evidence import Output, report_verification
from pergamum.cli.gator.owner import as_owner, gator
from pergamum.cli.output import Format, Formatted, facts, note, report, write_private
from pergamum.cli.session import As
from pergamum.domain.errors import Invalid
from pergamum.domain.wire.access import TokenView
from pergamum.domain.wire.gator import control as wire
from pergamum.domain.wire.gator.health import MemoryHealth
from pergamum.domain.wire.gator.intake import Pausing
from pergamum.domain.wire.operations import Verification

app = typer.Typer()


@app.command()
def health(actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Count what your memory holds, and what has failed. It shows none of your activity."""
    found = as_owner(actor).get(gator("health"), MemoryHealth)
    counts = found.model_dump(mode="json")
    report(output, found, facts({name.replace("_", " "): _flat(x) for name, x in counts.items()}))


def _flat(value: object) -> object:
    if isinstance(value, dict):
        return ", ".join(f"{name} {count}" for name, count in value.items() if count) or None
    return value


@app.command()
def key(actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Exchange a token that an administrator issued for one that opens your memory. Once only."""
    made = as_owner(actor).post(gator("key"), TokenView)
    note("Put this in PERGAMUM_TOKEN. It is not shown again.")
    report(output, made, [made.token or ""])


@app.command()
def profile(
    file: Annotated[Path | None, typer.Argument(help="YAML with what you change.")] = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Show your profile, or replace your changes to the shipped one."""
    import yaml

    from pergamum.profiles.written import parse, source_text

    client = as_owner(actor)
    if file:
        _, changes = parse(source_text(file), "a section, such as retention")
        body = wire.SetProfile.model_validate({"changes": changes})
        found = client.post(gator("profile"), wire.GatorProfileView, body)
    else:
        found = client.get(gator("profile"), wire.GatorProfileView)
    shown = yaml.safe_dump(found.profile.model_dump(mode="json"), sort_keys=False)
    report(output, found, shown.splitlines())


@app.command()
def pause(actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Drop what devices send, and refuse imports, until you resume."""
    report(output, as_owner(actor).post(gator("pause"), Pausing), ["Capture is paused."])


@app.command()
def resume(actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Take activity in again. What happened during the pause stays out."""
    report(output, as_owner(actor).post(gator("resume"), Pausing), ["Capture runs."])


@app.command()
def export(file: Output = None, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Write all that your memory holds, as a signed bag that only you can read."""
    file, data = file or Path("memory.zip"), as_owner(actor).download(gator("export"))
    write_private(file, data)
    made = {"file": str(file), "bytes": len(data)}
    report(output, made, [f"Wrote {len(data):,} bytes to {file}."])


@app.command()
def verify(actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Check your memory's audit chain, its quotes and its promotions."""
    report_verification(output, as_owner(actor).get(gator("verification"), Verification))


@app.command()
def erase(
    yes: Annotated[bool, typer.Option("--yes", help="It cannot be undone.")] = False,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Delete your activity, its excerpts and the whole model."""
    if not yes:
        raise Invalid("Nothing was erased. It cannot be undone, so it takes --yes.")
    gone = as_owner(actor).post(gator("erase"), wire.Erased, wire.Erase(confirm="erase"))
    report(output, gone, [f"Erased sessions: {gone.sessions:,}. Points: {gone.points:,}."])
