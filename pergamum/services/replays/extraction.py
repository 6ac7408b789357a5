"""Makes every Transformation again from the capture. It stores nothing that it makes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import UUID

from sqlalchemy import select

from pergamum.adapters.programs import TESSERACT, provision
from pergamum.db import tables as t
from pergamum.domain.editing.anchors import AnchorLost
from pergamum.domain.editing.edits import Edit
from pergamum.domain.errors import Invalid
from pergamum.domain.extraction import Extraction, PageRange, Reading, Tool, Unreadable
from pergamum.domain.outline import outlined
from pergamum.domain.replays import Comparison, ReplayOutcome, Verdict, judge
from pergamum.domain.revisions import Revision
from pergamum.domain.rights import Operation, Permission, ProcessingRight
from pergamum.domain.runs import CaseRef
from pergamum.domain.timeline import words
from pergamum.domain.values import digest_bytes
from pergamum.profiles.wordbook import load_wordbook
from pergamum.reading import isolated
from pergamum.reading.candidates import of_third_party
from pergamum.services.extraction.edits import kept_edits
from pergamum.services.extraction.versions import EDITOR, edited, with_edits
from pergamum.services.retention.tombstones import require_kept
from pergamum.services.rights import clear, obstacles_to
from pergamum.services.runtime import Runtime
from pergamum.services.steps.job import as_worker
from pergamum.services.transformations import OUTLINER, Method

Row = t.Transformation
Remade = Iterator[tuple[Row, Tool | None, bytes]]


class _CannotReplay(Exception):
    pass


def replay_extraction(runtime: Runtime, ref: CaseRef) -> Verdict:
    with as_worker(runtime, ref, snapshot=True) as case:
        require_kept(case)
        clear(case, Operation.PARSE)
        rows = case.all(select(Row).filter_by(case_id=case.row.id).order_by(Row.id))
        made = case.all(select(t.AstEdit).filter_by(case_id=case.row.id).order_by(t.AstEdit.id))
        kept, capture = kept_edits(case), case.source
        with_ocr = select(t.RightsPermission.rights_record_id).filter_by(
            case_id=case.row.id, name=ProcessingRight.OCR, permission=Permission.GRANTED
        )
        may_ocr = not obstacles_to(case, Operation.OCR)
        ocr_under = set(case.session.scalars(with_ocr)) if may_ocr else set()
    edits: dict[UUID, dict[str, Edit]] = {}
    for one in made:
        edits.setdefault(one.transformation_id, {})[one.public_id] = kept[one.public_id]
    with (
        runtime.blobs.local_copy(ref.scope_id, capture.digest) as source,
        TemporaryDirectory(prefix="pergamum-") as folder,
    ):
        replay = _Replay(runtime, capture, source, Path(folder), edits, ocr_under)
        units = {row.unit_id: row.id for row in reversed(rows)}
        together = groupby(sorted(rows, key=lambda row: units[row.unit_id]), lambda r: r.unit_id)
        compared = [one for _, group in together for one in replay.compare(list(group))]
    return judge(compared, "Transformations")


@dataclass
class _Replay:
    """It goes through the Transformations in order, and feeds each what the replay has made."""

    runtime: Runtime
    capture: t.SourceCapture
    source: Path
    folder: Path
    edits: dict[UUID, dict[str, Edit]]
    ocr_under: set[UUID]
    _readings: list[Row] = field(default_factory=list)
    _edits_so_far: dict[str, Edit] = field(default_factory=dict)
    _ast: bytes | None = None
    _revisions: dict[str, Revision] = field(default_factory=dict)

    def compare(self, rows: list[Row]) -> list[Comparison]:
        """The rows that one transaction wrote."""
        found, outcome, note = {}, ReplayOutcome.DIFFERS, "Today's tools make no such reading."
        try:
            for row, tool, data in self._remake(rows):
                found[row.id] = tool, digest_bytes(data)
        except Unreadable as error:
            note = f"Today's tools cannot read it ({words(error.reason)})."
        except (AnchorLost, Invalid):
            note = "The edit does not fit the AST that today's tools make."
        except _CannotReplay as error:
            outcome, note = ReplayOutcome.UNAVAILABLE, str(error)
        return [
            _compared(row, *found[row.id]) if row.id in found else _missed(row, outcome, note)
            for row in rows
        ]

    def _remake(self, rows: list[Row]) -> Remade:
        if rows[0].method == Method.INSPECTION:
            media_type, limits = self.capture.media_type, self.runtime.settings.reading_limits
            inspection = isolated.inspect(self.source, limits, media_type)
            yield rows[0], isolated.parser_of(media_type), inspection.model_dump_json().encode()
        elif rows[0].first_page:
            yield from self._read(rows)
        else:
            yield from self._structure(rows)

    def _read(self, rows: list[Row]) -> Remade:
        first, settings = rows[0], self.runtime.settings
        self._readings = [row for row in self._readings if row.stage_id == first.stage_id] + rows
        may_ocr = first.rights_record_id in self.ocr_under
        if not may_ocr and any(row.method == Reading.OCR for row in rows):
            raise _CannotReplay("These pages were read by OCR, which the rights no longer allow.")
        pages = PageRange(first=first.first_page, last=first.last_page)
        tesseract = partial(provision, settings, TESSERACT) if may_ocr else None
        candidates = isolated.read_range(
            self.source, self.capture.media_type, pages, settings.reading_limits, tesseract
        )
        for row in rows:
            if made := next((one for one in candidates if one.method == row.method), None):
                candidates.remove(made)
                self._file(row).write_bytes(made.data)
                yield row, made.tool, made.data

    def _structure(self, rows: list[Row]) -> Remade:
        foreign, scope_id = [], self.capture.scope_id
        for row in rows:
            if row.method == Reading.THIRD_PARTY:
                with self.runtime.blobs.local_copy(scope_id, row.input_digest) as path:
                    *_, data = of_third_party(path, self.runtime.settings.reading_limits)
                self._file(row).write_bytes(data)
                foreign.append(row)
                yield row, None, data
            elif row.method == Method.AST:
                is_edit = row.id in self.edits
                self._ast, outline = outlined(self._edit(row) if is_edit else self._build(foreign))
                yield row, EDITOR if is_edit else isolated.BUILDER, self._ast
            elif row.method == Method.OUTLINE:
                revised = outline.model_copy(update={"revisions": self._revisions})
                yield row, OUTLINER, revised.model_dump_json().encode()

    def _build(self, foreign: list[Row]) -> Extraction:
        self._ast = None
        own = sorted(self._readings, key=lambda row: (row.first_page, row.method))
        inputs = [(Reading(row.method), self._file(row)) for row in (*own, *foreign)]
        if not all(path.exists() for method, path in inputs if method is Reading.LAYOUT):
            raise _CannotReplay("It is built from a reading that could not be made again.")
        inputs = [(method, path) for method, path in inputs if path.exists()]
        limits, media_type = self.runtime.settings.reading_limits, self.capture.media_type
        read = isolated.build(self.source, media_type, inputs, load_wordbook(), limits)
        extraction, self._revisions, _ = with_edits(read, self._edits_so_far)
        return extraction

    def _edit(self, row: Row) -> Extraction:
        self._edits_so_far |= (edits := self.edits[row.id])
        if self._ast is None:
            raise _CannotReplay("It edits an AST that could not be made again.")
        after, revisions = edited(Extraction.model_validate_json(self._ast), list(edits.values()))
        self._revisions = self._revisions | dict(zip(edits, revisions, strict=True))
        return after

    def _file(self, row: Row) -> Path:
        return self.folder / row.id.hex


def _compared(row: Row, tool: Tool | None, digest: str) -> Comparison:
    outcome = ReplayOutcome.IDENTICAL if digest == row.output_digest else ReplayOutcome.DIFFERS
    used = f"{tool.name} {tool.version}" if tool else None
    return _missed(row, outcome).model_copy(
        update={"replayed_digest": digest, "replayed_tool": used}
    )


def _missed(row: Row, outcome: ReplayOutcome, note: str | None = None) -> Comparison:
    pages = f", pages {row.first_page} to {row.last_page}" if row.first_page else ""
    return Comparison(
        subject=row.public_id,
        what=f"{words(row.method)}{pages}",
        outcome=outcome,
        recorded_digest=row.output_digest,
        recorded_tool=f"{row.tool} {row.tool_version}",
        note=note,
    )
