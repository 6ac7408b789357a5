"""The step that asks a language model for more proposals. Its failure holds no case up."""

import time
from collections import defaultdict
from dataclasses import dataclass, field

from pergamum.agents.prompted.claims import gist, profile_of, weigh
from pergamum.agents.prompted.passages import Passage, as_data, batches
from pergamum.agents.prompted.tasks import TASKS, Material
from pergamum.db.tables import Consultation
from pergamum.domain.evidence import AgentProfile
from pergamum.domain.fields import Field, normalise
from pergamum.domain.language_models import PromptProfile, Question
from pergamum.domain.values import digest_of
from pergamum.services.cases.current import Case
from pergamum.services.consultations.calls import Line, Stop
from pergamum.services.consultations.material import already_proposed, basis_of, material_of
from pergamum.services.consultations.requests import pending, prompts_of
from pergamum.services.external import obstacles_to_sending
from pergamum.services.proposals.offers import contest
from pergamum.services.proposals.store import Draft, from_zara
from pergamum.services.steps.job import Effect, Job

_MALFORMED_IN_A_ROW = 3


@dataclass
class _Harvest:
    known: set[tuple[Field, str]]
    room: int
    drafts: dict[AgentProfile, list[Draft]] = field(default_factory=lambda: defaultdict(list))
    dropped: int = 0
    malformed: int = 0
    shortfalls: list[str] = field(default_factory=list)

    def take(self, profile: AgentProfile, draft: Draft | None) -> None:
        if draft is None:
            self.dropped += 1
        elif (said := gist(draft[0], normalise(draft[0], draft[1].value))) not in self.known:
            if self.kept == self.room:
                raise Stop("There were more claims to propose (PERGAMUM_LLM_PROPOSALS_PER_STAGE).")
            self.known.add(said)
            self.drafts[profile].append(draft)

    @property
    def kept(self) -> int:
        return sum(map(len, self.drafts.values()))


def consult_model(job: Job) -> Effect:
    settings = job.runtime.settings
    with job.case() as case:
        if (consultation := pending(case)) is None:
            # Another attempt has finished it. The runner will find that nothing is due.
            return Effect(digest_of(None), digest_of(None), lambda _: None)
        prompts, material, basis = prompts_of(case), material_of(case), basis_of(case)
        harvest = _Harvest(already_proposed(case), settings.llm_proposals_per_stage)
    line = None
    try:
        for prompt in prompts:
            if passages := TASKS[prompt.agent].passages(material):
                line = line or _connect(job, consultation)
                _ask(line, prompt, material, list(batches(passages)), harvest)
    except Stop as stop:
        harvest.shortfalls.append(str(stop))

    def write(case: Case) -> None:
        row = case.session.get_one(Consultation, consultation.id)
        if row.finished_at:
            return
        if harvest.kept and (reason := _reason_to_discard(case, basis)):
            harvest.drafts.clear()
            harvest.shortfalls.append(reason)
        for profile, drafts in harvest.drafts.items():
            contest(case, {name for name, _ in drafts})
            from_zara(case, profile, drafts)
        row.finished_at, row.reused = case.unit.now, line.reused if line else 0
        row.proposals, row.dropped = harvest.kept, harvest.dropped
        row.shortfall = " ".join(dict.fromkeys(harvest.shortfalls)) or None

    found = digest_of(list(harvest.drafts.values()))
    return Effect(digest_of(basis), found, write, part=str(consultation.id))


def _connect(job: Job, consultation: Consultation) -> Line:
    settings = job.runtime.settings
    if not (settings.llm_url and settings.llm_model):
        raise Stop("The worker has no language model (PERGAMUM_LLM_URL).")
    from pergamum.adapters.language_model import Provider

    provider = Provider(settings.llm_url, settings.llm_model, settings)
    deadline = time.monotonic() + settings.llm_stage_seconds
    return Line(job, provider, settings.llm_url, settings.llm_model, consultation.id, deadline)


def _ask(
    line: Line,
    prompt: PromptProfile,
    material: Material,
    every: list[list[Passage]],
    harvest: _Harvest,
) -> None:
    for batch in every[: prompt.max_requests]:
        question = Question(
            instructions=prompt.instructions,
            labels=prompt.labels,
            passages=as_data(batch),
            max_claims=prompt.claims_per_passage * len(batch),
            max_output_tokens=line.job.runtime.settings.llm_output_tokens,
        )
        answer = line.answer(prompt, question)
        harvest.malformed = 0 if answer else harvest.malformed + 1
        if harvest.malformed == _MALFORMED_IN_A_ROW:
            raise Stop("The provider's replies keep being malformed: try PERGAMUM_LLM_OUTPUT.")
        if answer is None:
            harvest.shortfalls.append(f"A reply to the {prompt.agent.label} was malformed.")
            continue
        profile = profile_of(prompt, line.model, answer.model_version)
        for claim in answer.claims:
            harvest.take(profile, weigh(prompt, material, batch, claim))
    if unasked := sum(map(len, every[prompt.max_requests :])):
        asked = sum(map(len, every)) - unasked
        harvest.shortfalls.append(
            f"The {prompt.agent.label} asked about the first {asked} of {asked + unasked} passages."
        )


def _reason_to_discard(case: Case, basis: list[str]) -> str | None:
    if obstacles_to_sending(case, case.unit.runtime.settings.llm_url or ""):
        return "The right or an approval ended meanwhile, so the answers were not used."
    if basis_of(case) != basis:
        return "The AST was edited meanwhile, so the answers were not used: ask again."
    return None
