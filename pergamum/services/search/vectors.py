"""Turns a case's chunks into vectors, as far as its Decision and its rights allow."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import insert

from pergamum.db import tables as t
from pergamum.domain.chunks import passage
from pergamum.domain.embeddings import Vector
from pergamum.domain.rights import Operation
from pergamum.domain.runs import CaseRef
from pergamum.services.cases.current import Case
from pergamum.services.chunks.plans import searched_chunks
from pergamum.services.embeddings import embedder, embedding_profile
from pergamum.services.external import obstacles_to_sending
from pergamum.services.rights import obstacles_to
from pergamum.services.runtime import Runtime
from pergamum.services.search.index import number_of, purge
from pergamum.services.steps.job import as_worker

OPERATIONS = (Operation.LEXICAL_INDEX, Operation.EMBED)
_BATCH = 64


def lacking_rights(case: Case) -> list[str]:
    return obstacles_to(case, *OPERATIONS)


def obstacles_to_embedding(case: Case) -> list[str]:
    if lacking := lacking_rights(case):
        return lacking
    decision, profile = case.find(t.EmbeddingDecision), embedding_profile(case.unit.runtime)
    if not (decision and decision.eligible):
        return ["no Decision makes it eligible"]
    return obstacles_to_sending(case, profile.base_url or "") if profile.is_external else []


@dataclass(frozen=True)
class Embedded:
    vectors: Sequence[tuple[t.KnowledgeChunk, Vector]] = ()

    def write(self, case: Case) -> None:
        """The rights may have ended while the model was working."""
        purge(case, [t.EmbeddingRecord])
        if not self.vectors or obstacles_to_embedding(case):
            return
        profile = embedding_profile(case.unit.runtime)
        model = {"profile": profile.name, "space": profile.space, "dimensions": profile.dimensions}
        rows = [
            model
            | {"case_id": case.row.id, "chunk_plan_id": chunk.chunk_plan_id, "vector": vector}
            | {"number": number_of(chunk), "content_class": chunk.content_class}
            for chunk, vector in self.vectors
        ]
        case.session.execute(insert(t.EmbeddingRecord.__table__), rows)


def embed(runtime: Runtime, ref: CaseRef) -> Embedded:
    with as_worker(runtime, ref, snapshot=True) as case:
        chunks = case.all(searched_chunks(case))
    vectors: list[Vector] = []
    for start in range(0, len(chunks), _BATCH):
        # Before each batch, so that a withdrawal stops a long document on its way out.
        with as_worker(runtime, ref, snapshot=True) as case:
            if obstacles_to_embedding(case):
                return Embedded()
        batch = chunks[start : start + _BATCH]
        vectors += embedder(case.unit.runtime).passages(
            [passage(one.heading_path, one.context, one.text) for one in batch]
        )
    return Embedded(list(zip(chunks, vectors, strict=True)))
