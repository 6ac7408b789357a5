"""Takes out of the lines what is printed but is not their text, and remembers where it stood."""

import re
from collections.abc import Iterable
from itertools import groupby

from pergamum.domain.documents import MarkKind
from pergamum.reading.builder.ledger import Ledger
from pergamum.reading.layout import Omission, Word, ink
from pergamum.reading.lines import Line

_CHANGE_MARK = re.compile(r"[▼►](?:B|[ACM]\d{1,3})")
_IN_FINDINGS = (MarkKind.STRUCK, MarkKind.HIDDEN)


def live(lines: Iterable[Line], ledger: Ledger) -> list[Line]:
    """Without struck and hidden words, change marks and footnote marks.

    What goes is remembered by the word before it, or failing that by the next word to stay.
    """
    kept: list[Line] = []
    for line in lines:
        if "▼" in line.text or "►" in line.text or "◄" in line.text:
            line.keep(_with_change_marks(line.words))
        if not ledger.adrift and not any(
            w.struck or w.hidden or w.change_mark or w.calls is not None for w in line.words
        ):
            kept.append(line)
        elif words := _live_words(line.words, ledger):
            line.keep(words)
            _remember(line, [])
            kept.append(line)
        elif kept:
            _remember(kept[-1], ledger.adrift)
            ledger.adrift = []
    return kept


def _live_words(words: list[Word], ledger: Ledger) -> list[Word]:
    kept: list[Word] = []
    is_spaced = is_called = False
    for (kind, calls), group in groupby(words, key=lambda word: (_kind(word), word.calls)):
        run = list(group)
        if not kind:
            first = run[0]
            leading = (one._replace(leads=True) for one in ledger.adrift)
            is_spaced = is_spaced or (is_called and bool(kept) and _are_words(kept[-1], first))
            is_glued = first.glued and not (is_spaced and first.text[0].isalnum())
            kept += [first._replace(glued=is_glued, omitted=(*leading, *first.omitted)), *run[1:]]
            ledger.adrift, is_spaced, is_called = [], False, False
            continue
        text = "".join(word.text if word.glued else " " + word.text for word in run)
        if kind in _IN_FINDINGS:
            ledger.in_findings += ink(text)
        else:
            ledger.discard(text)
        gone = [Omission(kind, text, calls)]
        gone += (one._replace(leads=False) for word in run for one in word.omitted)
        is_spaced = is_spaced or not all(word.glued for word in run)
        is_called = kind is MarkKind.FOOTNOTE_MARK
        if kept:
            kept[-1] = kept[-1]._replace(omitted=(*kept[-1].omitted, *gone))
        else:
            ledger.adrift += gone
    return kept


def _are_words(before: Word, after: Word) -> bool:
    """In a script with spaces, a mark that has none on either side still parts two words."""
    return before.text[-2:].islower() and after.text[:3].isalpha() and after.text[1:3].islower()


def _remember(line: Line, gone: list[Omission]) -> None:
    last = line.words[-1]
    line.words[-1] = last._replace(omitted=(*last.omitted, *gone))
    called = (one.calls for word in line.words for one in word.omitted if one.calls is not None)
    line.marks = list(dict.fromkeys([*line.marks, *called]))


def _kind(word: Word) -> MarkKind | None:
    if word.hidden:
        return MarkKind.HIDDEN
    if word.struck:
        return MarkKind.STRUCK
    if word.change_mark:
        return MarkKind.CHANGE_MARK
    return None if word.calls is None else MarkKind.FOOTNOTE_MARK


def _with_change_marks(words: list[Word]) -> list[Word]:
    """A consolidated act's ▼M1, ►C2 and ◄. The arrow is often in a font of its own."""
    marked = list(words)
    for index, word in enumerate(words):
        pair = words[index : index + 2]
        if word.text == "◄" or _CHANGE_MARK.fullmatch(word.text):
            marked[index] = word._replace(change_mark=True)
        elif _CHANGE_MARK.fullmatch("".join(one.text for one in pair)):
            marked[index : index + 2] = (one._replace(change_mark=True) for one in pair)
    return marked
