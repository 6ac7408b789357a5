from typing import Annotated

from fastapi import APIRouter, Query

from pergamum.api.calls import Reading
from pergamum.domain.wire.search import Hits
from pergamum.services.knowledge.search import search

router = APIRouter(tags=["Search"])


@router.get("/search")
def search_knowledge(
    read: Reading,
    q: Annotated[str, Query(min_length=1, max_length=2000)],
    limit: Annotated[int, Query(ge=1, le=100)] = 10,
) -> Hits:
    return read.source(lambda unit: search(unit, q, limit))
