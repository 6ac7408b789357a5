"""How new terms compare with the old, and how near rights are to their end."""

from datetime import date
from enum import StrEnum

from pergamum.domain.rights import RightsTerms


class Validity(StrEnum):
    NOT_YET = "not_yet"
    VALID = "valid"
    EXPIRING = "expiring"
    EXPIRED = "expired"


def validity_of(begins: date | None, ends: date | None, today: date, warning_days: int) -> Validity:
    if ends and today > ends:
        return Validity.EXPIRED
    if begins and today < begins:
        return Validity.NOT_YET
    return Validity.EXPIRING if ends and (ends - today).days <= warning_days else Validity.VALID


def outlasts(terms: RightsTerms, others: RightsTerms) -> bool:
    return (terms.valid_until or date.max) > (others.valid_until or date.max)


def expansions(old: RightsTerms, new: RightsTerms) -> list[str]:
    """What the new terms allow beyond the old. Words cannot be weighed, so any change counts."""
    found = []
    if added := new.granted - old.granted:
        found.append(f"it grants {', '.join(sorted(added))}")
    if outlasts(new, old):
        found.append("it lasts longer")
    if (new.valid_from or date.min) < (old.valid_from or date.min):
        found.append("it begins earlier")
    if old.rights_scope and new.rights_scope != old.rights_scope:
        found.append("it changes the scope")
    if old.attribution and new.attribution != old.attribution:
        found.append("it changes the attribution")
    if (new.rights_holder, new.copyright_state) != (old.rights_holder, old.copyright_state):
        found.append("it changes who holds the copyright")
    return found
