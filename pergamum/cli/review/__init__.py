"""`pergamum review`: all that a curator needs to finish a case."""

import typer

from pergamum.cli.review import chunks, comments, decisions, extraction, gates, reading, stages

app = typer.Typer(help="Review a case: read its proposals, decide them, approve its stages.")
for module in (reading, decisions, extraction, chunks, gates, stages, comments):
    app.add_typer(module.app)
