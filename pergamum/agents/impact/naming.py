"""Whether the name by which a registry cites a source means this document."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

_FILLERS = frozenset(
    {"the", "eu", "ec", "eec", "ue", "eg", "no", "nr", "iec", "en", "draft", "exposure"}
    | {"commission", "council", "delegated", "implementing"}
)
# What follows one of these in a title is another work, or the subject.
_LEADS_AWAY = frozenset(
    {"on", "of", "for", "to", "under", "amending", "repealing", "supplementing", "zur", "zum"}
    | {"des", "zu", "sur", "du", "relatif", "relative"}
)
_ACT_NUMBER = re.compile(r"\d+/\d+")
_SEGMENT = re.compile(r"[()\[\]:]|\s[-–—]\s")
_EDITION = re.compile(r":\s?(?:19|20)\d\d\b")


@dataclass(frozen=True)
class Names:
    """What a document is known by. `aliases` give other names for a name, in lower case."""

    ids: Sequence[str]
    titles: Sequence[str]
    aliases: Mapping[str, str]

    def include(self, name: str) -> bool:
        other = self.aliases.get(name.casefold())
        return any(
            one.upper() in self.ids or any(is_named(one, title) for title in self.titles)
            for one in filter(None, (name, other))
        )


def is_named(name: str, title: str) -> bool:
    """A title names its own work first: "… repealing Directive 95/46/EC" is not that Directive."""
    if number := _ACT_NUMBER.search(name):
        own = _ACT_NUMBER.search(title)
        return bool(own and own[0] == number[0] and "guid" not in title[: own.start()].casefold())
    wanted = _words(_EDITION.sub("", name))
    if not wanted:
        return False
    whole = _words(title)
    for words in (whole, *map(_words, _SEGMENT.split(title)[1:])):
        for at, word in enumerate(words):
            if _starts_with(words[at:], wanted):
                return True
            if word.casefold() in _LEADS_AWAY:
                break
    return False


def _words(text: str) -> list[str]:
    plain = re.sub(r"\b([A-Z]{3,})(?=\d)", r"\1 ", unicodedata.normalize("NFKC", text))
    return [word for word in re.findall(r"[^\W_]+", plain) if word.casefold() not in _FILLERS]


def _starts_with(words: Sequence[str], wanted: Sequence[str]) -> bool:
    """A word in capitals may stand for as many words as it has letters: "AI Act", "GDPR"."""
    at = 0
    for one in wanted:
        if at < len(words) and words[at].casefold() == one.casefold():
            at += 1
            continue
        initials = "".join(word[0] for word in words[at : at + len(one)]).upper()
        if not (one.isalpha() and len(one) > 1 and initials == one):
            return False
        at += len(one)
    return True
