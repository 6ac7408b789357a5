"""Sets each element as one line on page 0, so that the outline can read it like a page's."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from pergamum.reading.builder.ledger import Ledger
from pergamum.reading.builder.omissions import live
from pergamum.reading.formats.elements import STEP, Element, Kind, Run, Style, leading_label
from pergamum.reading.layout import Page, Word
from pergamum.reading.lines import Line

BODY = 10.0
_PAGE = Page(0, 0, 0)
_FAR = 10_000.0
_TOKEN = re.compile(r"(\s*)([▼►][A-Z]\d{0,3}(?![\w])|◄|[^\s▼►◄]+|\S)")
_TAB = re.compile(r"\t|\xa0\s|\s\xa0")
_CHANGE = re.compile(r"[▼►][A-Z]\d*[ —]*")
_FLAGS = {
    **{"bold": Style.BOLD, "italic": Style.ITALIC, "highlighted": Style.HIGHLIGHTED},
    **{"inserted": Style.INSERTED, "struck": Style.STRUCK, "hidden": Style.HIDDEN},
}
SHORTEST_WRAPPED, FEWEST_CUTS = 60, 5


def set_lines(
    elements: Sequence[Element], notes: Mapping[str, int], ledger: Ledger
) -> dict[Element, Line]:
    """Only elements with live words get a line. A change mark belongs to the text after it."""
    lines: dict[Element, Line] = {}
    stretches: list[list[Line]] = [[]]
    baseline, above, is_wrapped = 0.0, None, _is_wrapped(elements)
    for element in elements:
        if not (text := element.text):
            continue
        is_near = is_wrapped and above is not None and _may_go_on(above, element)
        baseline += BODY * (1.2 if is_near else 10)
        words = _words(element, notes, baseline)
        if _CHANGE.fullmatch(text):
            words = [word._replace(change_mark=True) for word in words]
            stretches.append([])
        line = lines[element] = Line(_PAGE, words)
        line.margin, line.limit = line.left - _FAR * element.centred, line.right + _FAR
        if is_near and above:
            lines[above].limit = lines[above].right
        stretches[-1].append(line)
        above = element
    kept = {line for stretch in stretches for line in live(stretch, ledger)}
    return {element: line for element, line in lines.items() if line in kept}


def hang_of(element: Element) -> float:
    return element.indent + (element.hang if element.hang > BODY else STEP)


def _is_wrapped(elements: Sequence[Element]) -> bool:
    """Whether paragraphs are cut in mid-sentence, as in a file that was converted from PDF."""
    texts = [one.text if one.kind is Kind.TEXT else "" for one in elements]
    cuts = sum(
        len(above) > SHORTEST_WRAPPED and above[-1].isalpha() and text[:1].islower()
        for above, text in pairwise(texts)
        if not leading_label(text)
    )
    return cuts >= max(FEWEST_CUTS, sum(map(bool, texts)) / 100)


def _may_go_on(above: Element, element: Element) -> bool:
    """Words that line up with the label above, and not with its text, close a list."""
    text = above.text
    is_item = text[-1] == "," and (above.label or leading_label(text))
    is_inside = element.indent > above.indent + (BODY if is_item else -BODY)
    return len(text) > SHORTEST_WRAPPED and is_inside and element.kind is Kind.TEXT


def _words(element: Element, notes: Mapping[str, int], baseline: float) -> list[Word]:
    """A word stands at the indent, or at the hang once a tab has passed."""
    runs = _bracketed(element.runs, notes)
    if element.label:
        runs = [Run(f"{element.label}\t"), *runs]
    words: list[Word] = []
    x, gap = element.indent, ""
    for text, style, note in runs:
        size, y = BODY * element.size, baseline
        if style & Style.RAISED:
            size, y = 0.7 * size, y - 0.4 * size
        flags = {name: True for name, flag in _FLAGS.items() if style & flag} if style else {}
        for space, token in _TOKEN.findall(text.rstrip()):
            gap += space
            if 0 < len(words) < 4 and _TAB.search(gap):
                x = hang_of(element)
            word = Word(token, x, x, y, size, glued=bool(words) and not gap, calls=notes.get(note))
            words.append(word._replace(**flags) if flags else word)  # type: ignore[arg-type]
            gap = ""
        gap += text[len(text.rstrip()) :]
    return words


def _bracketed(runs: list[Run], notes: Mapping[str, int]) -> list[Run]:
    """Brackets around a footnote's mark are part of it."""
    runs = list(runs)
    for at in range(1, len(runs) - 1):
        before, mark, after = runs[at - 1 : at + 2]
        opening, closing = before.text.rstrip(), after.text.lstrip()
        if mark.note in notes and opening[-1:] + closing[:1] in ("()", "[]"):
            runs[at - 1 : at + 2] = (
                before._replace(text=opening[:-1]),
                mark._replace(text=opening[-1] + mark.text + closing[0]),
                after._replace(text=closing[1:]),
            )
    return runs
