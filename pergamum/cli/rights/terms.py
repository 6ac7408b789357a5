"""Shows, renews and withdraws a case's rights."""

from typing import Annotated

import typer
from pydantic import JsonValue

from pergamum.cli.output import Format, Formatted, facts, report, table
from pergamum.cli.rights.deciding import Day, add_deeds, signed
from pergamum.cli.session import As, CaseId, Seen, Why, current, sign_in
from pergamum.client.cases import CASES
from pergamum.client.http import route
from pergamum.domain.actors import Role
from pergamum.domain.countersigning import ApprovalState, SigningDeed
from pergamum.domain.errors import Invalid
from pergamum.domain.rights import Permission, ProcessingRight, RightsTerms
from pergamum.domain.wire import licensing as wire
from pergamum.domain.wire.search import Withdrawals, WithdrawRights

app = typer.Typer(help="Show, renew and withdraw a case's rights.", no_args_is_help=True)
_RENEWALS, _WITHDRAWALS = "rights-renewals", "rights-withdrawals"
_Rights = Annotated[list[str] | None, typer.Option(metavar="RIGHT", help="May be repeated.")]


@app.command()
def show(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Show the rights as they stand today, what they rest on, and their renewals."""
    found = sign_in(actor).get(route(CASES, case_id, "rights-standing"), wire.RightsStanding)
    ground, named = found.ground, dict[str, object]()
    if found.terms:
        named |= {"Record": f"{found.rights_record_id}, {found.validity}", **described(found.terms)}
    if ground and ground.publisher_profile:
        named["Publisher Profile"] = (
            f"{ground.publisher_profile} {ground.publisher_profile_version}"
        )
    if ground and ground.receipt_id:
        named["Standing grant"] = f"{ground.repository_id}, by {ground.proof}: {ground.receipt_id}"
    if ground and ground.doubts:
        named["No standing grant"] = "; ".join(ground.doubts)
    named |= {one.renewal_id: f"{signed(one)}: {', '.join(one.changes)}" for one in found.renewals}
    report(output, found, facts({"Record": "none is approved"} | named))


def described(terms: RightsTerms) -> dict[str, object]:
    denied = [name for name, state in terms.permissions.items() if state is Permission.DENIED]
    return {
        "Holder": terms.rights_holder,
        "Basis": terms.permission_basis,
        "Scope": terms.rights_scope,
        "Attribution": terms.attribution,
        "Valid from": terms.valid_from,
        "Valid until": terms.valid_until,
        "Granted": ", ".join(sorted(terms.granted)) or "nothing",
        "Denied": ", ".join(denied) or None,
    }


@app.command()
def expiring(
    within: Annotated[
        int | None, typer.Option(min=0, metavar="DAYS", help="By default, the time of the warning.")
    ] = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """List the rights that have ended or soon will."""
    every = sign_in(actor).each(route("rights-expiries"), wire.ExpiryView, within_days=within)
    found = sorted(every, key=lambda one: one.valid_until)
    rows = [(one.case_id, one.valid_until, one.days_left, one.validity) for one in found]
    lines = table(rows, "CASE", "LAST DAY", "DAYS LEFT", "STATE", empty="No rights end so soon.")
    report(output, {"expiries": found}, lines)


@app.command()
def renew(
    case_id: CaseId,
    reason: Why,
    until: Day = None,
    open_ended: Annotated[bool, typer.Option("--open-ended", help="With no last day.")] = False,
    grant: _Rights = None,
    deny: _Rights = None,
    basis: Annotated[str | None, typer.Option(help="The licence, contract or law.")] = None,
    attribution: str | None = None,
    seen: Seen = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Give an admitted case new terms. What allows more waits for a second person."""
    if until and open_ended:
        raise Invalid("Give --until or --open-ended, not both.")
    terms = _permissions(grant or [], deny or [])
    worded = {"permission_basis": basis, "attribution": attribution}
    terms |= {name: text for name, text in worded.items() if text is not None}
    if until or open_ended:
        terms["valid_until"] = until.date().isoformat() if until else None
    client, case = current(actor, case_id, Role.RIGHTS_CURATOR)
    body, path = wire.Renew(terms=terms, reason=reason), route(CASES, case_id, _RENEWALS)
    done = client.post(path, wire.RenewalView, body, seen or case.version)
    report(output, done, [*_renewal_lines(done), *_purge_warning(case_id, deny or [])])


def _permissions(granted: list[str], denied: list[str]) -> dict[str, JsonValue]:
    known = RightsTerms().permissions
    if stray := [name for name in (*granted, *denied) if name not in known]:
        raise Invalid(f"There is no right {stray[0]}; there are {', '.join(known)}.")
    if both := [name for name in granted if name in denied]:
        raise Invalid(f"{both[0]} is both granted and denied.")
    named: dict[str, JsonValue] = dict.fromkeys(granted, Permission.GRANTED)
    named |= dict.fromkeys(denied, Permission.DENIED)
    processing = {right.value: named.pop(right) for right in ProcessingRight if right in named}
    return named | {"processing_rights": processing}


def _renewal_lines(one: wire.RenewalView) -> list[str]:
    if one.state is ApprovalState.APPROVED and not one.expansions:
        return [f"{one.renewal_id} of {one.case_id} widens nothing, so it is in force at once."]
    lines = [f"{one.renewal_id} of {one.case_id} is {signed(one)}."]
    if one.state is ApprovalState.PENDING:
        why = "; ".join(one.expansions)
        lines.append(f"Someone else must run `pergamum rights approve {one.renewal_id}`: {why}.")
    return lines


add_deeds(
    app,
    _RENEWALS,
    wire.RenewalView,
    _renewal_lines,
    {
        SigningDeed.APPROVE: "Approve another person's renewal.",
        SigningDeed.REJECT: "Turn a renewal down.",
    },
)


@app.command("list")
def list_rights(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List the rights that a case holds, and those that were withdrawn."""
    found = sign_in(actor).get(route(CASES, case_id, _WITHDRAWALS), Withdrawals)
    report(output, found, _rights_lines(found))


@app.command()
def withdraw(
    case_id: CaseId,
    names: Annotated[list[str], typer.Argument(metavar="RIGHT...")],
    reason: Why,
    seen: Seen = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Take rights back. What rests on them is out of use at once."""
    client, case = current(actor, case_id, Role.RIGHTS_CURATOR)
    body = WithdrawRights(rights=tuple(names), rationale=reason)
    path = route(CASES, case_id, _WITHDRAWALS)
    found = client.post(path, Withdrawals, body, seen or case.version)
    report(output, found, [*_rights_lines(found), *_purge_warning(case_id, names)])


def _purge_warning(case_id: str, ended: list[str]) -> list[str]:
    warning = (
        "Without storage, the source is purged after the grace period, unless a renewal grants it: "
        f"`pergamum retention show {case_id}` gives the day."
    )
    return [warning] if ProcessingRight.STORAGE in ended else []


def _rights_lines(found: Withdrawals) -> list[str]:
    rows = [(name, "granted") for name in found.granted] + [
        (one.name, f"withdrawn by {one.decided_by} on {one.recorded_at:%Y-%m-%d}: {one.rationale}")
        for one in found.withdrawn
    ]
    return table(rows, "RIGHT", "STATE", empty=f"{found.case_id} holds no rights.")
