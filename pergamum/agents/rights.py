"""Proposes a Rights Record from the notices that a document prints. Silence grants nothing."""

from collections.abc import Sequence

from pergamum.agents.clues.notices import find_notices
from pergamum.agents.clues.passages import Pages, suggest
from pergamum.agents.clues.publisher import copyright_lines
from pergamum.domain.classification import RightsRisk
from pergamum.domain.evidence import Agent, AgentProfile, Suggestion
from pergamum.domain.extraction import Inspection
from pergamum.domain.lexicon import Lexicon, Notice
from pergamum.domain.rights import CopyrightState, Permission, ProcessingRight, RightsTerms

PROFILE = AgentProfile(
    agent=Agent.RIGHTS_TRIAGE,
    name="pp.rights-triage",
    version="1.2.0",
    limitations=(
        "Recognises standard notices in the metadata and on the first and last pages. It knows "
        "nothing of contracts, a website's terms or exceptions in law, and gives no legal advice."
    ),
)
_MINING = {ProcessingRight.STRUCTURED_EXTRACTION, ProcessingRight.FINE_TUNING}


def propose_rights(inspection: Inspection, lexicon: Lexicon) -> Suggestion[RightsTerms]:
    pages = Pages(inspection)
    sightings = list(find_notices(pages, lexicon))
    own = {one.notice: one.sentence for one in reversed(sightings) if one.applies}
    others = {x.notice: x.sentence for x in reversed(sightings) if x.notice not in own}
    notices = [notice for notice in lexicon.notices if notice in own]
    holder, line = next(copyright_lines(pages), (None, None))
    risk, why = _risk(notices, bool(others))
    terms = _terms(notices, holder).model_copy(update={"rights_risk": risk})
    doubts = [notice.condition for notice in notices if notice.condition]
    if others:
        doubts.append("It names a licence that does not clearly apply to the document itself.")
    if not any(notice.is_licence for notice in notices):
        doubts.append("Nothing is granted without a licence: a person must find a basis.")
    elif notices[1:]:
        doubts.append("Only what every notice allows is granted.")
    found = "; ".join(notice.name for notice in notices)
    summary = f"Found: {found}." if found else "The inspected pages carry no licence notice."
    if others and not found:
        summary = "The inspected pages carry no notice that is clearly the document's own."
    elif not found and not pages.texts:
        summary = "The inspected pages have no text, as in a scan: any notice on them is unread."
    quoted = [*own.values(), *others.values(), *([line] if line else [])]
    reasoning = " ".join([summary, *doubts, f"The risk is {risk}: {why}."])
    return suggest(terms, 0.5 if doubts else 0.9, reasoning, *quoted)


def _risk(notices: Sequence[Notice], names_another: bool) -> tuple[RightsRisk, str]:
    licences = [notice for notice in notices if notice.is_licence]
    denied = {right for notice in notices for right in notice.denies}
    if denied & _MINING:
        return RightsRisk.HIGH, "a notice reserves mining or the use with models"
    if any(licence.grants & denied for licence in licences):
        return RightsRisk.HIGH, "one notice denies what another grants"
    if any(notice.condition for notice in notices):
        return RightsRisk.HIGH, "the licence has a condition that this use may not meet"
    if not licences:
        return RightsRisk.MEDIUM, "the source itself gives no basis"
    if names_another or licences[1:]:
        return RightsRisk.MEDIUM, "parts of it may be under other terms"
    return RightsRisk.LOW, "one licence covers it"


def _terms(notices: Sequence[Notice], holder: str | None) -> RightsTerms:
    licences = [notice for notice in notices if notice.is_licence]
    granted = frozenset.intersection(*(one.grants for one in licences)) if licences else frozenset()
    denied = {right for notice in notices for right in notice.denies}

    def permission(right: str) -> Permission:
        if right in denied:
            return Permission.DENIED
        return Permission.GRANTED if right in granted else Permission.UNKNOWN

    names = "; ".join(licence.name for licence in licences)
    credit = None
    if any(licence.needs_attribution for licence in licences):
        credit = (f"© {holder.rstrip('.')}. " if holder else "") + f"Used under {names}."
    return RightsTerms(
        rights_holder=holder,
        copyright_state=_copyright_state(notices, holder),
        permission_basis=f"Notice in the document: {names}" if licences else None,
        processing_rights={right: permission(right) for right in ProcessingRight},
        external_processing=permission("external_processing"),
        public_redistribution=permission("public_redistribution"),
        attribution=credit,
    )


def _copyright_state(notices: Sequence[Notice], holder: str | None) -> CopyrightState:
    states = {notice.copyright_state for notice in notices}
    if states == {CopyrightState.PUBLIC_DOMAIN}:
        return CopyrightState.PUBLIC_DOMAIN
    return CopyrightState.PROTECTED if states or holder else CopyrightState.UNKNOWN
