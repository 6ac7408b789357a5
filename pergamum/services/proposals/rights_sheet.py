"""All that the Rights form says beside a proposal's terms."""

import re
from collections import defaultdict

from pergamum.db import tables as t
from pergamum.domain.cases import CLOSED, Risk
from pergamum.domain.countersigning import ApprovalState
from pergamum.domain.duties import OUTWARD
from pergamum.domain.fields import Field
from pergamum.domain.plans import ApprovalPolicy, operations_of
from pergamum.domain.rights import NEEDS, Operation, Permission, RightsTerms, rights_needed
from pergamum.domain.rights_guide import GROUPS, NOT_OFFERED, OPERATIONS
from pergamum.domain.wire.rights import OperationView, RightsRecordView, RightsSheet, RightView
from pergamum.profiles.lexicon import load_lexicon
from pergamum.services.cases.current import Case
from pergamum.services.hecate.subjects import current_approvals
from pergamum.services.licensing.countersigning import Signatures
from pergamum.services.licensing.renewals import renewals_of
from pergamum.services.proposals.store import ZARA
from pergamum.services.proposals.views import present_proposals
from pergamum.services.rights import beyond_notice, require_viewer, terms_of
from pergamum.services.transformations import Method, inspection_of, made_by


def rights_sheet(case: Case) -> RightsSheet:
    require_viewer(case)
    stage = case.plan.stage_proposing(Field.RIGHTS_RECORD)
    needed = rights_needed([*operations_of(case.plan.stages), *[Operation.OCR] * _is_scan(case)])
    noticed, quotes = _notices(case)
    return RightsSheet(
        rights=[
            RightView(
                name=name,
                group=group,
                **wording._asdict(),
                needed=name in needed,
                outward=name in OUTWARD,
                in_notice=name in noticed.granted - beyond_notice(case),
                evidence_ids=quotes.get(name, []),
            )
            for group, rights in GROUPS.items()
            for name, wording in rights.items()
        ],
        operations=[
            OperationView(
                operation=one, title=OPERATIONS[one], needs=needs, offered=one not in NOT_OFFERED
            )
            for one, needs in NEEDS.items()
        ],
        needs_end_date="rights_have_an_end" in stage.gate.rules,
        always_two_approvers=stage.approval is ApprovalPolicy.FOUR_EYES,
        two_approvers_beyond_notice=case.row.risk is not Risk.LOW,
        record=_record(case),
    )


def _is_scan(case: Case) -> bool:
    # A closed case needs no right any more, and its inspection may be purged.
    if case.row.status in CLOSED or not made_by(case, Method.INSPECTION):
        return False
    seen = inspection_of(case)
    is_paged = seen.media_type.startswith(("application/pdf", "image/"))
    return is_paged and not any(page.text.strip() for page in seen.pages)


def _notices(case: Case) -> tuple[RightsTerms, dict[str, list[str]]]:
    """The terms that ZARA read in the source, and for each right the quotes that say so."""
    rows = case.all(case.live(t.Proposal).filter_by(field=Field.RIGHTS_RECORD, author=ZARA))
    terms, quotes = RightsTerms(), defaultdict[str, list[str]](list)
    for proposal in present_proposals(case, rows):
        terms = RightsTerms.model_validate(proposal.proposed_value or {})
        for evidence in (one for one in proposal.evidence if one.added_by == ZARA):
            for name in _settled_by(evidence.quote or "", terms):
                quotes[name].append(evidence.evidence_id)
    return terms, quotes


def _settled_by(quote: str, terms: RightsTerms) -> set[str]:
    plain = re.sub("[\u2010-\u2014\u2212]", "-", quote)
    return {
        name
        for notice in load_lexicon().notices
        if notice.cue.search(plain)
        for names, said in ((notice.grants, Permission.GRANTED), (notice.denies, Permission.DENIED))
        for name in names
        if terms.permissions[name] is said
    }


def _renewers(case: Case) -> list[str]:
    """Nobody, where only a correction's shorter term has made a new record."""
    every = (Signatures(case.unit, row.public_id) for row in reversed(renewals_of(case)))
    last = next((one.rows for one in every if one.state is ApprovalState.APPROVED), [])
    return list(dict.fromkeys(row.actor for row in last))


def _record(case: Case) -> RightsRecordView | None:
    record, terms = case.find(t.RightsRecord), terms_of(case)
    if record is None or terms is None:
        return None
    approvals = current_approvals(case, case.session.get_one(t.WorkflowStage, record.stage_id))
    return RightsRecordView(
        rights_record_id=record.public_id,
        proposal_id=case.session.get_one(t.Proposal, record.proposal_id).public_id,
        terms=terms,
        approved_by=_renewers(case) or [one.actor for one in approvals],
        recorded_at=record.recorded_at,
    )
