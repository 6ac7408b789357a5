"""Who or what made a proposal, as the Proposal Store keeps it."""

from pergamum.db.tables import Proposal
from pergamum.domain.evidence import AgentProfile


def maker_columns(profile: AgentProfile | None) -> dict[str, str | None]:
    """A person's proposal has none."""
    if profile is None:
        return {}
    return {
        "agent": profile.agent,
        "agent_profile": profile.name,
        "agent_version": profile.version,
        "model": profile.model,
        "model_version": profile.model_version or profile.version,
        "prompt_profile": profile.prompt_profile,
        "limitations": profile.limitations,
    }


def maker_of(row: Proposal) -> AgentProfile | None:
    if row.agent_profile is None:
        return None
    names = ("agent", "model", "model_version", "prompt_profile", "limitations")
    columns = {name: getattr(row, name) for name in names}
    return AgentProfile(name=row.agent_profile, version=row.agent_version or "", **columns)
