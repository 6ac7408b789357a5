"""The grammar of numbering: what the start of a line may mean. The outline decides if it does."""

import re
from itertools import pairwise
from typing import NamedTuple

from pergamum.reading.lines import Line

ROMAN = "(?=[ivxlc])c{0,3}(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})"
_ROMAN_VALUES = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100}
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
    r"(\()?(\d{1,4}[a-zα-ωа-я]?|(?<=\()\d{1,3}[A-Z]{1,2}|[a-z]{1,6}|[A-Z]{1,5}|[α-ω]{1,4}|[а-я]{1,2}|ñ)"
    rf"(?:[ -]?({'|'.join(ADVERBS)}|(?<=[\da-z]-)[A-Z]|(?<=\d )[a-h]|(?<=^[a-z] )[a-h](?=\))))?"
    r"(?(1)\)\.?|(\)|\.?[°º]|\.(?![\d.])))"
)
_BARE = re.compile(r"([A-Z]{1,2}|[A-Z]{2} (?=\d+\.\s))?(\d{1,4}[A-Za-z]?)(\.?)(?=\s)")
_GREEK_UNITS = ("", "α", "β", "γ", "δ", "ε", "στ", "ζ", "η", "θ")
_ALPHABETS = {
    "α": [ten + unit for ten in ("", "ι", "κ", "λ") for unit in _GREEK_UNITS],
    "б": ["", *"абвгдежзийклмнопрстуфхцчшщ"],
}


class Reading(NamedTuple):
    """A place in a series. An `inserted` label, such as 9a, comes after its number."""

    series: str
    ordinal: int
    inserted: str = ""

    def follows(self, other: "Reading") -> bool:
        if self.series != other.series:
            return False
        if self.inserted:
            return self.ordinal == other.ordinal and self.inserted > other.inserted
        return self.ordinal == other.ordinal + 1

    @property
    def is_first(self) -> bool:
        return self.ordinal <= 1 and not self.inserted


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
        return Label(found[0], found[1], "ar", (_numeric(found[1], "ar"),), weak)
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
    if (found := _ENCLOSED.match(text)) and (readings := _readings(found[2], found[0])):
        rest = text[found.end() :]
        is_glued = len(rest) > 1 and (rest[0].isupper() or rest[0] in "‘“„«") and rest[1] != "."
        # A long label may fill the room that its tab should have left.
        is_glued = is_glued or (len(found[0]) > 5 and found[0][-1] == ")" and rest[:1].isalpha())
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
        reading = _numeric(found[2], found[1] or "1")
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
        for first in _readings(found[1], ")")
        for last in _readings(found[2], ")")
        if first.series == last.series and first.ordinal < last.ordinal
    ]
    if not spans:
        return None
    skips, first = min(spans)
    return Label(found[0], found[1], "()", (first,), skips=skips)


def _numeric(number: str, series: str) -> Reading:
    digits = re.match(r"\d+", number)
    assert digits
    return Reading(series, int(digits[0]), number[digits.end() :].lower())


def _foreign(number: str, label: str) -> tuple[Reading, ...]:
    """A Greek or Cyrillic letter, or one inserted after it, as "βα)" is after "β)"."""
    if number == "ñ":
        return (Reading("a", ord("n") - ord("a") + 1, number),)
    readings = []
    for name, letters in _ALPHABETS.items():
        if number in letters:
            readings.append(Reading(name, letters.index(number)))
        if label[-1] == ")" and number[:-1] in letters[1:] and number[-1] in letters[1:6]:
            readings.append(Reading(name, letters.index(number[:-1]), number[-1]))
    return tuple(readings)


def _readings(number: str, label: str) -> tuple[Reading, ...]:
    if number[0].isdigit():
        return (_numeric(number, "1"),)
    if not number.isascii():
        return _foreign(number, label)
    if len(number) > 2 and label[-1] == ")" and re.fullmatch(f"{ROMAN}[ab]", number):
        return (_readings(number[:-1], label)[-1]._replace(inserted=number[-1]),)
    lower, readings = number.lower(), []
    letters, numerals = ("a", "i") if number.islower() else ("A", "I")
    place = ord(lower[0]) - ord("a") + 1
    is_roman = re.fullmatch(ROMAN, lower)
    if len(lower) == 1:
        readings.append(Reading(letters, place))
    elif len(lower) == 2 and number.islower():
        if lower[0] == lower[1]:
            readings.append(Reading(letters, 26 + place))
        if not is_roman and (lower[1] in "abcd" or (label[-1] == ")" and lower[1] < "m")):
            readings.append(Reading(letters, place, lower[1]))
    if len(number) in (2, 3) and number == lower[0] * len(number) and label[-1] == ")":
        readings.append(Reading("a" * len(number), place))  # German: a), then aa) and bb) under it
    if is_roman:
        values = [_ROMAN_VALUES[letter] for letter in lower]
        signed = (-v if v < w else v for v, w in zip(values, [*values[1:], 0], strict=True))
        readings.append(Reading(numerals, sum(signed)))
    return tuple(readings)
