"""`pergamum task`: the work on a case's current stage."""

import typer

from pergamum.cli.task import holding, holds, locks

app = typer.Typer(help="Organise a stage's task: who does it, by when, and what it waits for.")
for module in (holding, holds, locks):
    app.add_typer(module.app)
