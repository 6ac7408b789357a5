"""The places in a series that a number or a letter may stand for: "i" is ninth, or first."""

import re
from typing import NamedTuple

ROMAN = "(?=[ivxlc])c{0,3}(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})"
_ROMAN_VALUES = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100}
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


def numeric_reading(number: str, series: str) -> Reading:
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


def readings_of(number: str, label: str) -> tuple[Reading, ...]:
    if number[0].isdigit():
        return (numeric_reading(number, "1"),)
    if not number.isascii():
        return _foreign(number, label)
    if found := re.fullmatch("([a-z]+)([A-Z]+)", number):  # (bA) is inserted after (b)
        stems = (one for one in readings_of(found[1], label) if not one.inserted)
        return tuple(one._replace(inserted=found[2].lower()) for one in stems)
    if len(number) > 2 and label[-1] == ")" and re.fullmatch(f"{ROMAN}[ab]", number):
        return (readings_of(number[:-1], label)[-1]._replace(inserted=number[-1]),)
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
