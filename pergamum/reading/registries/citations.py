"""Reads a cell of citations: the sources that it names, and the places in each."""

import re
from collections.abc import Iterator

from pergamum.domain.registries import Citation
from pergamum.reading.registries.places import Grammar, Place, read_places

_APART = re.compile(r"[;|•]|(?<![-–,+ ]) *\n(?! *[-–])")
_NUMBERED = re.compile(r"\(?\d+(?![\d/])(?!\s[A-Z]{3})")
_BARE = re.compile(
    r"(?:(?P<before>[^\s,:]+)\s+|[,:]\s*)(?=(?P<number>\d+(?![\d/]))(?P<more>\s+\d)?)"
)
_ADDRESS = re.compile(r"\b[a-z]+_[a-z\d.-]+(?:__[a-z]+_[a-z\d.-]+)*$")
# A Disclosure Requirement or a control: E1-6, SBM-3, MDR-P, AC-2.
_CODE = re.compile(
    r"\b(?:([A-Z]\d)[-–‑]\d{1,2}|[A-Z]{2,4}[-–‑](?:\d{1,2}(?:\.\d+)?|[A-Z]))\b(?![-/])"
)
_ENHANCEMENT = re.compile(r"\b([A-Z]{2}-\d{1,2}) ?\((\d{1,2})\)")  # AC-3(14) has the id ac-3.14
_NAME = re.compile(r".*(?:[A-Z]{2}|\d/\d|\bAct\b|^[A-Z]\d)")
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d{1,2}-[A-Za-z]{3}$")
_NOTHING = re.compile(r"[-–—/.]*|n/?a|n\.a\.|none|null|tbd", re.I)
_EDGES = " \t\n,:.-–—[]"
_UNNAMED = ("para", "point", "def", "id")


def read_citations(text: str, grammar: Grammar, kind: str = "") -> Iterator[Citation | str]:
    """Yields as text what cannot be read. A source holds for what follows it in the cell."""
    source: str | None = None
    for part in _APART.split(text):
        rest = _ENHANCEMENT.sub(r"\1.\2", re.sub(r"^[-*–] ", "", " ".join(part.split())))
        if _DATE.match(rest):  # a spreadsheet has made it of a range
            yield rest
            continue
        while not _NOTHING.fullmatch(rest):
            name, places, after = _first(rest, grammar, kind)
            if not places:
                yield rest
                break
            source = name or source
            is_inner = grammar.is_inner(rest[_start(rest, grammar) or 0 :], kind)
            for steps, until in places:
                inner = is_inner and bool(steps) and "_" not in steps[0]
                yield Citation(source=source, steps=steps, until=until, inner=inner)
            rest = re.sub(rf"^(?:\s|{grammar.listing})*", "", after, flags=re.I)


def _first(text: str, grammar: Grammar, kind: str) -> tuple[str | None, list[Place], str]:
    """The first source that the text names, its places, and the text after them."""
    if (address := _ADDRESS.search(text)) and (steps := _steps_of(address[0], grammar)):
        return _source(text[: address.start()]), [Place(steps)], ""
    if (start := _start(text, grammar)) is None:
        return _without_numbers(text)
    places, end = read_places(text[start:], grammar, kind)
    name, rest = _source(text[:start]), text[start + end :]
    # Words that follow the numbers are their source, or a title that adds nothing.
    stop = rf"\s(?:{grammar.listing})\s*(?={grammar.start.pattern})|,|$"
    words = re.match(
        rf"\s*(?:\([^()]*\)\s*)?((?:{grammar.of})\s+(?:the\s+)?)?(.*?)(?:{stop})", rest, re.I
    )
    assert words
    if re.match(rf"\s*(?:{grammar.listing})", rest, re.I) or grammar.start.search(words[2]):
        is_last = _start(rest.strip(_EDGES), grammar) is None and _NAME.match(rest)
        return (_source(rest), places, "") if is_last and not name else (name, places, rest)
    bracketed = re.fullmatch(r"\s*\(([A-Z][^()]*)\)\s*", words[0])
    trailing = bracketed[1] if bracketed else words[2]
    if not name and (words[1] or _NAME.match(trailing)):
        name = _source(trailing)
    return name, places, rest[words.end() :]


def _start(text: str, grammar: Grammar) -> int | None:
    if _NUMBERED.match(text):
        return 0
    if found := grammar.start.search(text):
        return found.start()
    for found in _BARE.finditer(text):
        before = found["before"] or ""
        is_member = before.casefold() in grammar.series or (before.isupper() and found["more"])
        if not is_member:
            return found.end()
    return None


def _without_numbers(text: str) -> tuple[str | None, list[Place], str]:
    if code := _CODE.search(text):
        step = "code_" + re.sub("[–‑]", "-", code[0].casefold())
        rest = text[code.end() :]
        return _source(text[: code.end()]), [Place((step,))], rest * rest.startswith((",", " and"))
    if text.casefold() in ("all", "*"):
        return None, [Place(())], ""
    return _source(text), [Place(())] if _NAME.match(text) else [], ""


def _source(text: str) -> str | None:
    """Of "ESRS E1-6" the source is "ESRS E1", and of "ESRS 2 SBM-3" it is "ESRS 2"."""
    name = _CODE.sub(lambda code: code[1] or "", text).strip(_EDGES).removesuffix("(")
    name = re.sub(r"^(?:see(?: also)?|cf\.?|per|the)\b", "", name, flags=re.I)
    return " ".join(name.strip(_EDGES).split()) or None


def _steps_of(address: str, grammar: Grammar) -> tuple[str, ...]:
    steps = [step.partition("_")[::2] for step in address.split("__")]
    if not all(kind in (*grammar.kinds.values(), *_UNNAMED, "sec") for kind, _ in steps):
        return ()
    return tuple(number if kind in _UNNAMED else f"{kind}_{number}" for kind, number in steps)
