from dataclasses import replace
from datetime import date

import pytest

from pergamum.domain.actors import ScopeKind
from pergamum.domain.cases import CaseStatus, Confidentiality
from pergamum.domain.promotion import Candidate
from pergamum.domain.rights import RightsTerms

TODAY = date(2026, 1, 1)
TERMS = RightsTerms(
    permission_basis="Ours",
    processing_rights={"storage": "granted"},
    public_redistribution="granted",
)
READY = Candidate(
    scope=ScopeKind.TENANT,
    region=None,
    status=CaseStatus.ADMITTED,
    superseded=False,
    confidentiality=Confidentiality.INTERNAL,
    terms=TERMS,
    has_global_scope=True,
    global_region="us",
)


@pytest.mark.parametrize(
    ("change", "obstacle"),
    [
        ({"region": "eu"}, "must stay in eu"),
        ({"status": CaseStatus.WITHDRAWN}, "not admitted"),
        ({"superseded": True}, "superseded"),
        ({"confidentiality": Confidentiality.CONFIDENTIAL}, "is confidential"),
        ({"terms": None}, "no Rights Record"),
        ({"has_global_scope": False}, "no global scope"),
        ({"scope": ScopeKind.GLOBAL}, "already"),
    ],
)
def test_each_obstacle_is_named(change, obstacle):
    assert READY.obstacles(TODAY) == []
    (found,) = replace(READY, **change).obstacles(TODAY)
    assert obstacle in found
