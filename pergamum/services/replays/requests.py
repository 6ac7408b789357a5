"""Asking for a replay."""

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.actors import Privilege
from pergamum.domain.errors import Conflict
from pergamum.domain.events import EventType
from pergamum.domain.replays import ReplayKind, ReplayOutcome
from pergamum.domain.rights import Operation
from pergamum.domain.wire.history import Replay
from pergamum.services import errands, profiles
from pergamum.services.cases.current import Case
from pergamum.services.knowledge.corrections import open_correction, require_corrector
from pergamum.services.replays.runs import unfinished
from pergamum.services.retention.tombstones import require_kept
from pergamum.services.rights import clear
from pergamum.services.transformations import Method


def request_replay(case: Case, request: Replay) -> t.CaseReplay:
    """It changes nothing of the case, so it takes no version and raises none."""
    if request.kind is ReplayKind.SEMANTIC:
        return _under_a_later_profile(case, request.profile)
    case.unit.caller.require(Privilege.AUDIT)
    case.lock()
    if request.kind is ReplayKind.EXTRACTION:
        require_kept(case)
        made = select(t.Transformation).filter_by(case_id=case.row.id)
        if not case.count(made.where(t.Transformation.method != Method.INSPECTION)):
            raise Conflict(f"{case.row.public_id} has no extraction to replay yet.")
        clear(case, Operation.PARSE)
    for row in case.all(unfinished().filter_by(case_id=case.row.id, kind=request.kind)):
        raise Conflict(f"{row.public_id} is already replaying the {request.kind}; wait for it.")
    errands.request(case.unit, errands.Errand.REPLAY)
    return _note(case, request.kind)


def _under_a_later_profile(case: Case, profile: str | None) -> t.CaseReplay:
    require_corrector(case)
    require_kept(case)
    own, later = case.plan, profiles.resolve(case.unit, profile or case.plan.profile_id)
    if later.profile_id == own.profile_id and later.release <= own.release:
        raise Conflict(
            f"{case.row.public_id} ran under {own.name} {own.profile_version}, which is the latest "
            "version: add a later one, or name another profile."
        )
    named = f"{later.name} {later.profile_version}"
    replayed = open_correction(case, f"A semantic replay under {named}.", later.profile_id)
    row = _note(case, ReplayKind.SEMANTIC, replayed)
    case.emit(
        EventType.CASE_REPLAYED,
        row.public_id,
        kind=row.kind,
        outcome=ReplayOutcome.PROPOSED,
        profile=named,
        replay_case=replayed.row.public_id,
    )
    return row


def _note(case: Case, kind: ReplayKind, replayed: Case | None = None) -> t.CaseReplay:
    row = t.CaseReplay(
        case_id=case.row.id,
        kind=kind,
        requested_by=case.unit.caller.name,
        replay_case_id=replayed.row.id if replayed else None,
    )
    return case.unit.add(row)
