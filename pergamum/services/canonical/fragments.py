"""Source Fragments. They follow from the approved AST alone, so they need no Decision."""

from collections import Counter
from collections.abc import Iterable

from sqlalchemy import select
from uuid_utils.compat import uuid7

from pergamum.db import tables as t
from pergamum.domain.documents import Ast
from pergamum.domain.events import EventType
from pergamum.services.canonical.writer import insert_rows, writing
from pergamum.services.cases.current import Case

_Identity = tuple[object, ...]


def write_fragments(case: Case, ast: Ast) -> None:
    nodes = select(t.DocumentNode.position, t.DocumentNode.id).filter_by(
        version_id=case.one(t.DocumentVersion).id
    )
    node_ids = dict(case.session.execute(nodes).all())
    owning = case.owning | {"rights_record_id": case.one(t.RightsRecord).id}
    fragments = {position: node for position, node in enumerate(ast.nodes) if node.is_fragment}
    identities = _identities((n.identifier.address, n.content_digest) for n in fragments.values())
    earlier, kept, new = _earlier_ids(case), [], []
    for (position, node), identity in zip(fragments.items(), identities, strict=True):
        row: dict[str, object] = {**owning, "node_id": node_ids[position], "position": position}
        # Lists are paged by id, so ids are made in reading order.
        row |= {"id": uuid7(), "content_digest": node.content_digest}
        if identity in earlier:
            kept.append(row | {"public_id": earlier[identity]})
        else:
            new.append(row)
    with writing(case):
        insert_rows(case, t.SourceFragment, kept)
        insert_rows(case, t.SourceFragment, new)
        case.emit(EventType.FRAGMENTS_GENERATED, fragments=len(fragments), kept=len(kept))


def _earlier_ids(case: Case) -> dict[_Identity, str]:
    fragment = t.SourceFragment
    query = select(
        fragment.public_id, fragment.stage_id, t.DocumentNode.address, fragment.content_digest
    )
    query = query.join(t.DocumentNode).where(fragment.case_id == case.row.id)
    rows = case.session.execute(query.order_by(fragment.stage_id, fragment.position)).all()
    within_runs = _identities(row[1:] for row in rows)
    return {key[1:]: row.public_id for row, key in zip(rows, within_runs, strict=True)}


def _identities(keys: Iterable[_Identity]) -> list[_Identity]:
    """Each key, and how often it has come before."""
    seen: Counter[_Identity] = Counter()
    identities = []
    for key in keys:
        identities.append((*key, seen[key]))
        seen[key] += 1
    return identities
