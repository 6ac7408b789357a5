"""Who may read a piece of rights evidence."""

from enum import StrEnum

from pergamum.domain.actors import ActorKind, Caller, Privilege


class Protection(StrEnum):
    NONE = "none"
    RESTRICTED = "restricted"
    LEGAL_ADVICE = "legal_advice"


READERS = {
    Protection.NONE: Privilege.VIEW_SOURCE,
    Protection.RESTRICTED: Privilege.VIEW_RESTRICTED_SOURCE,
    Protection.LEGAL_ADVICE: Privilege.VIEW_LEGAL_ADVICE,
}


def may_read(caller: Caller, protection: Protection) -> bool:
    """No agent or service reads what is protected, whatever its Roles."""
    is_open = protection is Protection.NONE
    return caller.may(READERS[protection]) and (is_open or caller.kind is ActorKind.PERSON)
