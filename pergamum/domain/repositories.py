"""The standing grant of an approved repository: an organisation's rights in its own documents."""

from datetime import date
from enum import StrEnum

from pergamum.domain.classification import RightsRisk
from pergamum.domain.rights import CopyrightState, Permission, ProcessingRight, RightsTerms

_R = ProcessingRight
# Archiving, parsing, indexing and embedding, all inside the organisation.
GRANTED = (
    _R.STORAGE,
    _R.BACKUP,
    _R.PARSING,
    _R.STRUCTURED_EXTRACTION,
    _R.SEMANTIC_INDEXING,
    _R.EMBEDDINGS,
    _R.VECTOR_STORAGE,
)


class Proof(StrEnum):
    FETCH = "fetch"
    SIGNATURE = "signature"


def granted_terms(grant_id: str, holder: str, attribution: str, ends: date | None) -> RightsTerms:
    return RightsTerms(
        rights_holder=holder,
        copyright_state=CopyrightState.PROTECTED,
        rights_risk=RightsRisk.LOW,
        permission_basis=f"Ownership, under the standing grant {grant_id}",
        rights_scope="Internal use",
        processing_rights=dict.fromkeys(GRANTED, Permission.GRANTED),
        attribution=attribution,
        valid_until=ends,
    )
