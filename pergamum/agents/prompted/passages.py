"""The passages that a model is shown, and the check that a claim quotes one of them."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pergamum.domain.documents import Ast, Span
from pergamum.domain.evidence import Evidence, EvidenceSource
from pergamum.domain.extraction import InspectedPage

_LONGEST, _PER_REQUEST, _PASSAGES_PER_REQUEST = 3000, 9000, 20


@dataclass(frozen=True)
class Passage:
    """`start` is where `text` begins in the text that its source's spans count in."""

    text: str
    source: EvidenceSource
    start: int
    pdf_page: int | None
    position: int | None = None
    note: str | None = None
    about: str | None = None  # the code of the Finding or conflict in the note

    def quoting(self, quote: str) -> Evidence | None:
        """The source's own words, if the quote is whole words of them but for white space."""
        if len(quote) > _LONGEST or not re.search(r"\w", quote):
            return None
        words = r"\s+".join(map(re.escape, quote.split()))
        if not (found := re.search(rf"(?<!\w){words}(?!\w)", self.text)):
            return None
        return Evidence(
            source=self.source,
            quote=found[0],
            span=Span(start=self.start + found.start(), end=self.start + found.end()),
            pdf_page=self.pdf_page,
            position=self.position,
        )


def of_page(page: InspectedPage) -> Passage:
    return Passage(_cut(page.text), EvidenceSource.INSPECTED_PAGE, 0, page.pdf_page)


def of_node(ast: Ast, position: int, note: str | None = None, about: str | None = None) -> Passage:
    node = ast.nodes[position]
    start, page = node.source_locator.character_range.start, node.source_locator.pdf_page
    text, note = _cut(node.content.text), note and note[:_LONGEST]
    return Passage(text, EvidenceSource.FRAGMENT, start, page, position, note, about)


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST else text[:_LONGEST].rsplit(" ", 1)[0]


def batches(passages: Sequence[Passage]) -> Iterator[list[Passage]]:
    batch: list[Passage] = []
    for one in passages:
        size = sum(len(held.text) + len(held.note or "") for held in (*batch, one))
        if batch and (size > _PER_REQUEST or len(batch) == _PASSAGES_PER_REQUEST):
            yield batch
            batch = []
        batch.append(one)
    if batch:
        yield batch


def as_data(batch: Sequence[Passage]) -> str:
    """As JSON, no passage can end early or pass for another."""
    listed = [
        {"id": number, "text": one.text} | ({"note": one.note} if one.note else {})
        for number, one in enumerate(batch, 1)
    ]
    return json.dumps(listed, ensure_ascii=False)
