"""Makes one conflict of all the places that have one cause and one recommendation."""

from collections.abc import Iterable, Iterator, Mapping
from statistics import fmean

from pergamum.domain.documents import Node
from pergamum.domain.extraction import ExtractionConflict, Reading
from pergamum.reading.conflicts.causes import DESCRIPTIONS, Cause
from pergamum.reading.conflicts.votes import Verdict
from pergamum.reading.conflicts.words import address_of

SAMPLE, CONTEXT, LONGEST = 10, 80, 600


def conflicts_of(
    verdicts: Iterable[Verdict], counts: Mapping[Cause, int], by_id: dict[str, Node]
) -> Iterator[ExtractionConflict]:
    """`counts` has the places of immaterial causes that are not among the verdicts."""
    groups: dict[tuple[Cause, Reading], list[Verdict]] = {}
    for verdict in verdicts:
        groups.setdefault((verdict.cause, verdict.recommended), []).append(verdict)
    for (cause, recommended), group in sorted(groups.items(), key=lambda item: item[0][0].rank):
        count, first = len(group) + counts.get(cause, 0), group[0].place
        node = by_id[first.node_id]
        before, after = node.content.text[: first.start], node.content.text[first.end :]
        yield ExtractionConflict(
            code=cause.value,
            pdf_page=first.pdf_page,
            address=address_of(node, by_id),
            cause=DESCRIPTIONS[cause] + (f", in {count:,} places." if count > 1 else "."),
            candidates={
                method: before[-CONTEXT:] + _shortened(text) + after[:CONTEXT]
                for method, text in first.readings.items()
            },
            recommended=recommended,
            confidence=round(min(fmean(verdict.confidence for verdict in group), 0.99), 2),
            material=cause.is_material,
            places=tuple(one.place for one in (group if cause.is_material else group[:SAMPLE])),
        )


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST else text[:LONGEST] + "…"
