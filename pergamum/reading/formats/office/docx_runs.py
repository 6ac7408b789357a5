"""The text of one of Word's paragraphs, with its tracked changes and the marks of its notes."""

from collections.abc import Iterator

from pergamum.reading.formats.counters import spell_number
from pergamum.reading.formats.elements import Run, Source, Style
from pergamum.reading.formats.markup.trees import Tag, name_of
from pergamum.reading.formats.office.docx_styles import (
    Properties,
    Styles,
    attribute,
    integer,
    is_on,
    properties_of,
)

DRAWINGS = ("drawing", "pict", "object")
PAGE_BREAK = "\f"
_SWITCHES = {
    **{"b": Style.BOLD, "i": Style.ITALIC, "strike": Style.STRUCK, "dstrike": Style.STRUCK},
    **{"vanish": Style.HIDDEN, "highlight": Style.HIGHLIGHTED},
}
_TRACKED = {
    **{"ins": Style.INSERTED, "moveTo": Style.INSERTED},
    **{"del": Style.STRUCK, "moveFrom": Style.STRUCK},
}
_SPACES = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n"}
# What stands before, between and after the parts of a piece of an equation.
_EQUATION = {"f": "(/)", "d": "(,)", "sSup": " ^ ", "sSub": " _ ", "rad": "√  "}
_SYMBOLS = dict(zip("\xa3\xb3\xb1\xb4\xb0\xb9\xaem", "≤≥±×°≠→μ", strict=True))


class Runs:
    def __init__(self, styles: Styles, source: Source) -> None:
        self._styles, self._source = styles, source
        self._marks: dict[str, dict[str, str]] = {"footnote": {}, "endnote": {}}

    def read(self, tag: Tag, inherited: Properties, style: int = 0) -> Iterator[tuple[Run, int]]:
        """Each run with its size in half points. Drawings are left to the caller."""
        name = name_of(tag)
        style |= _TRACKED.get(name, 0)
        if name == "r":
            own = properties_of(tag.find("{*}rPr"))
            inherited = inherited | self._styles.resolve(own.get("rStyle")) | own
            style |= sum({flag for key, flag in _SWITCHES.items() if is_on(inherited, key)})
            if (
                inherited.get("vertAlign") == "superscript"
                or integer(inherited.get("position")) > 3
            ):
                style |= Style.RAISED
        size = integer(inherited.get("sz"), 20)
        if name in ("t", "delText"):
            yield Run(tag.text or "", style), size
        elif name == "br" and attribute(tag, "type") == "page" and style < Style.STRUCK:
            yield Run(PAGE_BREAK, style), size
        elif name in _SPACES:
            yield Run(_SPACES[name], style), size
        elif name in ("noBreakHyphen", "sym"):
            yield Run(self._source.count(character_of(tag)), style), size
        elif name in ("footnoteReference", "endnoteReference"):
            yield (
                self._call(name.removesuffix("Reference"), attribute(tag, "id") or "", style),
                size,
            )
        elif name not in DRAWINGS and not name.endswith("Pr"):
            parts = [child for child in tag if not name_of(child).endswith("Pr")]
            before, between, after = list(_EQUATION.get(name, "   "))
            for index, child in enumerate(parts):
                if sign := (between if index else before).strip():
                    yield Run(self._source.count(")/(" if sign == "/" else sign), style), size
                yield from self.read(child, inherited, style)
            if parts and after.strip():
                yield Run(self._source.count(after), style), size

    def _call(self, kind: str, number: str, style: int) -> Run:
        marks = self._marks[kind]
        marks.setdefault(number, spell_number(len(marks) + 1, "i" if kind == "endnote" else "1"))
        return Run(self._source.count(marks[number]), style, f"{kind} {number}")


def character_of(tag: Tag) -> str:
    if name_of(tag) == "noBreakHyphen":
        return "-"
    try:
        code = int(attribute(tag, "char") or "", 16) & 0xFFFF
    except ValueError:
        return "\ufffd"
    is_symbol = attribute(tag, "font") == "Symbol"
    return _SYMBOLS.get(chr(code & 0xFF), chr(code)) if is_symbol else chr(code)
