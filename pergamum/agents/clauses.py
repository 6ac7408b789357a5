"""The parts of a statement around its modal: who, what, on which conditions, and except when."""

import re
from typing import NamedTuple

from pergamum.agents.modality import Modality
from pergamum.domain.lexicon import Phrasing

_SEGMENT = re.compile(r"(?:\([^()]{0,200}\)|,(?=\d)|[^,;:])+")
_ASIDE = re.compile(r",.*,")
_EDGES = " \t\r\n\u00a0,;:.–—"
_SHORT_ASIDE = 3  # words, as in "where applicable,"
_LONGEST_SUBJECT = 500


class Clauses(NamedTuple):
    subject: str | None
    modal: str | None
    action: str | None
    conditions: tuple[str, ...]
    exceptions: tuple[str, ...]
    scopes: tuple[str, ...]


class _Clause(NamedTuple):
    start: int
    end: int
    is_exception: bool


def clauses(text: str, modal: Modality, every: list[Modality], words: Phrasing) -> Clauses:
    """`every` has all the text's modals. What follows another's subject belongs to that one."""
    first, last = _subject(text, modal, every, words)
    others = (one for one in every if one.start > modal.start and one.force != modal.force)
    limit = next((_clause_start(text, one, every, words) for one in others), len(text))
    limit = max(limit, modal.end)
    opening = min(first, _subject(text, every[0], every, words)[0]) if every else first
    found = [
        *_subordinate(text, 0, opening, words, is_fronted=True),
        *_subordinate(text, max(last, _clause_start(text, modal, every, words)), limit, words),
    ]
    action, at = "", modal.end
    for clause in (one for one in found if one.start >= modal.end):
        action, at = action + text[at : clause.start].rstrip(", ") + " ", clause.end + 1
    action = " ".join((action + text[at:limit]).split())
    scope = text[:opening].partition(",")[0] if words.scopes.match(text) else ""
    return Clauses(
        subject=_trim(text[first:last], words)[:_LONGEST_SUBJECT] or None,
        modal=_ASIDE.sub("", text[modal.start : modal.end])[:_LONGEST_SUBJECT] or None,
        action=_trim(action, words) or None,
        conditions=_texts(text, [one for one in found if not one.is_exception], words),
        exceptions=_texts(text, [one for one in found if one.is_exception], words),
        scopes=(scope.strip(),) if scope.strip() else (),
    )


def head(subject: str, words: Phrasing) -> str:
    """A subject without its determiner and qualifiers: the name of whoever it is."""
    if determiner := words.determiners.match(subject):
        subject = subject[determiner.end() :].lstrip(" ’'")
    qualifier = words.qualifiers.search(subject, 1)
    return re.split(r"[,(]", subject[: qualifier.start()] if qualifier else subject)[0].strip()


def _clause_start(text: str, modal: Modality, every: list[Modality], words: Phrasing) -> int:
    """Where its own subject starts, or the modal itself if it shares an earlier one's."""
    first, _ = _subject(text, modal, every, words)
    earlier = [one.end for one in every if one.start < modal.start]
    return modal.start if earlier and first < earlier[-1] else first


def _subject(text: str, modal: Modality, every: list[Modality], words: Phrasing) -> tuple[int, int]:
    earlier = [one for one in every if one.start < modal.start]
    since, end = earlier[-1].end if earlier else 0, len(text[: modal.start].rstrip())
    last_word = text[since:end].rpartition(" ")[2]
    if earlier and (last_word.endswith(",") or words.conjunctions.fullmatch(last_word)):
        return _subject(text, earlier[-1], every, words)
    if words.relatives.fullmatch(last_word) or words.conjunctions.fullmatch(last_word):
        return modal.start, modal.start  # "which shall": what it stands for is not known
    segments = [
        (one.end() - len(one[0].lstrip()), one.end())
        for one in _SEGMENT.finditer(text, since, max(since, end))
        if one[0].strip()
    ]
    # A point's own modal has its own subject, and not its lead-in's.
    after = [
        at for at, (start, _) in enumerate(segments) if text[:start].rstrip()[-1:] in (":", ";")
    ]
    segments = segments[after[-1] :] if after else segments
    if not segments:
        return modal.start, modal.start
    is_main = [not words.openers.match(text, start) for start, _ in segments]
    if is_main[0] and (after or not earlier):
        return segments[0][0], segments[-1 if all(is_main) else 0][1]
    for start, stop in reversed(segments[1:]):
        if joint := words.conjunctions.match(text, start):
            start = joint.end() + 1
        if _starts_subject(text, start, words):
            return start, stop
    start, stop = segments[-1]
    # With no comma to go by, it starts at the last determiner that follows no preposition.
    starts = [at for at in range(start + 1, stop) if _starts_subject(text, at, words)]
    ends = {at: text[:at].split()[-1] for at in starts}
    joined = [at for at in starts if earlier and words.conjunctions.fullmatch(ends[at])]
    cues = (words.openers, words.qualifiers)
    free = [at for at in starts if not any(cue.fullmatch(ends[at]) for cue in cues)]
    is_own_segment = len(segments) > 1 and is_main[-1] and not earlier
    return (joined or free or ([start] if is_own_segment else starts) or [stop])[-1], stop


def _starts_subject(text: str, at: int, words: Phrasing) -> bool:
    is_named = words.determiners.match(text, at) or words.pronouns.match(text, at)
    return bool(is_named and not words.openers.match(text, at))


def _subordinate(
    text: str, start: int, end: int, words: Phrasing, *, is_fronted: bool = False
) -> list[_Clause]:
    """A clause runs to the next one or to `end`, unless it is an aside that a comma closes."""
    cues = [(one, True) for one in words.exceptions.finditer(text, start, end)]
    cues += [(one, False) for one in words.conditions.finditer(text, start, end)]
    found: list[_Clause] = []
    for cue, is_exception in sorted(cues, key=lambda pair: pair[0].start()):
        at = cue.start()
        if found and at < found[-1].end:
            outer = found[-1]
            if outer.is_exception or not is_exception:
                continue  # a condition within another clause is a part of that clause
            found[-1] = outer._replace(end=at)
        stop = min(_next(text, ";", at, end), _closing(text, at, end))
        comma = _next(text, ",", at, stop)
        before, length = text[start:at].split(), len(text[at:comma].split())
        is_enclosed = any(word.endswith(",") for word in before[-2:])
        is_early = len(before) <= 2 * _SHORT_ASIDE or length <= 2 * _SHORT_ASIDE
        is_aside = length <= _SHORT_ASIDE or (is_enclosed and is_early)
        if is_aside and comma > cue.end() and not is_fronted:
            stop = comma
        if text[cue.end() : stop].strip(_EDGES):  # else its points complete it
            found.append(_Clause(at, stop, is_exception))
    return found


def _next(text: str, mark: str, start: int, end: int) -> int:
    return found if (found := text.find(mark, start, end)) >= 0 else end


def _closing(text: str, at: int, end: int) -> int:
    """Where the bracket closes that is open at `at`."""
    return _next(text, ")", at, end) if text.rfind("(", 0, at) > text.rfind(")", 0, at) else end


def _texts(text: str, found: list[_Clause], words: Phrasing) -> tuple[str, ...]:
    parts = (_trim(text[start:end], words) for start, end, _ in found)
    return tuple(dict.fromkeys(filter(None, parts)))


def _trim(part: str, words: Phrasing) -> str:
    """Without the punctuation, and the "and", that join it to what follows."""
    rest, _, last = (part := part.strip(_EDGES)).rpartition(" ")
    return rest.strip(_EDGES) if words.conjunctions.fullmatch(last) else part
