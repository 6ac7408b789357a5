"""Rules about the capture, its origin and its rights."""

from collections.abc import Iterator

from pergamum.domain.cases import Purpose
from pergamum.domain.fields import Field
from pergamum.domain.findings import Finding, blocking, warning
from pergamum.domain.hecate.facts import CaseFacts
from pergamum.domain.plans import Level, operations_of
from pergamum.domain.rights import obstacles
from pergamum.domain.sources import OfficialSource
from pergamum.domain.steps import Step

_FOR_PURPOSE = {
    Purpose.MODEL_TRAINING: ("fine_tuning", "foundation_model_training"),
    Purpose.PUBLICATION: ("public_redistribution",),
}


def capture_intact(facts: CaseFacts) -> Iterator[Finding]:
    if not facts.capture_intact:
        yield blocking(
            "capture_damaged",
            "The stored capture is missing or no longer has its digest.",
            "Restore the blob from a backup.",
        )


def malware_clear(facts: CaseFacts) -> Iterator[Finding]:
    if not facts.scanned_clean:
        yield blocking("not_scanned_clean", "No scan has cleared the capture.", "Reprocess intake.")


def official_source_verified(facts: CaseFacts) -> Iterator[Finding]:
    value = facts.value_of(Field.OFFICIAL_SOURCE)
    if value and OfficialSource.model_validate(value).verified:
        return
    level = facts.plan.requirements.official_source_verification
    message = "Nobody has verified that this is the publisher's official text."
    remedy = "Compare it with the publisher's copy, then modify official_source with the basis."
    if level is Level.MANDATORY:
        yield blocking("official_source_unverified", message, remedy)
    elif level is Level.CONDITIONAL:
        yield warning("official_source_unverified", message, remedy)


def successor_keeps_risk(facts: CaseFacts) -> Iterator[Finding]:
    """A successor retires its predecessor, so it must pass under duties at least as strict."""
    if facts.predecessor_risk and facts.predecessor_risk.rank > facts.risk.rank:
        yield blocking(
            "successor_of_higher_risk",
            f"A {facts.risk}-risk case cannot succeed a {facts.predecessor_risk}-risk source.",
            "Make it a new source, or submit it under its predecessor's profile.",
        )


def rights_cover_purposes(facts: CaseFacts) -> Iterator[Finding]:
    if facts.rights and Field.RIGHTS_RECORD in facts.stage.fields:
        for purpose in facts.purposes:
            if (rights := _FOR_PURPOSE.get(purpose)) and facts.rights.granted.isdisjoint(rights):
                message = f"The source is meant for {purpose}, which needs {' or '.join(rights)}."
                yield warning("purpose_without_right", message, "Grant it, or do not use it so.")


def rights_cover_next_stage(facts: CaseFacts) -> Iterator[Finding]:
    later = facts.plan.stages_after(facts.stage)
    if not later:
        return
    if found := obstacles(facts.rights, operations_of(later[:1]), facts.today):
        message = f"The stage {later[0].name} cannot run: {', '.join(found)}."
        yield blocking("right_not_granted", message, _rights_remedy(facts))
    elif found := obstacles(facts.rights, operations_of(later), facts.today):
        message = f"A later stage will stop the case: {', '.join(found)}."
        yield warning("right_needed_later", message, _rights_remedy(facts))


def rights_cover_admission(facts: CaseFacts) -> Iterator[Finding]:
    if found := obstacles(facts.rights, operations_of(facts.plan.stages), facts.today):
        message = f"The rights do not cover what would be admitted: {', '.join(found)}."
        yield blocking("right_not_granted", message, _rights_remedy(facts))


def rights_have_an_end(facts: CaseFacts) -> Iterator[Finding]:
    if facts.rights and not facts.rights.valid_until:
        yield blocking(
            "rights_open_ended",
            "This profile needs the date on which the rights end.",
            "Set valid_until in the Rights Record.",
        )


def _rights_remedy(facts: CaseFacts) -> str:
    stage = facts.plan.stage_with(Step.PROPOSE_RIGHTS)
    if stage == facts.stage:
        return "Modify the Rights Record to grant it, with the basis; or reject the case."
    return f"Return the case to {stage.name} and grant it there."
