"""The grammar of numbering: what the start of a line may mean. The outline decides if it does."""

import re
from itertools import pairwise
from typing import NamedTuple

from pergamum.reading.builder.series import Reading, numeric_reading, readings_of
from pergamum.reading.lines import Line

_BULLET = re.compile(r"[•◦▪▫■□●○‣⁃∙·➢➤►▶✓✔❖\ue000-\uf8ff]|[-–—−*o](?=\s|$)")
_DOTTED = re.compile(r"(?:(?:[A-Z]\.?)?[1-9]\d{0,2}|[A-Z])(?:\.\d{1,3}){1,4}\.?(?=\s|$)")
_RANGE = re.compile(r"\((\w{1,5})\) ?[-–—] ?\((\w{1,5})\)(?= \[| \([^\W\d]{6})")
_STACKED = re.compile(r"(?:\([1aAiI]\))+ [A-Z]")
# Romance languages insert "1 bis" where English inserts "1a".
_SPELLINGS = (
    "bis ter quater quinquies sexies septies octies nonies|novies decies undecies duodecies "
    "terdecies quaterdecies quindecies|quinquiesdecies sexdecies|sexiesdecies "
    "septdecies|septiesdecies octodecies|octiesdecies|duodevicies novodecies|undevicies vicies"
)
ADVERBS = {
    adverb: chr(place)
    for place, spellings in enumerate(_SPELLINGS.split(), ord("a"))
    for adverb in spellings.split("|")
}
_ENCLOSED = re.compile(
    r"(\()?(\d{1,4}[a-zα-ωа-я]?|(?<=\()(?:\d{1,3}|[a-z]{1,4})[A-Z]{1,2}"
    r"|[a-z]{1,6}|[A-Z]{1,5}|[α-ω]{1,4}|[а-я]{1,2}|ñ)"
    rf"(?:[ -]?({'|'.join(ADVERBS)}|(?<=[\da-z]-)[A-Z]|(?<=\d )[a-h]|(?<=^[a-z] )[a-h](?=\))))?"
    r"(?(1)\)\.?|(\)|\.?[°º]|\.(?![\d.])))(?:—(?=\(1\) ))?"
)
_BARE = re.compile(
    r"([A-Z]{1,2}|[A-Z]{2} (?=\d+\.\s))?"
    r"(\d{1,4}(?:[A-Za-z]|(?:[A-Z]{2,3}|[a-z]{3,4})(?=\. [A-Z]))?)(\.?)(?=\s)"
)


class Label(NamedTuple):
    """`form` is the punctuation around `number`. A `weak` label looks like a word of the text.

    One such as "(c)-(g)" stands for `skips` more places than its first.
    """

    text: str
    number: str
    form: str
    readings: tuple[Reading, ...]
    weak: bool = False
    skips: int = 0

    @property
    def is_bullet(self) -> bool:
        return self.form == "bullet"

    @property
    def is_requirement(self) -> bool:
        return self.form == "ar"

    @property
    def is_dotted(self) -> bool:
        return self.form == "dotted"

    @property
    def is_numeric(self) -> bool:
        return any(map(str.isdigit, self.number))


def read_label(line: Line, requirement: re.Pattern[str], is_heading: bool = False) -> Label | None:
    text = line.text
    if found := requirement.match(text):
        weak = not found[0].endswith(".") and not is_tabbed(line, found[0])
        return Label(found[0], found[1], "ar", (numeric_reading(found[1], "ar"),), weak)
    if found := _BULLET.match(text):
        if found[0] == "o" and not is_tabbed(line, "o"):
            return None
        return Label(found[0], "", "bullet", (Reading(f"bullet {found[0]}", 1),))
    if found := _DOTTED.match(text):
        number = found[0].rstrip(".")
        stem, _, last = number.rpartition(".")
        weak = not found[0].endswith(".") and not is_tabbed(line, found[0])
        return Label(found[0], number, "dotted", (Reading(f"{stem}.", int(last)),), weak)
    if label := _read_range(text):
        return label
    if (found := _ENCLOSED.match(text)) and (readings := readings_of(found[2], found[0])):
        rest = text[found.end() :]
        is_glued = len(rest) > 1 and (rest[0].isupper() or rest[0] in "‘“„«") and rest[1] != "."
        # A long label may fill the room that its tab should have left.
        is_glued = is_glued or (len(found[0]) > 5 and found[0][-1] == ")" and rest[:1].isalpha())
        is_glued = is_glued or found[0][-1] == "—"  # as in "7.—(1)"
        if not rest or rest[0] == " " or is_glued or (found[1] and _STACKED.match(rest)):
            form, adverb = "()" if found[1] else found[4], found[3] or ""
            if adverb:
                inserted = ADVERBS.get(adverb, adverb.lower())
                readings = tuple(one._replace(inserted=inserted) for one in readings)
            is_wordlike = (found[2].isupper() and form == ".") or form[-1] in "°º"
            weak = is_wordlike and not is_tabbed(line, found[0])
            return Label(found[0], found[2] + adverb, form, readings, weak)
    is_set = line.bold or (is_heading and not text[:3].isdigit())
    if (found := _BARE.match(text)) and (is_set or found[3] or is_tabbed(line, found[0])):
        reading = numeric_reading(found[2], found[1] or "1")
        return Label(
            found[0], found[0].rstrip(".").replace(" ", ""), found[3], (reading,), weak=True
        )
    return None


def text_start(line: Line, label: str) -> tuple[float, float]:
    """Where the label ends, and where the words after it begin."""
    remaining, end = len(label.replace(" ", "")), line.left
    for word in line.words:
        if remaining <= 0:
            return end, word.left
        remaining, end = remaining - len(word.text), word.right
    return end, end


def is_tabbed(line: Line, label: str) -> bool:
    """Whether the space after the label is wider than the line's other spaces."""
    end, start = text_start(line, label)
    words = line.words
    gaps = sorted(b.left - a.right for a, b in pairwise(words) if not b.glued)
    usual = gaps[len(gaps) // 2] if len(gaps) > 3 else 0
    return start - end > max(0.6 * line.size, 1.6 * usual)


def _read_range(text: str) -> Label | None:
    """Provisions that are gone, as in "(c)-(g) [Reserved]"."""
    if not (found := _RANGE.match(text)):
        return None
    spans = [
        (last.ordinal - first.ordinal, first)
        for first in readings_of(found[1], ")")
        for last in readings_of(found[2], ")")
        if first.series == last.series and first.ordinal < last.ordinal
    ]
    if not spans:
        return None
    skips, first = min(spans)
    return Label(found[0], found[1], "()", (first,), skips=skips)
