"""One language's words of reference, compiled to patterns."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from pergamum.domain.documents import Node
from pergamum.domain.references import ReferenceLanguage, ReferenceWords

ROMAN = "(?=[ivxl])l?x{0,3}(?:ix|iv|v?i{0,3})"
# A word ends here, or has ended in an apostrophe or a full stop.
_END = r"(?:(?<=[’'.\]&§])|(?![^\W\d]))"
_SAMPLED_NODES = 200


class Grammar:
    def __init__(self, words: ReferenceWords, language: ReferenceLanguage) -> None:
        self.words, self.language = words, language
        self.kinds = {key(word): kind for kind, unit in language.units.items() for word in unit}
        self.letters = {key(word) for word in language.letters}
        self.kinds |= dict.fromkeys(self.letters, "point")
        self.ordinals = {key(w): n for n, ws in enumerate(language.ordinals, 1) for w in ws}
        self.acts = {key(word): letter for letter, ws in language.acts.items() for word in ws}
        self.named = {key(word): name for name, ws in language.named_acts.items() for word in ws}
        self.series = {word: name for name, one in words.standards.items() for word in one.names}

        unit, filler = any_of(self.kinds), any_of(language.fillers)
        of = any_of((*language.of, *language.loose_of))
        conjunction, ordinal = any_of(language.conjunctions), any_of(self.ordinals)
        counted, act = any_of(language.unnumbered), any_of(self.acts)
        instrument = any_of((*language.instruments, *self.acts))
        fillers = rf"(?:{filler}\s?){{0,4}}"
        series = "|".join(sorted(map(re.escape, self.series), key=lambda name: -len(name)))

        self.start = re.compile(
            rf"(?<![^\W_])(?:(?P<act>{act})|(?P<named>{any_of(self.named)})"
            rf"|(?P<series>{series or '(?!)'})|{unit})"
        )
        self.unit = re.compile(rf"({unit})\s?(?:#+\s?)?")
        self.counted = re.compile(
            rf"(?:,?\s{of})?,?\s{fillers}"
            rf"(?:({ordinal})(?:(?:,|\s{conjunction})\s{ordinal})*\s{counted}"
            rf"|(?!{unit}\s\d){counted}\s(\d\b|{ordinal}))"
        )
        self.first = re.compile(any_of(language.ordinals[0]))
        self.insertion = re.compile(rf"[\s-]?({any_of(language.insertions)})")
        self.through = re.compile(rf"\s?[-–‑]\s?|\s{any_of(language.through)}\s")
        self.conjunction = re.compile(rf"(?:,?\s?(?P<word>{conjunction})\s?|,\s?){fillers}")
        self.quantity = re.compile(rf"\s?%|[/,]\d|\.?\s{any_of(language.quantities)}")
        self.of = re.compile(rf",?\s{of}\s?{fillers}")
        self.possessive = re.compile(rf",?\s{any_of(language.of)}")
        self.runs_on = re.compile(rf"\b{any_of(language.runs_on)}|\s{of}\s$|\s{conjunction}\s$")
        this = rf"{of}\s?{fillers}{any_of(language.this)}|{any_of(language.of_this)}"
        that = rf"{of}\s?{fillers}{any_of(language.that)}|{any_of(language.of_that)}"
        self.pointer = re.compile(
            rf",?\s(?:(?P<this>{this})|{that})\s{fillers}"
            rf"(?:(?P<unit>{unit})|(?P<act>{instrument})|{series})"
        )
        self.thereof = re.compile(rf",?\s{any_of(language.thereof)}")
        self.instrument = re.compile(
            rf"(?:[^\W\d]+e[nr]\s)?[\w-]*?{instrument}"
            if language.capitalises_nouns
            else rf"{instrument}|[A-ZÀ-Ý][\w-]+(?:\s[A-ZÀ-Ý][\w-]+){{0,6}}"
        )
        self.amends = re.compile(rf"^{any_of(language.amendments)}")
        self.amended = re.compile(rf"\b{any_of(language.amended)}")
        self.applies_to = re.compile(rf"\(?{any_of(language.applies_to)}\s")
        self.means = re.compile(rf",?\s{any_of(language.means)}")

    def number(self, printed: str) -> str:
        """As in an address, so that "29 ter" and "29b" are one."""
        number = printed.lower()
        for place, word in enumerate(self.language.insertions):
            if number.endswith(word) and (stem := number.removesuffix(word).strip(" \xa0-")):
                return stem + chr(ord("a") + place)
        return number


def grammar_for(nodes: Sequence[Node], words: ReferenceWords) -> Grammar:
    """Languages are not merged: the Dutch "of" and the Spanish "a" would mislead in English."""
    texts = [node.content.text[:500] for node in nodes if node.content.text]
    used = Counter(" ".join(texts[:: 1 + len(texts) // _SAMPLED_NODES]).lower().split())
    scores = {name: sum(used[w] for w in one.frequent) for name, one in words.languages.items()}
    return Grammar(words, words.languages[max(scores, key=lambda n: (scores[n], n == "en"))])


def key(word: str) -> str:
    return " ".join(word.lower().replace("'", "’").split())


def any_of(words: Iterable[str]) -> str:
    """Whole words in any case, the longest first. Shared beginnings make it quick to fail."""
    ordered = sorted({word.lower() for word in words})
    return f"(?i:{_branches(ordered)}){_END}" if ordered else "(?!)"


def _branches(words: list[str]) -> str:
    branches = [
        {" ": r"\s", "’": "[’']"}.get(first, re.escape(first)) + _branches([w[1:] for w in group])
        for first, group in groupby(filter(None, words), key=lambda word: word[0])
    ]
    if not branches or (len(branches) == 1 and words[0]):
        return "".join(branches)
    return f"(?:{'|'.join(branches)}){'' if words[0] else '?'}"
