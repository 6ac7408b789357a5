"""Word's automatic numbers, counted as Word counts them."""

import re

from pergamum.reading.formats.counters import spell_number
from pergamum.reading.formats.markup.trees import Tag
from pergamum.reading.formats.office.docx_styles import (
    Properties,
    Styles,
    attribute,
    integer,
    is_on,
    properties_of,
)

_FORMS = {
    **{"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"},
    "decimalZero": "01",
}


class Numbering:
    """Lists that share a definition share its counters, unless one overrides its start."""

    def __init__(self, root: Tag | None, styles: Styles) -> None:
        self._levels: dict[str, dict[int, Properties]] = {}
        self._definition: dict[str, str] = {}
        self._restarts: dict[tuple[str, int], int] = {}
        self._counters: dict[str, dict[int, int]] = {}
        if root is None:
            return
        definitions = {attribute(x, "abstractNumId"): x for x in root.iterfind("{*}abstractNum")}
        lists = {attribute(one, "numId") or "": one for one in root.iterfind("{*}num")}
        for key, one in lists.items():
            name = attribute(one.find("{*}abstractNumId"))
            if link := properties_of(definitions.get(name)).get("numStyleLink"):
                linked = lists.get(styles.resolve(link).get("numId", ""))
                name = properties_of(linked).get("abstractNumId", name)
            if name is None or name not in definitions:
                continue
            levels = [*definitions[name].iterfind("{*}lvl"), *one.iterfind("*/{*}lvl")]
            self._definition[key] = name
            self._levels[key] = {integer(attribute(x, "ilvl")): _level(x) for x in levels}
            for override in one.iterfind("{*}lvlOverride"):
                if (start := attribute(override.find("{*}startOverride"))) is not None:
                    self._restarts[key, integer(attribute(override, "ilvl"))] = integer(start)

    def depth(self, paragraph: Properties, style: str | None) -> int:
        levels = self._levels.get(paragraph.get("numId", ""), {})
        linked = (n for n, level in levels.items() if style and level.get("pStyle") == style)
        return integer(paragraph.get("ilvl"), next(linked, 0))

    def level(self, key: str, depth: int) -> Properties:
        return self._levels.get(key, {}).get(depth, {})

    def next_label(self, key: str, depth: int) -> str:
        if not (level := self.level(key, depth)):
            return ""
        counters = self._counters.setdefault(self._definition[key], {})
        for above in range(min(depth, 9)):
            counters.setdefault(above, self._start(key, above))
        following = counters[depth] + 1 if depth in counters else self._start(key, depth)
        counters[depth] = self._restarts.pop((key, depth), following)
        for below in [one for one in counters if one > depth]:
            if depth < integer(self.level(key, below).get("lvlRestart"), below):
                del counters[below]
        if level.get("numFmt") == "bullet":
            return "•" if level["lvlText"].strip() else ""

        def number(found: re.Match[str]) -> str:
            at = int(found[1]) - 1
            form = self.level(key, at).get("numFmt", "")
            spelling = "1" if is_on(level, "isLgl") else _FORMS.get(form, "1")
            return "" if form == "none" else spell_number(counters.get(at, 1), spelling)

        return re.sub(r"%([1-9])", number, level["lvlText"]).strip()

    def _start(self, key: str, depth: int) -> int:
        return integer(self.level(key, depth).get("start"))


def _level(tag: Tag) -> Properties:
    return properties_of(tag) | {"lvlText": (attribute(tag.find("{*}lvlText")) or "")[:100]}
