"""Draft or final: what a document calls itself counts, and what it says of others does not."""

import re
from collections.abc import Iterator, Sequence

from pergamum.agents.clues.passages import Pages, Passage, suggest
from pergamum.domain.evidence import Suggestion
from pergamum.domain.lexicon import Language, Lexicon
from pergamum.domain.sources import PublicationStatus

_DRAFT, _FINAL = PublicationStatus.DRAFT, PublicationStatus.FINAL
_NUMBER, _TITLE_LINES = re.compile(r"\b\d{1,4}/\d{1,4}\b"), 6


def find_status(
    pages: Pages, lexicon: Lexicon, languages: Sequence[Language]
) -> Suggestion[PublicationStatus] | None:
    labels = [*pages.labels, *pages.margins, *pages.metadata("title", "subject")]
    gazetted = [x for one in lexicon.publishers for x in pages.imprinted(one.imprint)]
    marked = [x for x in labels if any(_marks_a_draft(x, one) for one in languages)]
    stated = [
        x for one in languages for page in pages.texts for x in page.find(one.draft_statements)
    ]
    enacted = [x for one in languages for page in pages.texts for x in page.find(one.enactments)]
    final = list(_final_labels(labels, languages))
    if gazetted and not set(marked) & set(pages.margins):
        reasoning = "It is printed in an official gazette."
        return suggest(_FINAL, 0.95, reasoning, gazetted[0], *enacted[:1])
    if marks := marked + stated:
        # A proposal is worded as if enacted, so only a label can contradict a draft's mark.
        if len(marks) == 1 and final:
            return suggest(_DRAFT, 0.55, "It is marked both draft and final.", marks[0], final[0])
        reasoning = f"It marks itself as a draft in {len(marks)} of the inspected places."
        return suggest(_DRAFT, 0.95 if marks[1:] else 0.8, reasoning, *marks[:3])
    if enacted:
        return suggest(_FINAL, 0.85, "It has an enacting formula and no draft mark.", enacted[0])
    if final:
        return suggest(_FINAL, 0.75, "It is marked as issued, and nowhere as a draft.", final[0])
    if numbered := next(_official_numbers(pages, languages), None):
        reasoning = "Its title has an official number, which an act gets when it is adopted."
        return suggest(_FINAL, 0.75, reasoning, numbered)
    return None


def _official_numbers(pages: Pages, languages: Sequence[Language]) -> Iterator[Passage]:
    for line in (*pages.cover[:_TITLE_LINES], *pages.metadata("title")):
        for title in filter(None, (one.act_titles.match(line.text) for one in languages)):
            number = _NUMBER.search(line.text)
            if number and number.start() <= title.end() + len(" No "):
                yield line.part(0, number.end())


def _marks_a_draft(line: Passage, language: Language) -> bool:
    """The word must open or close the line, or be set off by brackets or capitals."""
    for found in line.find(language.draft_labels):
        before = line.whole[line.start : found.start]
        after = line.whole[found.end : line.end]
        if language.act_titles.match(before) or _refers_back(before, language):
            continue
        at_an_end = not before.strip() or not after.strip()
        if at_an_end or before.endswith(("[", "(")) or found.text[0].isupper():
            return True
    return False


def _refers_back(before: str, language: Language) -> bool:
    """As in "Replaces the draft of May" or "Feedback on the Exposure Draft"."""
    words = before.lower().split()
    return bool(words) and words[-1] in language.common_words


def _final_labels(labels: Sequence[Passage], languages: Sequence[Language]) -> Iterator[Passage]:
    return (line for line in labels if any(line.has(one.final_labels) for one in languages))
