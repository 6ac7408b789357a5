"""Gets the answer to one question: the stored one, or else the provider's."""

import time
from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import select

from pergamum.db.tables import ModelCall
from pergamum.domain.audit import AuditKind
from pergamum.domain.external import destination_of
from pergamum.domain.language_models import (
    Answer,
    CallOutcome,
    LanguageModel,
    PromptProfile,
    Question,
    Reply,
)
from pergamum.domain.rights import Operation
from pergamum.services import audit, texts
from pergamum.services.cases.current import Case
from pergamum.services.consultations.budget import overrun
from pergamum.services.consultations.requests import pending
from pergamum.services.external import obstacles_to_sending
from pergamum.services.rights import obstacles_to
from pergamum.services.steps.job import Job, as_worker

_GIVEN_UP = {
    CallOutcome.TIMED_OUT: "The provider did not answer in time (PERGAMUM_LLM_REQUEST_SECONDS).",
    CallOutcome.RATE_LIMITED: "The provider kept asking for a pause.",
    CallOutcome.UNAVAILABLE: "The provider could not be reached, or failed.",
    CallOutcome.REFUSED: "The provider refused: check the URL, model, key and PERGAMUM_LLM_OUTPUT.",
}


class Stop(Exception):
    """Nothing more can be asked. The message is for curators, and quotes nobody."""


@dataclass
class Line:
    """To one provider, for one consultation."""

    job: Job
    provider: LanguageModel
    url: str
    model: str
    consultation_id: UUID
    deadline: float
    reused: int = 0

    def answer(self, prompt: PromptProfile, question: Question) -> Answer | None:
        """None if the reply was malformed: the next question may fare better."""
        settings = self.job.runtime.settings
        digest = question.digest_for(destination_of(self.url), self.model)
        with self.job.case() as case:
            if stored := _first_answer(case, digest):
                self.reused += 1
                return stored
        for attempt in range(1, settings.llm_attempts + 1):
            if (left := self.deadline - time.monotonic()) <= 0:
                raise Stop("The time for one stage ran out (PERGAMUM_LLM_STAGE_SECONDS).")
            call_id = self._announce(prompt, question, digest)
            reply = self.provider.ask(question, min(left, settings.llm_request_seconds))
            first = self._record(call_id, reply)
            if reply.outcome not in _GIVEN_UP:
                return first
            pause = max(reply.retry_after or 0, settings.retry_seconds * 2 ** (attempt - 1))
            is_last = reply.outcome is CallOutcome.REFUSED or attempt == settings.llm_attempts
            if is_last or time.monotonic() + pause > self.deadline:
                break
            time.sleep(pause)
        raise Stop(_GIVEN_UP[reply.outcome])

    def _announce(self, prompt: PromptProfile, question: Question, digest: str) -> UUID:
        """The right and the approvals are checked anew for every request."""
        with as_worker(self.job.runtime, self.job.call.case) as case:
            if found := obstacles_to_sending(case, self.url):
                raise Stop(f"The text may no longer be sent: {', '.join(found)}.")
            if not (wanted := pending(case)) or wanted.id != self.consultation_id:
                raise Stop("The case has moved on.")
            if reason := overrun(case, question.tokens_at_most):
                raise Stop(reason)
            call = ModelCall(
                case_id=case.row.id,
                consultation_id=self.consultation_id,
                destination=destination_of(self.url),
                model=self.model,
                prompt_profile=prompt.reference,
                question_digest=digest,
                outcome=CallOutcome.SENT,
                tokens=question.tokens_at_most,
            )
            case.unit.add(call)
            audit.record(case.unit, AuditKind.CHANGE, "send_to_model")
            return call.id

    def _record(self, call_id: UUID, reply: Reply) -> Answer | None:
        with as_worker(self.job.runtime, self.job.call.case) as case:
            call = case.session.get_one(ModelCall, call_id)
            call.outcome, call.http_status = reply.outcome, reply.http_status
            call.tokens = call.tokens if reply.tokens is None else reply.tokens
            # An answer quotes the source, so none is kept once the right to store it has ended.
            if reply.answer and not obstacles_to(case, Operation.KEEP):
                (call.answer_digest,) = texts.keep(case, [reply.answer.model_dump(mode="json")])
            return _first_answer(case, call.question_digest)


def _first_answer(case: Case, question_digest: str) -> Answer | None:
    query = select(ModelCall).filter_by(case_id=case.row.id, question_digest=question_digest)
    digests = [call.answer_digest for call in case.all(query.order_by(ModelCall.id))]
    kept = texts.recall(case, filter(None, digests))
    return next((Answer.model_validate(kept[one]) for one in digests if one in kept), None)
