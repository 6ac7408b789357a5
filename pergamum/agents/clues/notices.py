"""Licence notices and reservations, and whether each is about the document that prints it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pergamum.agents.clues.passages import Pages, Passage
from pergamum.domain.lexicon import Language, Lexicon, Notice

_REACH = 250
_NEAR = 14  # words
_DASHES = str.maketrans("‐‑‒–—−", "------")
_GIVES = re.compile(r"(?i)\b(?:under|marked|con|unter|sous|selon|bajo|sotto|onder|li[cz]en\w+)\b")
_FULL_STOP = re.compile(r"[.!?]\s+(?=[A-ZÀ-Þ©])")
_OPENING = re.compile(
    r"(?i)(?:licen[cs]ed|published|distributed|released|available) under"
    r"(?: the terms of)?(?: an?| the)?|to view a copy of (?:this|the) licen[cs]e,? visit"
    r"|SPDX-License-Identifier|https?://|creative commons|\W"
)
_MARK = r"^\s*(?i:(?:copyright\s*)?(?:©|\(c\)(?=\s*\d{4}))|copyright(?=\s+\d{4}))"
_HOLDER = re.compile(_MARK + r"(?:[^,;]{0,60}[,;]|(?:\s*[A-ZÀ-Þ\d]\S*)*)")
_SOMETHING_IN = re.compile(r"(?i)\w\s+(?:in|of|from|within|by|for|to|with)\s+$")
_ALL_OF = re.compile(
    r"(?i)(?:^|[,;:\n])\s*(?:all (?:of )?(?:the )?|the )?"
    r"(?:re-?use|use|contents?|text|materials?|copyright)(?: \w+(?:ed|ing))? (?:in|of)\s+$"
)


class Sighting(NamedTuple):
    notice: Notice
    sentence: Passage
    applies: bool


def find_notices(pages: Pages, lexicon: Lexicon) -> Iterator[Sighting]:
    for whole in (*pages.texts, *pages.metadata()):
        taken: set[int] = set()
        for notice in lexicon.notices:
            for match in notice.cue.finditer(whole.text.translate(_DASHES)):
                found = whole.part(*match.span())
                if notice.is_licence and not taken.isdisjoint(range(found.start, found.end)):
                    continue
                taken.update(range(found.start, found.end))
                sentence = _sentence_around(found, whole)
                if notice.is_licence:
                    yield Sighting(notice, sentence, _applies(notice, found, sentence, lexicon))
                elif not any(_overlap(found, one) for one in sentence.find(notice.unless)):
                    yield Sighting(notice, sentence, True)


def _overlap(one: Passage, other: Passage) -> bool:
    return one.start < other.end and other.start < one.end


def _applies(notice: Notice, found: Passage, sentence: Passage, lexicon: Lexicon) -> bool:
    before = sentence.part(0, found.start - sentence.start)
    # In "if not stated otherwise, this work is under…", the first clause denies nothing.
    near = " ".join(re.split(r"[;:](?!//)|,\s(?=\w)", before.text)[-1].split()[-_NEAR:])
    after = " ".join(found.whole[found.end : sentence.end].split()[:_NEAR])
    if lexicon.withholding.search(near) or lexicon.disclaiming.search(after):
        return False
    if notice.is_sentence and not any(before.has(one.other_works) for one in lexicon.languages):
        return True
    return _is_own(found, sentence, lexicon.languages)


def _sentence_around(found: Passage, whole: Passage) -> Passage:
    start, end = max(found.start - _REACH, 0), found.end + _REACH
    for stop in _FULL_STOP.finditer(whole.text, start, end):
        if stop.end() <= found.start:
            start = stop.end()
        elif stop.start() >= found.end:
            return whole.part(start, stop.start() + 1)
    return whole.part(start, end)


def _is_own(found: Passage, sentence: Passage, languages: Sequence[Language]) -> bool:
    """Whether the last thing named before the licence is this document, and is given it."""
    lead = sentence.through(found)
    subjects = [(x, True, one) for one in languages for x in lead.find(one.this_work)]
    subjects += [(x, False, one) for one in languages for x in lead.find(one.other_works)]
    if not subjects:
        is_denied = any(lead.has(one.negations) for one in languages)
        is_entry = found.is_entry("rights", "license") and not is_denied
        return is_entry or _stands_alone(found, sentence)
    subject, is_this_work, language = max(subjects, key=lambda named: named[0].end)
    link = found.whole[subject.end : found.start]
    # In "the photographs in this report", the report only says where they are.
    ahead = found.whole[sentence.start : subject.start]
    is_place = (_SOMETHING_IN.search(ahead) and not _ALL_OF.search(ahead)) or any(
        not is_this and len(found.whole[other.end : subject.start].split()) <= 2
        for other, is_this, _ in subjects
    )
    is_diverted = language.negations.search(link) or language.subordinators.search(link)
    is_given = len(link.split()) <= 1 or _GIVES.search(link)
    return bool(is_this_work and is_given and not is_place and not is_diverted)


def _stands_alone(found: Passage, sentence: Passage) -> bool:
    """As on a line that holds only the licence, or a copyright holder and then the licence."""
    before = found.whole[: found.start].rpartition("\n")[2]
    after = found.whole[found.end :].partition("\n")[0]
    if _HOLDER.match(before):
        lead = found.whole[max(sentence.start, found.start - len(before)) : found.start]
        return not _OPENING.sub("", _HOLDER.sub("", lead))
    return not _OPENING.sub("", before) and len(re.findall(r"[^\s/]+", after)) <= 8
