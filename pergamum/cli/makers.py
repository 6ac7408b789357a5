"""Who made a proposal and how it must be decided, as lines of text."""

from collections.abc import Iterator

from pergamum.domain.wire.proposals import ProposalView


def maker_lines(proposal: ProposalView) -> Iterator[str]:
    one = proposal
    yield f"  By        {one.agent.label if one.agent else one.generated_by}"
    if one.agent_profile:
        model = f"model {one.model} {one.model_version}, prompt {one.prompt_profile}"
        yield f"  Profile   {one.agent_profile} {one.agent_version}, {model}"
    if one.limitations:
        yield f"  Limits    {one.limitations}"
    yield f"  Review    {one.review_requirement}, by a {one.required_role} ({one.automation_class})"
    yield f"  Made in   {one.provenance.module}, {one.recorded_at:%Y-%m-%d %H:%M %Z}"
