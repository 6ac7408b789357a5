"""Joins lines into text. A hyphen at a line's end goes if the document spells the word whole."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise

from pergamum.reading.builder.compounds import Compounds
from pergamum.reading.builder.ledger import Ledger
from pergamum.reading.lines import Line, spell

SOFT = "\xad"
# Stands for a hyphen that only breaks a line. No text holds a NUL.
BREAK = "\0"
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_BROKEN = re.compile(r"([^\W\d_]+)-$")
_LETTERS = re.compile(r"[^\W\d_]+")
_RAISED = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")


class Speller:
    def __init__(self, lines: Sequence[Line], conjunctions: Iterable[str], ledger: Ledger) -> None:
        self._conjunctions, self._ledger = set(conjunctions), ledger
        whole, is_broken = [], False
        for line in lines:
            text = line.text.lower().replace(SOFT, "")
            was_broken, is_broken = is_broken, line.text.endswith(("-", SOFT))
            if was_broken or is_broken:
                words = _WORD.findall(text)
                text = " ".join(words[was_broken : len(words) - is_broken])
            whole.append(text)
        self._seen: Counter[str] = Counter()
        for token, count in Counter(chain.from_iterable(map(str.split, whole))).items():
            for word in _WORD.findall(token):
                self._seen[word] += count
        for word, count in list(self._seen.items()):
            if "-" in word:
                for pair in pairwise(word.split("-")):
                    self._seen["-".join(pair)] += count
        halves = filter(None, (_halves(a.text, b.text) for a, b in pairwise(lines)))
        votes = [self._vote(*pair) for pair in halves]
        self._hyphenates = 3 * votes.count(1) > votes.count(-1)
        self._compounds = Compounds(self._seen)

    def join(self, lines: Iterable[Line]) -> str:
        """Every character of the lines, the hyphens that are to go as SOFT or BREAK."""
        pieces: list[str] = []
        for text in filter(None, map(_text, lines)):
            if pieces:
                pieces[-1] = self._end(pieces[-1], text)
            pieces.append(text)
        joined = "".join(pieces)
        self._ledger.discard(SOFT * joined.count(SOFT))
        return joined

    def _end(self, above: str, below: str) -> str:
        if above.endswith(SOFT):
            return above
        if re.search(r"\d–$", above[-2:]) and below[0].isdigit():
            return above
        if not re.search(r"\S[-/]$", above[-2:]):
            return above + " "
        if above.endswith("-") and below.partition(" ")[0] in self._conjunctions:
            halves = _halves(above, below)
            if not halves or self._vote(*halves) <= 0:
                return above + " "
        if (halves := _halves(above, below)) and self._is_one_word(*halves, above):
            self._ledger.discard("-")
            return above[:-1] + BREAK
        return above

    def _vote(self, head: str, tail: str) -> int:
        whole, compound = self._seen[head + tail], self._seen[f"{head}-{tail}"]
        return (whole > compound) - (whole < compound)

    def _is_one_word(self, head: str, tail: str, above: str) -> bool:
        if vote := self._vote(head, tail):
            return vote > 0
        return self._hyphenates and not self._compounds.has_hyphen(head, tail, above)


def unbroken(joined: str) -> str:
    return " ".join(joined.replace(SOFT, "").replace(BREAK, "").split())


def _halves(above: str, below: str) -> tuple[str, str] | None:
    head = _BROKEN.search(above[-40:]) if above.endswith("-") else None
    tail = head and _LETTERS.match(below)
    if not head or not tail or tail[0][0].isupper() != head[1][-1].isupper():
        return None
    if head[1].isupper() and tail[0][1:].islower():
        return None
    return head[1].lower(), tail[0].lower()


def _text(line: Line) -> str:
    """A raised number after a number stays raised: 10⁶ is not 106."""
    words = line.words
    for index, (before, word) in enumerate(pairwise(words), 1):
        if word.glued and before.text[-1].isdigit() and line.is_raised(word):
            words = [
                *words[:index],
                word._replace(text=word.text.translate(_RAISED)),
                *words[index + 1 :],
            ]
    return line.text if words is line.words else spell(words)
