"""Builds the patterns of a redline's signals from `words/signals.yaml` and the other word lists."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

import yaml

from pergamum.domain.lexicon import Language
from pergamum.domain.signals import SignalWords
from pergamum.profiles.lexicon import load_lexicon
from pergamum.profiles.references import load_reference_words

_FIGURE = r"(?:(?<![\d%]\s)[-−])?\d+(?:[.,]\d+|\s\d{3}(?!\d))*"
_MEASURE = r"%|‰|°\s?[CF]|[€$£]|EUR|USD|GBP|(?-i:[kMGT]?(?:Wh?|Hz|B)|[kmµc]?[gmlVA]|tCO2e(?:q)?|dB)"
_LABEL = r"(?:\d+[a-z]{0,2}(?:\.\d+)*|(?-i:[IVXLC]+|[A-Z])(?!\w)|\(\w{1,5}\))(?:\s?\(\w{1,5}\))*"
_ACT = r"(?:\(E\w+\) )?(?:No\.? )?\d+/\d+(?:/[A-Z]+)?"


@cache
def load_signal_words() -> tuple[SignalWords, ...]:
    listed = yaml.load(
        (Path(__file__).parent / "words/signals.yaml").read_bytes(), yaml.CSafeLoader
    )
    return tuple(
        _words(language, listed[language.code])
        for language in load_lexicon().languages
        if language.code in listed
    )


def _words(language: Language, cues: Mapping[str, Sequence[str]]) -> SignalWords:
    citing = load_reference_words().languages[language.code]
    part = _any(re.escape(word).replace(r"\ ", " ") for w in citing.units.values() for word in w)
    also = _any([",", "[-–]", *citing.conjunctions, *citing.through])
    month = _any(one.pattern for one in language.months)
    day, year = r"\d{1,2}(?:\.|st|nd|rd|th|er)?", r"(?:19|20)\d\d"
    date = [
        rf"{day} (?:de |of )?{month}(?: (?:de )?{year})?",
        rf"{month} (?:{day}, )?(?:de )?{year}",
        rf"{year}-\d\d-\d\d|\d\d?[./]\d\d?[./]{year}",
        rf"{year}(?![.,]\d|\s?(?:{_MEASURE}|{_any(cues['units'])})(?!\w))",
    ]
    amount = rf"(?:(?:[€$£<>≤≥]|EUR|USD|GBP)\s?)?{_any([_FIGURE, *cues['numbers']])}"
    unit = rf"(?:[\s-]?(?:{_MEASURE}|{_any(cues['units'])})){{0,2}}"
    return SignalWords.model_validate(
        {
            "common_words": language.common_words,
            "modalities": cues["modalities"],
            "negations": cues["negations"],
            "thresholds": [rf"(?:{_any(cues['limits'])} )?{amount}{unit}", *cues["intervals"]],
            "dates": rf"(?:{_any(cues['before_dates'])} )?{_any(date)}",
            "references": [rf"{part}\s?{_LABEL}(?:\s?{also}\s?{_LABEL})*", _ACT],
        }
    )


def _any(patterns: Iterable[str]) -> str:
    return f"(?:{'|'.join(patterns)})"
