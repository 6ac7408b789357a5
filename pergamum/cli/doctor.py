"""`pergamum doctor`."""

import typer

from pergamum.cli.output import Format, Formatted, report, table
from pergamum.domain.errors import Unavailable
from pergamum.settings import Settings

app = typer.Typer()


@app.command()
def doctor(output: Formatted = Format.TEXT) -> None:
    """Try the database, workers, API, blobs and scanner, and say what to mend."""
    from pergamum.local.doctor import examine_installation

    found = list(examine_installation(Settings()))
    report(output, {"checks": found}, table([(x.check, x.verdict, x.detail) for x in found]))
    if failed := [one.check for one in found if one.verdict == "failed"]:
        raise Unavailable(f"These failed: {', '.join(failed)}.")
