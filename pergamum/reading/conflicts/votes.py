"""Sets the candidates' edits side by side, and recommends a reading by vote and trust."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pergamum.domain.documents import Node
from pergamum.domain.extraction import ConflictPlace, Reading
from pergamum.reading.conflicts.alignment import Run
from pergamum.reading.conflicts.causes import Cause
from pergamum.reading.conflicts.comparison import agrees
from pergamum.reading.conflicts.edits import Edit
from pergamum.reading.conflicts.words import TWO_DIMENSIONAL, Ours

# Native text is the text layer itself: on words it outweighs the layout, which is made from it.
TRUST = {
    Reading.NATIVE_TEXT: 1.1,
    Reading.LAYOUT: 1.0,
    Reading.STRUCTURE_TREE: 0.7,
    Reading.THIRD_PARTY: 0.6,
    Reading.UNSTRUCTURED: 0.6,
    Reading.TABLES: 0.5,
    Reading.OCR: 0.5,
}
DOUBTED_TRUST = 0.4
TEXT_LAYER = frozenset({Reading.NATIVE_TEXT, Reading.STRUCTURE_TREE, Reading.TABLES})
WORDING = frozenset({Cause.NUMBER, Cause.NEGATION, Cause.WORD})


class Verdict(NamedTuple):
    cause: Cause
    place: ConflictPlace
    recommended: Reading
    confidence: float


class Ballot(NamedTuple):
    """`doubted` has the words of ours that OCR was not sure of."""

    ours: Ours
    runs: Mapping[Reading, Sequence[Run]]
    doubted: set[int]

    def verdicts(self, edits: Sequence[tuple[Edit, Reading]]) -> Iterator[Verdict]:
        """Edits that overlap become one place, so that any choice of readings can be applied."""
        cluster: list[tuple[Edit, Reading]] = []
        reach = -1
        for edit, method in sorted(edits, key=lambda item: (item[0][:2], item[1])):
            if cluster and edit.start > reach:
                yield self._verdict(cluster)
                cluster = []
            cluster.append((edit, method))
            reach = max(reach, edit.end)
        if cluster:
            yield self._verdict(cluster)

    def _verdict(self, cluster: list[tuple[Edit, Reading]]) -> Verdict:
        ours = self.ours
        start, end = cluster[0][0].start, max(edit.end for edit, _ in cluster)
        own, words = ours.text[start:end], ours.words_in(start, end)
        readings, reached = {Reading.LAYOUT: own}, dict[Reading, int]()
        for edit, method in cluster:
            kept = ours.text[reached.get(method, start) : edit.start]
            readings[method] = readings.get(method, "") + kept + edit.text
            reached[method] = max(edit.end, reached.get(method, start))
        for method, offset in reached.items():
            readings[method] += ours.text[offset:end]
        for method, runs in self.runs.items():
            if method not in readings and agrees(runs, words, len(ours)):
                readings[method] = own
        page = next((edit.page for edit, _ in cluster if edit.page), None)
        place = place_of(ours, start, end, page, readings)
        cause = min((edit.cause for edit, _ in cluster), key=lambda cause: cause.rank)
        if cause is Cause.SUSPECT_FONT:
            return Verdict(cause, place, Reading.OCR, 1)
        trust = {method: TRUST[method] for method in readings}
        trust |= {method: TRUST[method] / 3 for edit, method in cluster if not edit.sure}
        if ours.nodes[ours.unit_at(start)].node_type in TWO_DIMENSIONAL:
            trust |= {method: TRUST[method] / 3 for method in reached}
        if cause in WORDING and _drops_words(own, readings.get(Reading.NATIVE_TEXT, own)):
            trust[Reading.NATIVE_TEXT] = TRUST[Reading.NATIVE_TEXT] / 3
        if self.doubted.intersection(words):
            trust[Reading.LAYOUT] = DOUBTED_TRUST
        support = {
            method: sum(trust[other] for other in readings if readings[other] == text)
            for method, text in readings.items()
        }
        best = max(readings, key=lambda one: (support[one], one is Reading.LAYOUT, trust[one]))
        if won := [edit.cause for edit, method in cluster if method is best]:
            cause = min(won, key=lambda cause: cause.rank)
        if self._is_outvoted(set(reached), readings):
            cause, best = Cause.OUTVOTED, Reading.LAYOUT
        return Verdict(cause, place, best, support[best] / sum(trust.values()))

    def _is_outvoted(self, dissenters: set[Reading], readings: Mapping[Reading, str]) -> bool:
        """Readers of one text layer can only differ by a fault of their own."""
        if not dissenters <= TEXT_LAYER or Reading.NATIVE_TEXT not in self.runs:
            return False
        if Reading.NATIVE_TEXT not in dissenters:
            return True
        return len(dissenters) == 1 and Reading.STRUCTURE_TREE in readings


def _drops_words(own: str, native: str) -> bool:
    """The layout invents no word, so the text layer was then aligned with a similar passage."""
    return not set(own.split()) <= set(native.split())


def place_of(
    ours: Ours, start: int, end: int, page: int | None, readings: dict[Reading, str]
) -> ConflictPlace:
    unit = ours.unit_at(start)
    node, low = ours.nodes[unit], ours.bounds(unit)[0]
    return ConflictPlace(
        node_id=node.node_id,
        start=start - low,
        end=end - low,
        pdf_page=page if page in pages_of(node) else node.source_locator.pdf_page,
        readings=readings,
    )


def pages_of(node: Node) -> set[int]:
    return {box.pdf_page for box in node.source_locator.bounding_boxes}
