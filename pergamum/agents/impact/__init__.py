"""The Change Intelligence Agent: what the changes between two versions touch in the registries."""

from pergamum.domain.evidence import Agent, AgentProfile

PROFILE = AgentProfile(
    name="pp.change-impact",
    version="1.0.0",
    agent=Agent.CHANGE_INTELLIGENCE,
    limitations=(
        "Follows the citations and dependencies that a registry states, and nothing else: not a "
        "changed definition to the provisions that use it, nor one provision's reference to "
        "another. Severity is judged from the kind of change, not from its meaning."
    ),
)
