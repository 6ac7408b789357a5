"""Rules about the Change Decision. Every Gate runs them."""

from collections.abc import Iterator

from pergamum.domain.change import Disposition
from pergamum.domain.fields import Field
from pergamum.domain.findings import Finding, blocking
from pergamum.domain.hecate.facts import CaseFacts


def final_source_is_to_come(facts: CaseFacts) -> Iterator[Finding]:
    is_waiting = facts.value_of(Field.CHANGE_DISPOSITION) == Disposition.WAIT_FOR_FINAL_SOURCE
    if is_waiting and facts.source_is_final:
        yield blocking(
            "source_is_final",
            "This version is final, so there is no final source to wait for.",
            "Modify the change_disposition proposal.",
        )


def referrals_cleared(facts: CaseFacts) -> Iterator[Finding]:
    for one in facts.referrals:
        if one.declined:
            message = f"The constitutional escalation {one.follow_up_id} was declined."
            remedy = "Reject the case, or return it to its Change Decision."
            yield blocking("referral_declined", message, remedy)
        else:
            message = f"The constitutional escalation {one.follow_up_id} awaits its ruling."
            remedy = "Have a knowledge_governance_approver conclude it."
            yield blocking("referral_open", message, remedy)
