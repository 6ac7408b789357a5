"""Comments, and the files that they carry."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted, report
from pergamum.cli.session import As, CaseId, sign_in
from pergamum.client.cases import CASES
from pergamum.client.http import route
from pergamum.domain.values import digest_bytes
from pergamum.domain.wire.comments import AddComment, AttachmentView, CommentView

app = typer.Typer()
About = Annotated[str | None, typer.Option(help="A proposal or chunk plan of the case.")]


@app.command()
def comment(
    case_id: CaseId,
    text: str,
    about: About = None,
    attach: Annotated[
        list[Path] | None, typer.Option(exists=True, dir_okay=False, help="A file; repeatable.")
    ] = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Comment on a case. @name notifies a colleague."""
    client, words = sign_in(actor), AddComment(text=text, about=about)
    uploads = route(CASES, case_id, "attachments")
    files = [client.upload(uploads, AttachmentView, file, 0).attachment_id for file in attach or ()]
    body = AddComment(text=words.text, about=words.about, attachments=tuple(files))
    done = client.post(route(CASES, case_id, "comments"), CommentView, body)
    report(output, done, _lines(done))


@app.command()
def comments(
    case_id: CaseId, about: About = None, actor: As = None, output: Formatted = Format.TEXT
) -> None:
    """List a case's comments."""
    found = list(sign_in(actor).each(route(CASES, case_id, "comments"), CommentView, about=about))
    report(output, {"comments": found}, [x for one in found for x in _lines(one)] or ["None."])


@app.command()
def attachment(
    attachment_id: Annotated[str, typer.Argument(metavar="ATTACHMENT")],
    file: Annotated[Path, typer.Option("--output", "-o", help="A file that does not exist yet.")],
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Save a file that a comment carries."""
    data = sign_in(actor).download(route("attachments", attachment_id))
    with file.open("xb") as saved:
        saved.write(data)
    done = {"file": file, "byte_size": len(data), "digest": digest_bytes(data)}
    report(output, done, [f"Saved {len(data):,} bytes as {file}."])


def _lines(one: CommentView) -> Iterator[str]:
    yield f"{one.comment_id} by {one.actor} on {one.about}, {one.recorded_at:%Y-%m-%d %H:%M %Z}"
    yield from (f"  {line}" for line in (one.text or "(withheld)").splitlines())
    yield from (f"  Attached: {file.attachment_id} {file.filename}" for file in one.attachments)
