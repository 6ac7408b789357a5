"""Rules on what may be indexed."""

from collections.abc import Iterator

from pergamum.domain.embeddings import Eligibility
from pergamum.domain.fields import Field
from pergamum.domain.findings import Finding, blocking
from pergamum.domain.hecate.facts import CaseFacts
from pergamum.domain.rights import Operation, obstacles


def rights_cover_embedding(facts: CaseFacts) -> Iterator[Finding]:
    decided = facts.value_of(Field.EMBEDDING_ELIGIBILITY)
    lacking = obstacles(facts.rights, [Operation.EMBED], facts.today)
    if decided and Eligibility.model_validate(decided).eligible and lacking:
        message = f"The chunks are to be embedded, but {', '.join(lacking)}."
        remedy = "Make them ineligible, or return the case and grant the rights."
        yield blocking("embedding_without_right", message, remedy)
