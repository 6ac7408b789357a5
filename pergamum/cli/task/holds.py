"""What holds a task's Gate: its checklist, other cases, and colleagues' reviews."""

from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted
from pergamum.cli.session import As, CaseId, Why, sign_in
from pergamum.cli.task.requests import act_on, add_to
from pergamum.client.http import Client
from pergamum.domain.actors import Role
from pergamum.domain.wire import work as wire
from pergamum.domain.work import Verdict

app = typer.Typer()
TEXT = Format.TEXT


def _supervisor(actor: str | None) -> Client:
    return sign_in(actor, Role.KNOWLEDGE_GOVERNANCE_APPROVER)


@app.command()
def add_item(case_id: CaseId, text: str, actor: As = None, output: Formatted = TEXT) -> None:
    """Add an item to the checklist."""
    add_to(case_id, "checklist", wire.AddChecklistItem(text=text), actor, output)


@app.command()
def check(
    item: str,
    note: Annotated[str | None, typer.Option(help="The evidence, or where it is.")] = None,
    actor: As = None,
    output: Formatted = TEXT,
) -> None:
    """Check off an item of the checklist."""
    body = wire.MarkChecklistItem(note=note)
    act_on(sign_in(actor), output, "checklist-items", item, "check", body=body)


@app.command()
def uncheck(item: str, actor: As = None, output: Formatted = TEXT) -> None:
    """Open an item of the checklist again."""
    act_on(sign_in(actor), output, "checklist-items", item, "uncheck")


@app.command()
def remove_item(item: str, actor: As = None, output: Formatted = TEXT) -> None:
    """Remove an item that someone added to the checklist."""
    act_on(_supervisor(actor), output, "checklist-items", item, "remove")


@app.command()
def add_dependency(
    case_id: CaseId,
    other: Annotated[str, typer.Argument(metavar="OTHER_CASE")],
    until: Annotated[
        str | None, typer.Option(help="A stage of the other case. By default, its admission.")
    ] = None,
    actor: As = None,
    output: Formatted = TEXT,
) -> None:
    """Hold a case's Gates until another case has got further."""
    body = wire.AddDependency(waits_for=other, until_stage=until)
    add_to(case_id, "dependencies", body, actor, output)


@app.command()
def remove_dependency(dependency: str, actor: As = None, output: Formatted = TEXT) -> None:
    """Stop waiting for another case."""
    act_on(_supervisor(actor), output, "dependencies", dependency, "remove")


@app.command()
def request_review(
    case_id: CaseId,
    people: list[str],
    question: str | None = None,
    actor: As = None,
    output: Formatted = TEXT,
) -> None:
    """Ask colleagues to review the stage in parallel. Its Gate waits for each."""
    body = wire.RequestReview(reviewers=tuple(people), question=question)
    add_to(case_id, "reviews", body, actor, output)


@app.command()
def endorse(
    review: str, remark: str | None = None, actor: As = None, output: Formatted = TEXT
) -> None:
    """Answer a review that you were asked for with a yes."""
    body = wire.GiveReview(verdict=Verdict.ENDORSED, remark=remark)
    act_on(sign_in(actor), output, "reviews", review, "give", body=body)


@app.command("object")
def object_to(review: str, reason: Why, actor: As = None, output: Formatted = TEXT) -> None:
    """Answer a review with an objection, which holds the Gate."""
    body = wire.GiveReview(verdict=Verdict.OBJECTED, remark=reason)
    act_on(sign_in(actor), output, "reviews", review, "give", body=body)


@app.command()
def cancel_review(review: str, actor: As = None, output: Formatted = TEXT) -> None:
    """Withdraw a request for a review, or overrule its objection."""
    act_on(_supervisor(actor), output, "reviews", review, "cancel")
