"""`pergamum backup`, `restore` and `migrate`."""

from pathlib import Path

import typer

from pergamum.cli.output import Format, Formatted, note, report
from pergamum.domain.errors import Unavailable
from pergamum.local.stack import Stack
from pergamum.settings import Settings

app = typer.Typer()


@app.command()
def backup(file: Path, output: Formatted = Format.TEXT) -> None:
    """Write the database, blobs, workflows and keys to a ZIP file, while work goes on."""
    from pergamum.local.backups import back_up

    made = back_up(Settings(), file, note)
    lines = [f"Wrote {file.stat().st_size:,} bytes to {file}, with {made.blobs:,} blobs."]
    if cases := made.ungranted:
        some = ", ".join(cases[:10]) + (f" and {len(cases) - 10:,} more" if cases[10:] else "")
        note(f"It holds sources whose Rights Record does not grant `backup`: {some}.")
    report(output, made, lines + [f"Back up separately: {one}." for one in made.left_out])
    if made.missing_blobs:
        raise Unavailable(f"The backup is incomplete. {_lacking(made.missing_blobs)}")


@app.command()
def restore(file: Path, output: Formatted = Format.TEXT) -> None:
    """Load a backup into a new home or an empty database, and migrate it."""
    from pergamum.local import backups

    done = backups.restore(Settings(), file, note)
    lines = [f"Restored the backup of {done.made_at:%Y-%m-%d %H:%M} UTC. Next: pergamum up"]
    report(output, done, lines + [f"It does not hold {one}." for one in done.left_out])
    if done.missing_blobs:
        note(f"The backup was incomplete. {_lacking(done.missing_blobs)}")


def _lacking(blobs: int) -> str:
    return f"Blobs that the record names and the home lacked: {blobs:,}. See `pergamum verify`."


@app.command()
def migrate(output: Formatted = Format.TEXT) -> None:
    """Bring the database's schema up to date, and start nothing. `up` does this too."""
    from pergamum.db.migrate import head, migrate

    with Stack(Settings()).database(note) as running:
        migrate(running)
    report(output, {"revision": head()}, [f"The database is at revision {head()}."])
