"""ZARA's agents as this installation runs them, with what became of their proposals."""

from collections import Counter, defaultdict

from sqlalchemy import func, select

from pergamum.agents.roster import REMITS
from pergamum.db.tables import Proposal
from pergamum.domain.evidence import Agent
from pergamum.domain.external import destination_of
from pergamum.domain.proposals import RETIRED, UNDECIDED
from pergamum.domain.wire.agents import AgentProfileView, Agents, AgentView, ModelView, Tally
from pergamum.profiles.prompts import load_prompts
from pergamum.services.consultations.budget import spent_today
from pergamum.services.unit import Unit


def list_agents(unit: Unit) -> Agents:
    model, tallies = _model(unit), _tallies(unit)
    views = [
        AgentView(
            agent=agent,
            name=agent.label,
            purpose=remit.purpose,
            fields=list(remit.fields),
            profiles=_profiles(agent, model),
            proposals=Tally(**tallies[agent]),
        )
        for agent, remit in REMITS.items()
    ]
    return Agents(agents=views, language_model=model)


def _profiles(agent: Agent, model: ModelView | None) -> list[AgentProfileView]:
    ruled = [
        AgentProfileView(**one.model_dump(), instructions=None, in_use=True)
        for one in REMITS[agent].profiles
    ]
    return ruled + [
        AgentProfileView(
            **prompt.model_dump(),
            model=model.model if model else None,
            prompt_profile=prompt.reference,
            in_use=model is not None,
        )
        for prompt in load_prompts()
        if prompt.agent is agent
    ]


def _tallies(unit: Unit) -> dict[Agent | None, Counter[str]]:
    columns = Proposal.agent, Proposal.status
    query = select(*columns, func.count()).where(Proposal.status.not_in(RETIRED))
    tallies: dict[Agent | None, Counter[str]] = defaultdict(Counter)
    for agent, status, count in unit.session.execute(query.group_by(*columns)):
        tallies[agent]["undecided" if status in UNDECIDED else status.value] += count
    return tallies


def _model(unit: Unit) -> ModelView | None:
    settings = unit.runtime.settings
    if not (settings.llm_url and settings.llm_model):
        return None
    return ModelView(
        destination=destination_of(settings.llm_url),
        protocol=settings.llm_protocol,
        model=settings.llm_model,
        tokens_per_case=settings.llm_tokens_per_case,
        tokens_per_day=settings.llm_tokens_per_day,
        tokens_today=spent_today(unit),
    )
