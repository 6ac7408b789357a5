"""The raised marks in the text that call footnotes."""

import re
from collections.abc import Iterator, Sequence

from pergamum.reading.builder.footnotes import Footnote
from pergamum.reading.builder.ledger import Ledger
from pergamum.reading.layout import Word
from pergamum.reading.lines import Line, spell

_METRES = re.compile(r"(?<![^\W\d])[a-zA-Z]?m$")


def link_marks(lines: Sequence[Line], notes: list[Footnote], first: int, ledger: Ledger) -> None:
    """Takes the marks of `notes[first:]` out of the text. The 3 of m³ is the last resort."""
    for number, note in enumerate(notes[first:], first):
        calls = [(line, index) for line in lines for index in _calls(line, note.mark)]
        sure = [(x, at) for x, at in calls if not _METRES.search(spell(x.words[:at]))]
        for line, index in reversed(sure or calls[:1]):
            words = line.words
            start, end = index, index + 1
            before, after = spell(words[:start]), spell(words[end:])
            kept: list[Word] = [*words[:start], *words[end:]]
            ledger.discard(words[index].text)
            if before.endswith("(") and after.startswith(")"):
                kept[start - 1] = kept[start - 1]._replace(text=kept[start - 1].text[:-1])
                kept[start] = kept[start]._replace(text=kept[start].text[1:], glued=True)
                ledger.discard("()")
            line.keep([word for word in kept if word.text])
            line.marks.append(number)


def _calls(line: Line, mark: str) -> Iterator[int]:
    for index, word in enumerate(line.words):
        if (
            word.text.strip("()") == mark
            and line.is_raised(word)
            and line.text.strip("() ") != mark
        ):
            yield index
