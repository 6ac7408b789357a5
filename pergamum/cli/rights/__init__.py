"""The commands of rights, and of what becomes of admitted knowledge."""

import typer

from pergamum.cli.rights import documents, evidence, publications, publishers, repositories, terms

app = typer.Typer()
terms.app.add_typer(evidence.app, name="evidence")
app.add_typer(terms.app, name="rights")
app.add_typer(publishers.app, name="publisher")
app.add_typer(repositories.app, name="repository")
app.add_typer(publications.app, name="publication")
app.add_typer(documents.app, name="document")
