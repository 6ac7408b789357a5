"""The numbers of a reference, such as "Article 6(1), points (a) to (c)", read as paths."""

import re
from typing import NamedTuple

from pergamum.reading.links.grammar import ROMAN, Grammar, key

# From the widest to the narrowest. A bracketed number with no word before it is a `sub`.
_ORDER = "annex app part title chapter section subsection table figure art rec ar fn para point sub"
RANKS = {kind: rank for rank, kind in enumerate(_ORDER.split())}

_DIGITS = r"\d{1,4}(?:\.\d{1,3}){0,5}(?:[a-z][a-d]?)?"
_WHOLE = r"(?![^\W_]|\.\d)"
_SUB = re.compile(rf"\s?\((\d{{1,3}}[a-z]?|{ROMAN}|[a-z][a-d]?|([a-z])\2)\)")
_NUMERAL = re.compile(rf"\.?\s?({ROMAN})(?:\)(?=[\s,.;])(?<!\(.\))|(?![\w’']|\.\w))")
_NUMBERS = {
    "division": re.compile(rf"({ROMAN.upper()}[a-z]?|[A-Z](?:\.?\d+)*|{_DIGITS}){_WHOLE}"),
    "provision": re.compile(rf"((?:(?!AR)[A-Z]{{1,2}}\.?)?{_DIGITS}[A-Z]?){_WHOLE}"),
    "point": re.compile(rf"({_DIGITS}){_WHOLE}|({ROMAN}|[a-z]{{1,2}})\)"),
    "letter": re.compile(rf"({_DIGITS}|{ROMAN}|[a-z]){_WHOLE}(?:\)(?=[\s,]))?"),
}


class Step(NamedTuple):
    """`subparagraph` tells apart the lists of one paragraph that use the same letters."""

    kind: str
    number: str
    subparagraph: int = 0


Path = tuple[Step, ...]


class Place(NamedTuple):
    """One path, or all from `path` to `until`."""

    path: Path
    until: Path | None = None


def read_places(text: str, at: int, grammar: Grammar) -> tuple[list[Place], int]:
    """A word with its numbers, and the narrower words that follow. Also where they end."""
    places: list[Place] = []
    end, above, subparagraph = at, Path(), 0
    while (word := grammar.unit.match(text, at)) and (kind := grammar.kinds.get(key(word[1]))):
        named = next((step.kind for step in reversed(above) if step.kind != "sub"), "annex")
        if above and RANKS[kind] <= RANKS[named] and not kind == named == "point":
            break
        style = "letter" if key(word[1]) in grammar.letters else _style(kind)
        steps, after = _read_number(text, word.end(), kind, style, grammar)
        if not steps or (word[1] in ("ar", "ra")):
            break
        first = Place((*above, steps[0]._replace(subparagraph=subparagraph), *steps[1:]))
        listed, end = _read_list(text, after, first, Step(kind, style), grammar)
        places[-1:] = listed
        subparagraph = 0
        while counted := grammar.counted.match(text, end):
            ordinal = counted[1] or counted[2]
            subparagraph = subparagraph or grammar.ordinals.get(key(ordinal)) or _int(ordinal)
            end = counted.end()
        if places[-1].until:
            break
        above = places[-1].path
        at = end + text.startswith(",", end)
        at += text[at : at + 1].isspace()
    return places, end


def shape(number: str) -> str:
    if number[:1].isdigit():
        return "digits"
    return "roman" if re.fullmatch(ROMAN, number) and number != "l" else "letter"


def _int(digits: str) -> int:
    return int(digits) if digits.isdecimal() else 0


def _style(kind: str) -> str:
    return kind if kind == "point" else "division" if RANKS[kind] < RANKS["art"] else "provision"


def _read_number(text: str, at: int, kind: str, style: str, grammar: Grammar) -> tuple[Path, int]:
    steps: list[Step] = []
    first = grammar.first.match(text, at) if kind in ("art", "chapter", "title") else None
    if first and not grammar.counted.match(text, at - 1):  # "article premier"
        steps, at = [Step(kind, "1")], first.end()
    elif found := _NUMBERS[style].match(text, at):
        number, at = found[found.lastindex or 1], found.end()
        if inserted := grammar.insertion.match(text, at):
            number, at = number + inserted[1], inserted.end()
        steps = [Step(kind, grammar.number(number))]
    # "Subsection (2)" is a section's paragraph, where "Subsection 2" is a division.
    kind = "para" if kind == "subsection" else kind
    while found := _SUB.match(text, at):
        steps.append(Step("sub" if steps else kind, found[1]))
        at = found.end()
    is_lettered = steps and steps[-1].kind == "sub" and steps[-1].number.isalpha()
    if is_lettered and (found := _NUMERAL.match(text, at)):  # "37(b) iii"
        return (*steps, Step("sub", found[1])), found.end(1)
    return tuple(steps), at


def _read_list(
    text: str, end: int, first: Place, unit: Step, grammar: Grammar
) -> tuple[list[Place], int]:
    kind, style, _ = unit
    places = [first]
    while joint := grammar.through.match(text, end) or grammar.conjunction.match(text, end):
        is_range, at, last = joint.re is grammar.through, joint.end(), places[-1]
        word = grammar.unit.match(text, at) if is_range else None
        if word and grammar.kinds.get(key(word[1])) == kind:
            at = word.end()
        steps, after = _read_number(text, at, kind, style, grammar)
        if not steps or grammar.quantity.match(text, after):
            break
        is_bracketed = text[at] == "("
        path = _continued(last.until or last.path, steps, is_bracketed)
        # "Under Article 5, 20 bodies…", and "under paragraph 5, (a) the operator…"
        is_prose = not (is_range or joint["word"]) and not _goes_on(text, after, grammar)
        if not path or is_prose or (is_range and not _ascends(last.path, path)):
            break
        if is_range:
            places[-1] = Place(last.path, path)
        elif path[:-1] == last.path and not joint["word"]:  # "paragraph 118, (e)"
            places[-1] = Place(path)
        else:
            places.append(Place(path))
        end = after
    return places, end


def _continued(last: Path, steps: Path, is_bracketed: bool) -> Path:
    """The next of a list takes the place of the narrowest step that is numbered like it."""
    new = steps[0]
    depths = [
        depth
        for depth, step in reversed(list(enumerate(last)))
        if (RANKS[step.kind] >= RANKS["para"] and (depth or step.kind == "point"))
        if is_bracketed
    ] or [depth for depth in reversed(range(len(last))) if last[depth].kind == new.kind]
    if is_bracketed and len(last) == 1 and last[0].kind not in ("point", "rec"):
        return (*last, new._replace(kind="sub"), *steps[1:]) if new.number.isalpha() else ()
    alike = [d for d in depths if shape(last[d].number) == shape(new.number)] or [
        d for d in depths if last[d].number[0].isdigit() == new.number[0].isdigit()
    ]
    if not alike:
        return ()
    return (*last[: alike[0]], last[alike[0]]._replace(number=new.number), *steps[1:])


def _ascends(first: Path, last: Path) -> bool:
    numbers = [(a.number, b.number) for a, b in zip(first, last, strict=False) if a != b]
    return bool(numbers) and _int(numbers[0][0]) <= (_int(numbers[0][1]) or 10_000)


def _goes_on(text: str, at: int, grammar: Grammar) -> bool:
    joints = (grammar.conjunction, grammar.through, grammar.of)
    is_closed = not text[at : at + 2].strip()[:1].isalpha()
    return (
        is_closed
        or any(j.match(text, at) for j in joints)
        or bool(grammar.unit.match(text, at + 1))
    )
