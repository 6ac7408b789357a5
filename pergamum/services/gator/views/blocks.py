"""Blocks. An entry is checked against its captures as it is read: a status proves nothing."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from uuid import UUID

from sqlalchemy import ColumnElement, select

from pergamum.db import tables as t
from pergamum.domain.values import digest_bytes
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.gator.timeline import BlockEntryView, BlockRecord, BlockView, RawCapture
from pergamum.services.gator.owner import Owner
from pergamum.services.gator.views.rows import count
from pergamum.services.pages import Window
from pergamum.services.replies import shown

_MOST_FRAMES = 200


def list_blocks(owner: Owner, window: Window, session_id: str) -> Page[BlockView]:
    one, session = t.TimelineBlock, owner.find(t.ActivitySession, session_id)
    query = select(one).filter_by(session_id=session.id).order_by(one.starts_at)
    if window.cursor:
        query = query.where(one.starts_at > owner.find(one, window.cursor.hex).starts_at)
    rows = owner.session.scalars(query.limit(window.limit + 1)).all()
    cursor = rows[window.limit - 1].id.hex if len(rows) > window.limit else None
    return Page(items=_present(owner, rows[: window.limit]), next_cursor=cursor)


def read_block(owner: Owner, block_id: str) -> BlockRecord:
    block, capture = owner.find(t.TimelineBlock, block_id), t.ActivityCapture
    kept = select(capture).where(_filed_in(block)).order_by(capture.at, capture.event_id)
    frames = [
        shown(RawCapture, x, capture_id=x.id)
        for x in owner.session.scalars(kept.limit(_MOST_FRAMES))
    ]
    return shown(BlockRecord, _present(owner, [block])[0], frames=frames)


def _filed_in(block: t.TimelineBlock) -> ColumnElement[bool]:
    at = t.ActivityCapture.filed_at
    within = (block.starts_at <= at) & (at < block.ends_at)
    return (t.ActivityCapture.session_id == block.session_id) & within


def _present(owner: Owner, blocks: Sequence[t.TimelineBlock]) -> list[BlockView]:
    filed = select(t.BlockEntry).where(t.BlockEntry.block_id.in_([x.id for x in blocks]))
    rows = owner.session.scalars(filed.order_by(t.BlockEntry.ordinal)).all()
    sources = {one for row in rows for one in row.capture_ids}
    kept = select(t.ActivityCapture.id, t.ActivityCapture.text)
    texts = dict(owner.session.execute(kept.where(t.ActivityCapture.id.in_(sources))).all())
    entries: dict[UUID, list[BlockEntryView]] = defaultdict(list)
    for row in rows:
        entries[row.block_id].append(_entry(row, texts))
    still_kept = partial(count, owner, t.ActivityCapture)
    return [
        shown(
            BlockView,
            x,
            block_id=x.id,
            is_evidence=x.status.is_evidence,
            captures_gone=max(0, x.captures - still_kept(_filed_in(x))),
            entries=entries[x.id],
        )
        for x in blocks
    ]


def _entry(row: t.BlockEntry, texts: Mapping[UUID, str]) -> BlockEntryView:
    kept = [texts[one] for one in row.capture_ids if one in texts]
    intact = (x for x in kept if digest_bytes(x.encode()) in row.capture_digests)
    words = " ".join(row.text.split())
    return shown(
        BlockEntryView,
        row,
        sources=len(row.capture_ids),
        sources_gone=len(row.capture_ids) - len(kept),
        verbatim=any(words in " ".join(x.split()) for x in intact),
    )
