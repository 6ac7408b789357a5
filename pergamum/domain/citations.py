"""Citations for people, made from addresses such as `art_6__para_1__point_a`."""

import re
from collections.abc import Sequence
from typing import NamedTuple


class _Step(NamedTuple):
    kind: str
    number: str
    occurrence: str = ""


_Path = tuple[_Step, ...]

# The singular and plural name of each kind of step. Any other kind only keeps addresses unique.
_NAMES = {
    "para": ("paragraph", "paragraphs"),
    "point": ("point", "points"),
    "ar": ("AR", "AR"),
    "art": ("Article", "Articles"),
    "rec": ("recital", "recitals"),
    "def": ("definition", "definitions"),
    "fn": ("footnote", "footnotes"),
    "std": ("Standard", "Standards"),
    "annex": ("Annex", "Annexes"),
    "app": ("Appendix", "Appendices"),
    "part": ("Part", "Parts"),
    "title": ("Title", "Titles"),
    "chapter": ("Chapter", "Chapters"),
    "section": ("Section", "Sections"),
    "subsection": ("Subsection", "Subsections"),
    "sec": ("section", "sections"),
}
PROVISIONS = ("para", "point", "ar", "art", "rec", "def", "fn")


def cite(addresses: Sequence[str], headings: Sequence[str] = ()) -> str:
    """One citation for provisions in reading order. A provision stands for those under it.

    An address lacks a standard's series: `std_e1` is "ESRS E1" by the `headings` above it.
    """
    runs: list[list[_Path]] = []
    for path in _outermost([path for address in addresses if (path := _parse(address))]):
        if runs and _are_siblings(runs[-1][-1], path):
            runs[-1].append(path)
        else:
            runs.append([path])
    cited, standard = [], None
    for first, last in ((run[0], run[-1]) for run in runs):
        is_bound = first[0].kind == "std"
        name = _standard(first[0], headings) if is_bound and first[0] != standard else ""
        standard = first[0]
        place = _spell(first[is_bound:], last[is_bound:])
        cited.append(", ".join(filter(None, (name, place))) + _occurrence(first))
    return "; ".join(cited)


def provision_of(addresses: Sequence[str]) -> str | None:
    """The address of the paragraph in which they begin, or of the article that has none."""
    if not addresses:
        return None
    steps = addresses[0].split("__")
    kinds = [step.partition("_")[0] for step in steps]
    ends = (n for n, kind in enumerate(kinds, 1) if kind in ("para", "ar", "rec", "def"))
    return "__".join(steps[: next(ends, kinds.index("art") + 1 if "art" in kinds else None)])


def _parse(address: str) -> _Path:
    path: list[_Step] = []
    for kind, _, number in (part.partition("_") for part in address.split("__")):
        if kind in _NAMES:
            path.append(_Step(kind, number))
        elif kind == "again" and path:
            path[-1] = path[-1]._replace(occurrence=number)
    return tuple(path)


def _outermost(paths: list[_Path]) -> list[_Path]:
    """An article gives way to its paragraphs or definitions: its own words only introduce them."""
    titled = {path[:-1] for path in paths if path[-1].kind in ("para", "def")}
    kept = dict.fromkeys(p for p in paths if not (p[-1].kind == "art" and p in titled))
    return [path for path in kept if not any(path[:n] in kept for n in range(1, len(path)))]


def _are_siblings(one: _Path, other: _Path) -> bool:
    ours, theirs = one[-1], other[-1]
    is_alike = (ours.kind, ours.occurrence) == (theirs.kind, theirs.occurrence)
    return one[:-1] == other[:-1] and is_alike and ours.kind != "std"


def _standard(step: _Step, headings: Sequence[str]) -> str:
    label = re.compile(rf"([A-Z]{{2,}})\s?(?i:{re.escape(step.number)})\b")
    series = next((found[1] for found in map(label.match, headings) if found), "Standard")
    return f"{series} {_number(step)}"


def _occurrence(path: _Path) -> str:
    """The source prints some labels twice."""
    counts = [step.occurrence for step in path if step.occurrence]
    return f" [occurrence {'.'.join(counts)}]" if counts else ""


def _spell(first: _Path, last: _Path) -> str:
    text, numbered = "", False
    for depth, step in enumerate(first, 1):
        until = last[-1] if depth == len(first) and first != last else None
        if numbered and step.kind in ("para", "point", "def"):
            text += f"({step.number})" + (f"–({until.number})" if until else "")
            continue
        singular, plural = _NAMES[step.kind]
        text += ", " if text else ""
        text += f"{plural if until else singular} {_number(step)}".rstrip()
        text += f"–{_number(until)}" if until else ""
        numbered = step.kind in PROVISIONS
    return text


def _number(step: _Step) -> str:
    if step.kind not in PROVISIONS:
        return step.number.upper()
    return f"({step.number})" if step.number.isalpha() else step.number
