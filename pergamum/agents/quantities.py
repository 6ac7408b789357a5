"""Thresholds with their units, and dates with what they mark."""

import re
from collections.abc import Iterator, Mapping
from datetime import date
from typing import TypeVar

from pergamum.domain.knowledge import Comparator, DateRole, KeyDate, Threshold
from pergamum.domain.lexicon import Language, Phrasing

Key = TypeVar("Key")

_CURRENCIES = {"€": "EUR", "$": "USD", "£": "GBP"}
_CURRENCY = r"EUR|USD|GBP|CHF|[€$£]"
_SYMBOL = re.compile(
    rf"(?:%|‰|°\s?[CF]|{_CURRENCY}|[kMGT]?Wh?|[MGT]J"
    r"|[kMG]?[gt]\s?CO[2₂](?:\s?-?eq?)?(?:/\w{1,4})?|[mk]?V(?:DC|AC)?|mAh?"
    r"|[kMG]?Hz|[mµk]?g(?:/(?:[lL]|kg|m[3³]))?|[kcm]m[2²]?|m[23²³]|ha|ppm|dB|bar|[kM]?Pa|ms"
    r"|[kMGT]B|(?<=\d)A|[mtl](?=[\s.,;)]|$))(?!\w)"
)
_TOKEN = re.compile(
    rf"(?<![\w./,^-])(?:(?P<currency>{_CURRENCY})\s?)?"
    r"(?:(?P<digits>[-−]?\d{1,15}(?:[ \u00a0\u202f\u2009]\d{3}(?!\d)|[.,]\d{1,9}){0,6})"
    r"(?:\^(?P<power>\d\d?))?(?![\d/]|[.,]\d)|(?P<word>[^\W\d_]+(?:-[^\W\d_]+)?))"
)
_GAP = re.compile(r"(?:\s?\(\d+\))?[\s-]?")  # contracts write "thirty (30) days"
_NOUN = re.compile(r"[^\W\d_]{3,40}(?:-[^\W\d_]{1,20})?")
_PLURAL = re.compile(
    r"(?:[^\W\d_]{4,30}(?<!s)\s){1,2}[^\W\d_]{3,30}(?<![si])s\b"
)  # "natural persons"
_SIGNS = {
    "≤": Comparator.AT_MOST,
    "≥": Comparator.AT_LEAST,
    "<": Comparator.LESS_THAN,
    ">": Comparator.MORE_THAN,
}
_YEAR = r"(?P<year>(?:19|2[01])\d\d)"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|\.)?"
_MONTH = r"(?P<month>[^\W\d_]{3,10})\.?"
_DATES = tuple(
    re.compile(rf"(?<![\w/-]){form}(?![\w/]|[.,]\d)")
    for form in (
        rf"{_YEAR}-(?P<month>\d\d)-(?P<day>\d\d)",
        rf"(?P<day>\d\d?)\.(?P<month>\d\d?)\.{_YEAR}",
        rf"{_DAY}\s(?:de\s|of\s)?{_MONTH}\s(?:de\s)?{_YEAR}",
        rf"{_MONTH}\s{_DAY},?\s{_YEAR}",
        rf"{_MONTH}\s{_YEAR}",
        _YEAR,
    )
)
_REACH = 70


def thresholds(text: str, language: Language) -> Iterator[Threshold]:
    """A number counts if it has a known unit, or a comparator before it and a noun after it."""
    words, free = language.phrasing, 0
    dated = {at for start, end, _ in _dates(text, language) for at in range(start, end)}
    for token in _TOKEN.finditer(text):
        value = _value(token, words)
        if value is None or token.start() < free:
            continue
        end = _past_gap(text, token.end())
        if (noun := _NOUN.match(text, end)) and noun[0].lower() in words.multiples:
            value, end = value * words.multiples[noun[0].lower()], _past_gap(text, noun.end())
        comparator, start = _before(text, token.start(), words.comparators)
        if sign := _SIGNS.get(text[: token.start()][-2:].strip()[-1:]):
            comparator, start = sign, token.start() - 1 - text[token.start() - 1].isspace()
        if currency := token["currency"]:
            unit, end = _CURRENCIES.get(currency, currency), len(text[:end].rstrip(" -"))
        elif known := _unit(text, end, words):
            unit, end = known
        else:
            noun = _NOUN.match(text, end)
            # "At least one of" and "more than one site" are turns of phrase.
            is_count = comparator and token.start() not in dated and value != 1
            if not (noun and is_count and end > token.end() and _is_noun(noun[0], language)):
                continue
            noun = _PLURAL.match(text, end) or noun
            unit, end = noun[0].lower(), noun.end()
        for later, cue in words.comparators_after.items():
            if not comparator and (after := cue.match(text, end + 1)):
                comparator, end = later, after.end()
        free = end
        comparator = comparator or Comparator.EQUAL
        yield Threshold(comparator=comparator, value=value, unit=unit, text=text[start:end])


def key_dates(text: str, language: Language) -> Iterator[KeyDate]:
    """Only those that a word such as "by" or "from" marks: the date in an act's title is none."""
    for start, end, iso in _dates(text, language):
        role, cue = _before(text, start, language.phrasing.dates)
        is_year = len(iso) == 4
        if role and not (is_year and (role is DateRole.ON or _is_quantity(text, end, language))):
            yield KeyDate(role=role, date=iso, text=text[cue:end])


def _dates(text: str, language: Language) -> list[tuple[int, int, str]]:
    found: list[tuple[int, int, str]] = []
    for form in _DATES if _DATES[-1].search(text.replace("-", " ").replace(".", " ")) else ():
        for match in form.finditer(text):
            is_free = all(match.end() <= start or end <= match.start() for start, end, _ in found)
            if is_free and (iso := _iso(match.groupdict(), language)):
                found.append((*match.span(), iso))
    return sorted(found)


def _iso(parts: Mapping[str, str], language: Language) -> str | None:
    if not (name := parts.get("month")):
        return parts["year"]
    months = (at for at, cue in enumerate(language.months, 1) if cue.fullmatch(name))
    month = int(name) if name.isdecimal() else next(months, 0)
    try:
        day = date(int(parts["year"]), month, int(parts.get("day", 1)))
    except ValueError:
        return None
    return day.isoformat()[: 10 if "day" in parts else 7]


def _value(token: re.Match[str], words: Phrasing) -> float | None:
    if word := token["word"]:
        parts = [words.numbers[one] for one in word.lower().split("-") if one in words.numbers]
        return sum(parts) if len(parts) == word.count("-") + 1 else None
    digits = re.sub(r"\s", "", token["digits"]).replace("−", "-")
    grouping = "," if words.decimal_mark == "." else "."
    # The Official Journal writes "1,5" in English too; a group always has three digits.
    digits = re.sub(rf"(?<!^0)[{grouping}](?=\d{{3}}(?!\d))", "", digits).replace(",", ".")
    return (
        float(digits) ** int(token["power"] or 1)
        if digits.count(".") < 2 and (not token["power"] or len(digits) < 3)
        else None
    )


def _past_gap(text: str, at: int) -> int:
    return gap.end() if (gap := _GAP.match(text, at)) else at


def _unit(text: str, at: int, words: Phrasing) -> tuple[str, int] | None:
    if symbol := _SYMBOL.match(text, at):
        return _CURRENCIES.get(symbol[0], symbol[0].replace(" ", "")), symbol.end()
    named = ((name, cue.match(text, at)) for name, cue in words.units.items())
    return next(((name, found.end()) for name, found in named if found), None)


def _is_quantity(text: str, end: int, language: Language) -> bool:
    return _unit(text, _past_gap(text, end), language.phrasing) is not None


def _is_noun(word: str, language: Language) -> bool:
    words = language.phrasing
    cues = (words.determiners, words.openers, words.conjunctions, *language.months)
    return word.lower() not in language.common_words and not any(c.fullmatch(word) for c in cues)


def _before(text: str, at: int, cues: Mapping[Key, re.Pattern[str]]) -> tuple[Key | None, int]:
    """The first of the cues that ends directly before `at`, and where it starts."""
    end = len(text[:at].rstrip())
    starts = [at for at in range(max(0, end - _REACH), end) if not text[at - 1 : at].isalnum()]
    for key, cue in cues.items():
        for start in starts:
            if cue.fullmatch(text, start, end):
                return key, start
    return None, at
