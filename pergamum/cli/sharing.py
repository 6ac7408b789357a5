"""`pergamum access` and `pergamum promotion`: a case for one more person, or for every tenant."""

from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted, facts, report, table
from pergamum.cli.session import As, CaseId, Why, sign_in
from pergamum.cli.tokens import Lasting
from pergamum.client.cases import CASES
from pergamum.client.http import route
from pergamum.domain.actors import Role
from pergamum.domain.wire import promotions as wire
from pergamum.domain.wire.access import GrantAccess, GrantView

grants = typer.Typer(help="Let one person view one case.")
promotions = typer.Typer(help="Promote admitted knowledge to the global scope, with four eyes.")
_APPROVER = Role.KNOWLEDGE_GOVERNANCE_APPROVER


@grants.command()
def grant(
    case_id: CaseId,
    person: str,
    reason: Why,
    days: Lasting = 30,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Let a person view this case's source for a time, whatever their Roles."""
    body = GrantAccess(grantee=person, reason=reason, days=days)
    done = sign_in(actor, _APPROVER).post(route(CASES, case_id, "grants"), GrantView, body)
    report(output, done, _grants([done]))


@grants.command("list")
def list_grants(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List a case's grants."""
    found = list(sign_in(actor, _APPROVER).each(route(CASES, case_id, "grants"), GrantView))
    report(output, {"grants": found}, _grants(found))


@grants.command()
def revoke(grant_id: str, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """End a grant now."""
    done = sign_in(actor, _APPROVER).post(route("grants", grant_id, "revoke"), GrantView)
    report(output, done, _grants([done]))


@promotions.command()
def show(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Show a case's promotions and what prevents one, or where a global case came from."""
    found = sign_in(actor, _APPROVER).get(route(CASES, case_id, "promotions"), wire.Promotions)
    lines = [*_promotions(found.promotions), *(f"Obstacle: {one}." for one in found.obstacles)]
    report(output, found, facts(dict(found.origin)) if found.origin else lines)


@promotions.command()
def request(
    case_id: CaseId,
    reason: Why,
    profile: Annotated[str | None, typer.Option(help="The global case's profile.")] = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Ask for a promotion. Someone else must approve it."""
    body, client = wire.RequestPromotion(reason=reason, profile=profile), sign_in(actor, _APPROVER)
    done = client.post(route(CASES, case_id, "promotions"), wire.PromotionView, body)
    report(output, done, _promotions([done]))


@promotions.command()
def approve(
    promotion_id: str, reason: Why, actor: As = None, output: Formatted = Format.TEXT
) -> None:
    """Approve another's request, which opens a case in the global scope."""
    _decide(route("promotions", promotion_id, "approve"), reason, actor, output)


@promotions.command()
def decline(
    promotion_id: str, reason: Why, actor: As = None, output: Formatted = Format.TEXT
) -> None:
    """Decline a request, or take back your own."""
    _decide(route("promotions", promotion_id, "decline"), reason, actor, output)


def _decide(path: str, reason: str, actor: str | None, output: Format) -> None:
    body = wire.DecidePromotion(reason=reason)
    done = sign_in(actor, _APPROVER).post(path, wire.PromotionView, body)
    report(output, done, _promotions([done]))


def _grants(found: list[GrantView]) -> list[str]:
    rows = [(x.grant_id, x.grantee, x.state, x.expires_at.date(), x.granted_by) for x in found]
    return table(rows, "GRANT", "PERSON", "STATE", "UNTIL", "GRANTED BY")


def _promotions(found: list[wire.PromotionView]) -> list[str]:
    rows = [
        (x.promotion_id, x.requested_by, x.outcome or "waiting", x.decided_by, x.global_case_id)
        for x in found
    ]
    return table(rows, "PROMOTION", "ASKED BY", "STATE", "DECIDED BY", "GLOBAL CASE")
