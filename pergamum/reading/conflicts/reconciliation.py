"""Sets every candidate against the AST, and adds the conflicts and Findings that result."""

from collections import Counter
from collections.abc import Iterable
from statistics import fmean

from pergamum.domain.extraction import Extraction, Reading
from pergamum.domain.findings import Finding, Severity
from pergamum.reading.candidates.blocks import Block, Origin, Transcript
from pergamum.reading.conflicts.alignment import Run
from pergamum.reading.conflicts.causes import Cause
from pergamum.reading.conflicts.comparison import Comparison
from pergamum.reading.conflicts.differences import differences
from pergamum.reading.conflicts.doubts import doubted_words, report_doubts
from pergamum.reading.conflicts.edits import Edit
from pergamum.reading.conflicts.grouping import SAMPLE, conflicts_of
from pergamum.reading.conflicts.losses import losses
from pergamum.reading.conflicts.pictures import read_pictures
from pergamum.reading.conflicts.repairs import repairs
from pergamum.reading.conflicts.reports import NAMES, listed, with_findings
from pergamum.reading.conflicts.votes import TEXT_LAYER, Ballot, Verdict, pages_of, place_of
from pergamum.reading.conflicts.words import Ours
from pergamum.reading.requests import report_progress

PARTIAL = frozenset({Reading.STRUCTURE_TREE, Reading.TABLES, Reading.OCR})
NOISIEST, NOISE_FLOOR, LONGEST_PARAGRAPH = 0.05, 50, 2000


def reconcile(extraction: Extraction, candidates: Iterable[tuple[Reading, bytes]]) -> Extraction:
    """Takes each candidate's method and data. The ranges of one method come in page order."""
    parts: dict[Reading, list[bytes]] = {}
    for method, data in candidates:
        parts.setdefault(method, []).append(data)
    court = _Court(Ours(extraction.ast.nodes))
    # OCR goes first, since it tells on which pages the text layer has no say.
    methods = sorted(parts, key=lambda method: (method is not Reading.OCR, method))
    for done, method in enumerate(methods if len(court.ours) else (), 1):
        court.hear(method, [Transcript.model_validate_json(data) for data in parts.pop(method)])
        report_progress(done, len(methods))
    added = conflicts_of(court.verdicts(), court.unsampled, court.ours.by_id)
    conflicts = (*extraction.conflicts, *(one for one in added if one not in extraction.conflicts))
    return with_findings(extraction, court.findings).model_copy(update={"conflicts": conflicts})


def _is_formless(blocks: list[Block]) -> bool:
    whole_pages = sum(len(block.text) for block in blocks if len(block.text) > LONGEST_PARAGRAPH)
    return whole_pages > 0.7 * sum(len(block.text) for block in blocks)


class _Court:
    """Hears one candidate at a time, and keeps of each only what the vote needs."""

    def __init__(self, ours: Ours) -> None:
        self.ours = ours
        self.findings: list[Finding] = []
        self.unsampled: Counter[Cause] = Counter()
        self._edits: list[tuple[Edit, Reading]] = []
        self._samples: dict[Cause, list[Verdict]] = {}
        self._pictures: list[Verdict] = []
        self._runs: dict[Reading, list[Run]] = {}
        self._doubted: set[int] = set()
        self._scanned: set[int | None] = set()
        self._sureness = 1.0

    def hear(self, method: Reading, transcripts: list[Transcript]) -> None:
        name = NAMES[method]
        if failed := sorted({page for one in transcripts for page in one.failed}):
            self._note("candidate_failed", f"Pages are missing from {name}: {listed(failed)}.")
        for reason in sorted({one.refusal for one in transcripts if one.refusal}):
            self._note("candidate_failed", f"There is nothing of {name} to compare ({reason}).")
        if lines := [line for one in transcripts for line in one.malformed]:
            message = f"The markup of {name} is broken on {len(lines):,} lines: {listed(lines)}."
            self._note("malformed_markdown", message)
        blocks = [block for one in transcripts for block in one.blocks]
        if method is Reading.OCR:
            self._hear_ocr(blocks)
        if method in TEXT_LAYER:
            blocks = [block for block in blocks if block.page not in self._scanned]
        if method is Reading.STRUCTURE_TREE and _is_formless(blocks):
            self._note("useless_candidate", "The structure tree has whole pages for paragraphs.")
        elif blocks := [block for block in blocks if not block.origin]:
            self._compare(method, Comparison(self.ours, blocks))

    def verdicts(self) -> Iterable[Verdict]:
        for verdict in Ballot(self.ours, self._runs, self._doubted).verdicts(self._edits):
            is_repair = verdict.cause is Cause.SUSPECT_FONT
            yield verdict._replace(confidence=self._sureness) if is_repair else verdict
        yield from self._pictures
        yield from (verdict for sample in self._samples.values() for verdict in sample)

    def _hear_ocr(self, blocks: list[Block]) -> None:
        scans, glyphs, pictures = (
            [block for block in blocks if block.origin is origin]
            for origin in (Origin.SCAN, Origin.GLYPHS, Origin.PICTURE)
        )
        if scans:
            pair = Comparison(self.ours, scans)
            self._scanned, self._doubted = {block.page for block in scans}, doubted_words(pair)
            self.findings += report_doubts(pair, self._doubted)
        if glyphs:
            self._sureness = fmean(value for one in glyphs for value in one.confidences) / 100
            self._edits += [(edit, Reading.OCR) for edit in repairs(Comparison(self.ours, glyphs))]
        self._pictures, findings = read_pictures(pictures, self.ours)
        self.findings += findings

    def _compare(self, method: Reading, pair: Comparison) -> None:
        name, size = NAMES[method], min(len(self.ours), pair.body)
        severity = Severity.INFO if method in PARTIAL else Severity.WARNING
        if 2 * pair.shared < size:
            message = f"Only {pair.shared / size:.0%} of {name} is in the AST, so it is set aside."
            self._note("unrelated_candidate", message, severity)
            return
        edits = list(differences(pair, method in PARTIAL))
        if method in TEXT_LAYER and self._scanned:
            edits = [edit for edit in edits if not self._is_scanned(edit)]
        changes = [edit for edit in edits if edit.cause.is_material]
        noise = sum(edit.cause is not Cause.UNCONFIRMED_TEXT for edit in changes)
        if noise > max(NOISIEST * size, NOISE_FLOOR):
            message = f"In {noise:,} places {name} differs from the AST: too many to be of use."
            self._note("useless_candidate", message, severity)
            return
        self._runs[method] = pair.runs
        self._edits += [(edit, method) for edit in changes]
        self.findings += losses(pair, method)
        for edit in edits:
            if not edit.cause.is_material:
                self._sample(edit, method)

    def _is_scanned(self, edit: Edit) -> bool:
        return not self._scanned.isdisjoint(
            pages_of(self.ours.nodes[self.ours.unit_at(edit.start)])
        )

    def _sample(self, edit: Edit, method: Reading) -> None:
        sample = self._samples.setdefault(edit.cause, [])
        if len(sample) >= SAMPLE:
            self.unsampled[edit.cause] += 1
            return
        readings = {Reading.LAYOUT: self.ours.text[edit.start : edit.end], method: edit.text}
        place = place_of(self.ours, edit.start, edit.end, edit.page, readings)
        sample.append(Verdict(edit.cause, place, Reading.LAYOUT, 1))

    def _note(self, code: str, message: str, severity: Severity = Severity.INFO) -> None:
        self.findings.append(Finding(code=code, severity=severity, message=message))
