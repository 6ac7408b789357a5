"""Who may read a piece of rights evidence."""

from enum import StrEnum

from pergamum.domain.actors import ActorKind, Caller, Privilege


class Protection(StrEnum):
    NONE = "none"
    RESTRICTED = "restricted"
    LEGAL_ADVICE = "legal_advice"


def may_read(caller: Caller, protection: Protection, added_by: str) -> bool:
    """Of those who may view the case. No agent or service reads what is protected."""
    if protection is Protection.NONE:
        return True
    is_own = protection is Protection.RESTRICTED and caller.name == added_by
    return caller.kind is ActorKind.PERSON and (is_own or caller.may(Privilege.VIEW_LEGAL_ADVICE))
