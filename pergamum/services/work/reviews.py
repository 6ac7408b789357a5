"""Parallel review: colleagues look at a stage at the same time, and its Gate waits for each."""

from sqlalchemy import and_

from pergamum.db.tables import ReviewOpinion, ReviewRequest
from pergamum.domain.actors import REVIEWERS
from pergamum.domain.duties import SeparationOfDuties
from pergamum.domain.errors import Conflict, Forbidden
from pergamum.domain.events import EventType
from pergamum.domain.values import digest_of
from pergamum.domain.wire.work import GiveReview, RequestReview, ReviewView
from pergamum.domain.work import ESCALATION_ROLE, Verdict
from pergamum.services.cases.current import Case
from pergamum.services.hecate.subjects import subjects_of
from pergamum.services.unit import Unit
from pergamum.services.work import parts
from pergamum.services.work.authority import (
    require_organiser,
    require_other_eyes,
    require_supervisor,
    same_eyes,
)
from pergamum.services.work.colleagues import require_reviewer

UNENDORSED = and_(
    ReviewRequest.cancelled_by.is_(None), ReviewRequest.verdict.is_distinct_from(Verdict.ENDORSED)
)


def request(case: Case, asked: RequestReview) -> Case:
    require_organiser(case, f"ask for a review of {case.stage.name}")
    case.require_open()
    name, question, own = case.unit.caller.name, parts.keep(case, asked.question), same_eyes(case)
    for reviewer in dict.fromkeys(asked.reviewers):
        require_reviewer(case, reviewer)
        if reviewer in own:
            raise SeparationOfDuties(f"A review by {reviewer} is no second opinion for {name}.")
        if case.count(case.here(ReviewRequest).filter_by(reviewer=reviewer, cancelled_by=None)):
            raise Conflict(f"{reviewer} has already been asked to review {case.stage.name}.")
        ask(case, reviewer, name, question)
    return case


def ask(case: Case, reviewer: str, requested_by: str, question_digest: str | None) -> None:
    row = ReviewRequest(
        **case.owning, reviewer=reviewer, requested_by=requested_by, question_digest=question_digest
    )
    case.unit.add(row)
    case.emit(EventType.REVIEW_REQUESTED, row.public_id, stage=case.stage.name, reviewer=reviewer)


def give(unit: Unit, review_id: str, opinion: GiveReview) -> Case:
    """A later opinion takes the place of an earlier one, and both are kept."""
    case, row = parts.locked(unit, ReviewRequest, review_id)
    unit.caller.require_person()
    if unit.caller.name != row.reviewer or not unit.caller.roles & REVIEWERS:
        raise Forbidden(f"Only {row.reviewer}, with a reviewing role, can give {review_id}.")
    _require_standing(case, row)
    require_other_eyes(case, row.requested_by, "asked for this review")
    unit.add(
        ReviewOpinion(
            **case.owning,
            request_id=row.id,
            verdict=opinion.verdict,
            remark_digest=parts.keep(case, opinion.remark),
            subjects_digest=digest_of(subjects_of(case, case.run)),
        )
    )
    row.verdict = opinion.verdict
    said = {"verdict": opinion.verdict, "requested_by": row.requested_by}
    case.emit(EventType.REVIEW_GIVEN, review_id, stage=case.stage.name, **said)
    return case


def cancel(unit: Unit, review_id: str) -> Case:
    """Whoever asked cannot make an objection go away."""
    case, row = parts.locked(unit, ReviewRequest, review_id)
    if row.verdict is Verdict.OBJECTED:
        unit.caller.require_authority(ESCALATION_ROLE, "overrule an objection")
        if row.requested_by in same_eyes(case):
            raise SeparationOfDuties(
                f"{row.requested_by} asked for {review_id}, so someone else must overrule it."
            )
    elif unit.caller.name != row.requested_by:
        require_supervisor(unit, "cancel a review that they did not ask for")
    unit.caller.require_person()
    _require_standing(case, row)
    row.cancelled_by = unit.caller.name
    case.emit(EventType.TASK_CHANGED, review_id, stage=case.stage.name, change="cancelled")
    return case


def present(case: Case) -> list[ReviewView]:
    if not (rows := case.rows_here(ReviewRequest)):
        return []
    opinions = case.all(case.here(ReviewOpinion).order_by(ReviewOpinion.id))
    latest, now = {one.request_id: one for one in opinions}, digest_of(subjects_of(case, case.run))
    remarks = {key: one.remark_digest for key, one in latest.items()}
    words = parts.recall(case, [*remarks.values(), *(row.question_digest for row in rows)])
    return [
        ReviewView(
            review_id=row.public_id,
            reviewer=row.reviewer,
            requested_by=row.requested_by,
            question=words.get(row.question_digest),
            verdict=row.verdict,
            remark=words.get(remarks.get(row.id)),
            outdated=row.id in latest and latest[row.id].subjects_digest != now,
            cancelled_by=row.cancelled_by,
        )
        for row in rows
    ]


def _require_standing(case: Case, row: ReviewRequest) -> None:
    parts.require_current(case, row)
    if row.cancelled_by:
        raise Conflict(f"{row.cancelled_by} has cancelled {row.public_id}.")
