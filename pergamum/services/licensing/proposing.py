"""Proposes a Rights Record: from a standing grant, or from notices and a Publisher Profile."""

from pergamum.agents import rights
from pergamum.db import tables as t
from pergamum.domain.evidence import Suggestion, statement
from pergamum.domain.extraction import Inspection
from pergamum.domain.fields import Field
from pergamum.domain.publishers import MatchedBy, prefilled
from pergamum.domain.rights import RightsTerms
from pergamum.services.cases.current import Case
from pergamum.services.corrected import corrected_by
from pergamum.services.licensing import publishers, standing_grants
from pergamum.services.proposals.store import from_zara

_Proposed = Suggestion[RightsTerms]
_HOW = {
    MatchedBy.FETCHED_URL: "the URL that it was fetched from",
    MatchedBy.PUBLISHER: "its publisher's name",
    MatchedBy.STATED_URL: "a URL that the submitter gave and nobody checked",
}


def propose(case: Case, inspection: Inspection, noticed: _Proposed) -> t.Proposal:
    ground, proposed = t.RightsGround(**case.owning, doubts=[]), noticed
    # A correction is offered the terms of what it corrects, whatever they rested on.
    is_new = corrected_by(case) is None
    if is_new and case.plan.automation.standing_grants:
        proposed = standing_grants.consider(case, inspection, noticed, ground)
    if (
        is_new
        and (ground.doubts or not ground.repository_id)
        and (found := publishers.matching(case))
    ):
        ground.publisher_profile_id, ground.matched_by = found[0].id, found[1]
        proposed = _with_profile(case, proposed, *found)
    (proposal,) = from_zara(case, rights.PROFILE, [(Field.RIGHTS_RECORD, proposed)])
    if proposed is not noticed:
        ground.proposal_id = proposal.id
        ground.beyond_notice = sorted(proposed.value.granted - noticed.value.granted)
        case.unit.add(ground)
    return proposal


def _with_profile(
    case: Case, proposed: _Proposed, row: t.PublisherProfile, way: MatchedBy
) -> _Proposed:
    profile, name = publishers.terms_in(row), f"Publisher Profile {row.name}, version {row.number}"
    usual, value = profile.terms, proposed.value
    told = f"The {name}, matches {_HOW[way]}."
    if usual.valid_until and usual.valid_until < case.unit.now.date():
        told += f" Its terms ended on {usual.valid_until}, so they are not used."
    else:
        value = prefilled(value, usual)
        told += " It fills what the notices leave open; check that its terms cover this source."
        if overruled := sorted(usual.granted - value.granted):
            told += f" The source's own notice denies {', '.join(overruled)}."
    changes = {
        "value": value,
        "reasoning": f"{proposed.reasoning} {told}",
        "evidence": (*proposed.evidence, *statement(f"{name}: {profile.evidence}")),
    }
    return proposed.model_copy(update=changes)
