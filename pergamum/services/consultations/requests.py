"""A consultation is asked for on the record, so that it stays due until a worker ends it."""

from pergamum.db.tables.external import Consultation
from pergamum.domain.cases import CLOSED, StageStatus
from pergamum.domain.errors import Conflict
from pergamum.domain.external import APPROVERS
from pergamum.domain.language_models import PromptProfile
from pergamum.profiles.prompts import load_prompts
from pergamum.services.cases.current import Case
from pergamum.services.external import obstacles_to_sending
from pergamum.services.work.authority import require_curator


def prompts_of(case: Case) -> list[PromptProfile]:
    return [prompt for prompt in load_prompts() if prompt.after in case.stage.steps]


def pending(case: Case) -> Consultation | None:
    return case.session.scalar(case.here(Consultation).filter_by(finished_at=None))


def hindrance(case: Case) -> str | None:
    """Why the model cannot be consulted now."""
    if not (url := case.unit.runtime.settings.llm_url):
        runtime = case.unit.runtime
        where = f" in the region {runtime.settings.region}" if runtime.installation else ""
        return f"no language model is set up{where}"
    if case.row.status in CLOSED or case.run.status is not StageStatus.OPEN:
        return "no stage is open"
    if not prompts_of(case):
        return f"no prompt is for {case.stage.name}"
    if pending(case):
        return "it is being consulted already"
    return ", ".join(obstacles_to_sending(case, url)) or None


def request_once(case: Case) -> None:
    """Each run of a stage is consulted on once unasked, as soon as that is allowed."""
    if not hindrance(case) and not case.count(case.here(Consultation)):
        _request(case)


def request_again(case: Case) -> None:
    caller = case.unit.caller
    role = next((one for one in APPROVERS if one in caller.roles), case.stage.role)
    require_curator(case, role, "consult the language model")
    if reason := hindrance(case):
        raise Conflict(f"The language model cannot be consulted: {reason}.")
    _request(case)


def _request(case: Case) -> None:
    case.unit.add(Consultation(**case.owning, requested_by=case.unit.caller.name))
