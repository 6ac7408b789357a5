"""Purgeable text that history refers to by digest."""

import json
from collections.abc import Iterable

from pydantic import JsonValue
from sqlalchemy import Text, any_, bindparam, select
from sqlalchemy.dialects.postgresql import ARRAY, insert

from pergamum.db.tables import SourceText
from pergamum.domain.values import Digest, canonical_json, digest_bytes
from pergamum.services.cases.current import CASE_ID, Case
from pergamum.services.retention.tombstones import pin, require_kept

_WANTED = select(SourceText.digest, SourceText.text).where(
    SourceText.case_id == CASE_ID,
    SourceText.digest == any_(bindparam("digests", type_=ARRAY(Text))),
)


def keep(case: Case, values: Iterable[JsonValue]) -> list[Digest]:
    texts = [canonical_json(value) for value in values]
    digests = [digest_bytes(text.encode()) for text in texts]
    rows = [
        {"case_id": case.row.id, "digest": digest, "text": text}
        for digest, text in dict(zip(digests, texts, strict=True)).items()
    ]
    if rows:
        pin(case)
        case.session.execute(insert(SourceText).on_conflict_do_nothing(), rows)
    return digests


def recall(case: Case, digests: Iterable[Digest]) -> dict[Digest, JsonValue]:
    if not (wanted := list(set(digests))):
        return {}
    rows = case.session.execute(_WANTED, {"id": case.row.id, "digests": wanted})
    return {digest: json.loads(text) for digest, text in rows}


def recall_one(case: Case, digest: Digest) -> JsonValue:
    if digest not in (found := recall(case, [digest])):
        require_kept(case)
    return found[digest]
