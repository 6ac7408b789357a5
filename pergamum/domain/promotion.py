"""What stands between a scope's admitted knowledge and the global scope."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from pergamum.domain.actors import ScopeKind
from pergamum.domain.cases import CaseStatus, Confidentiality
from pergamum.domain.errors import Conflict
from pergamum.domain.rights import Operation, RightsTerms, obstacles


class PromotionOutcome(StrEnum):
    APPROVED = "approved"
    DECLINED = "declined"


class NotPromotable(Conflict):
    code = "not_promotable"


@dataclass(frozen=True)
class Candidate:
    scope: ScopeKind
    region: str | None
    status: CaseStatus
    superseded: bool
    confidentiality: Confidentiality
    terms: RightsTerms | None
    has_global_scope: bool
    global_region: str | None

    def obstacles(self, today: date) -> list[str]:
        if self.scope is ScopeKind.GLOBAL:
            return ["it is in the global scope already"]
        found = []
        if not self.has_global_scope:
            found.append("this installation has no global scope")
        elif self.region not in (None, self.global_region):
            found.append(f"its data must stay in {self.region}, and the global scope is elsewhere")
        if self.status is not CaseStatus.ADMITTED:
            found.append("it is not admitted")
        elif self.superseded:
            found.append("a later version has superseded it")
        if self.confidentiality in (Confidentiality.CONFIDENTIAL, Confidentiality.RESTRICTED):
            found.append(f"it is {self.confidentiality}")
        if lacking := obstacles(self.terms, [Operation.KEEP], today):
            found += lacking
        elif self.terms and "public_redistribution" not in self.terms.granted:
            found.append(f"public_redistribution is {self.terms.public_redistribution}")
        return found
