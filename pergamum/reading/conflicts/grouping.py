"""Makes one conflict of all the places that have one cause and one recommendation.

A changed number or negation is a conflict of its own, since each can reverse what a text demands.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from statistics import fmean

from pergamum.domain.documents import Node, address_of
from pergamum.domain.extraction import ExtractionConflict, Reading
from pergamum.reading.conflicts.causes import DESCRIPTIONS, Cause
from pergamum.reading.conflicts.votes import Verdict

SAMPLE, CONTEXT, LONGEST = 10, 80, 600
_NUMERALS = re.compile(
    r"\b(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty"
    r"|thirty|forty|fifty|sixty|seventy|eighty|ninety|hundred|thousand|[mb]illions?|half|twice"
    r"|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|zwölf|hundert|tausend"
    r"|deux|trois|quatre|cinq|sept|huit|neuf|dix|douze|vingt|trente|cent|mille)\b"
)


def conflicts_of(
    verdicts: Iterable[Verdict], counts: Mapping[Cause, int], by_id: dict[str, Node]
) -> Iterator[ExtractionConflict]:
    """`counts` has the places of immaterial causes that are not among the verdicts."""
    groups: dict[tuple[Cause, Reading, int | None], list[Verdict]] = {}
    for index, verdict in enumerate(verdicts):
        cause = _cause_of(verdict, by_id[verdict.place.node_id].content.text)
        alone = index if cause in (Cause.NUMBER, Cause.NEGATION) else None
        groups.setdefault((cause, verdict.recommended, alone), []).append(verdict)
    for (cause, recommended, _), group in sorted(groups.items(), key=lambda item: item[0][0].rank):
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


def _cause_of(verdict: Verdict, text: str) -> Cause:
    """A number also changes where it is spelled out, and by a mark between its digits."""
    place = verdict.place
    if verdict.cause is Cause.WORD:
        numerals = {tuple(_NUMERALS.findall(one.lower())) for one in place.readings.values()}
        return Cause.NUMBER if len(numerals) > 1 else Cause.WORD
    if verdict.cause is Cause.PUNCTUATION and text[: place.start][-1:].isdigit():
        is_unit = any(sign in one for one in place.readings.values() for sign in "%‰°")
        if is_unit or text[place.end :][:1].isdigit():
            return Cause.NUMBER
    return verdict.cause


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST else text[:LONGEST] + "…"
