"""Stretches of an inspection that know where they came from, so that a quote is always exact."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from pergamum.domain.documents import Span
from pergamum.domain.evidence import Confidence, Evidence, EvidenceSource, Suggestion
from pergamum.domain.extraction import InspectedPage, Inspection

T = TypeVar("T")

_MARGIN_LINES = 4
_SHORT = 14  # words; a longer line is running text
_DOUBTFUL = 0.6


@dataclass(frozen=True)
class Passage:
    whole: str
    start: int
    end: int
    pdf_page: int | None = None
    key: str | None = None
    font_size: float = 0

    @property
    def text(self) -> str:
        return self.whole[self.start : self.end]

    @property
    def plain(self) -> str:
        """On one line, without control characters."""
        return " ".join(re.sub(r"[\x00-\x08\x0e-\x1f\xad\ufffe]", "", self.text).split())

    @property
    def is_short(self) -> bool:
        return len(self.text.split()) <= _SHORT

    @property
    def is_label(self) -> bool:
        """Whether it stands alone, and is not a piece of a sentence."""
        words = self.plain.split()
        runs_on = len(words) > 3 and (words[0].islower() or words[-1].endswith((",", ";", ".")))
        return self.is_short and not runs_on

    @property
    def evidence(self) -> Evidence:
        return Evidence(
            source=EvidenceSource.INSPECTED_PAGE if self.key is None else EvidenceSource.METADATA,
            quote=self.text,
            span=Span(start=self.start, end=self.end),
            pdf_page=self.pdf_page,
            key=self.key,
        )

    def is_entry(self, *names: str) -> bool:
        """Of the metadata, by name, in any case and with or without a prefix such as `dc:`."""
        return self.key is not None and re.sub(r".*[:/]|_", "", self.key).lower() in names

    def part(self, start: int, end: int) -> "Passage":
        return replace(self, start=self.start + start, end=min(self.start + end, self.end))

    def through(self, last: "Passage") -> "Passage":
        return replace(self, end=last.end)

    def find(self, cue: re.Pattern[str]) -> Iterator["Passage"]:
        return (self.part(*match.span()) for match in cue.finditer(self.text))

    def has(self, cue: re.Pattern[str]) -> bool:
        return cue.search(self.text) is not None


class Pages:
    """The places where a document says what it is."""

    def __init__(self, inspection: Inspection) -> None:
        written = [page for page in inspection.pages if page.text.strip()]
        self.texts = [Passage(p.text, 0, len(p.text), p.pdf_page) for p in written]
        self.lines = [list(_lines(page)) for page in written]
        self.cover = self.lines[0] if written else []
        self._metadata = inspection.metadata
        self.is_pdf = inspection.media_type == "application/pdf"

    def metadata(self, *names: str) -> list[Passage]:
        entries = (Passage(text, 0, len(text), key=key) for key, text in self._metadata.items())
        return [one for one in entries if one.text.strip() and (not names or one.is_entry(*names))]

    def quoted_in(self, suggestion: Suggestion[T]) -> list[Passage]:
        return [
            whole.part(one.span.start, one.span.end)
            for one in suggestion.evidence
            for whole in (*self.texts, *self.metadata())
            if one.span and (whole.pdf_page, whole.key) == (one.pdf_page, one.key)
        ]

    @cached_property
    def margins(self) -> list[Passage]:
        """Running headers and footers: short lines that recur, numbers aside, at a page's edge."""
        edges = [
            [line for line in (*lines[:_MARGIN_LINES], *lines[-_MARGIN_LINES:]) if line.is_short]
            for lines in self.lines
        ]
        pages = Counter(shape for edge in edges for shape in {_shape(line) for line in edge})
        running = (line for edge in edges for line in edge if pages[_shape(line)] > 1)
        return list(dict.fromkeys(running))

    def imprinted(self, cue: re.Pattern[str]) -> list[Passage]:
        """A source without pages prints its running header once, as a line at the top."""
        top = [line for line in self.cover[:_MARGIN_LINES] if cue.fullmatch(line.plain)]
        return list(dict.fromkeys([*(line for line in self.margins if line.has(cue)), *top]))

    @cached_property
    def labels(self) -> list[Passage]:
        return [line for line in self.cover if line.is_label]


def suggest(value: T, score: float, reasoning: str, *passages: Passage) -> Suggestion[T]:
    return Suggestion(
        value=value,
        confidence=Confidence(score=round(score, 2)),
        reasoning=reasoning,
        evidence=tuple(passage.evidence for passage in dict.fromkeys(passages)),
        needs_attention=score < _DOUBTFUL,
    )


def _lines(page: InspectedPage) -> Iterator[Passage]:
    whole, start = page.text, 0
    for line in page.lines:
        if text := line.text.strip():
            first = start + line.text.index(text)
            yield Passage(whole, first, first + len(text), page.pdf_page, font_size=line.font_size)
        start += len(line.text) + 1


def _shape(line: Passage) -> tuple[str, ...]:
    """The same for a left-hand page and its mirror image on the right."""
    return tuple(sorted(re.sub(r"\d+", "0", line.text).split()))
