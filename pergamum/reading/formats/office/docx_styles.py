"""The properties of Word's paragraphs and runs, through the styles that they inherit."""

import re
from collections.abc import Iterator

from pergamum.reading.formats.markup.trees import Tag, name_of

Properties = dict[str, str]
_HOLDERS = ("pPr", "rPr", "numPr")


def attribute(tag: Tag | None, name: str = "val") -> str | None:
    """In whichever namespace, since strict documents have their own."""
    items = tag.attrib.items() if tag is not None else ()
    return next((str(value) for key, value in items if str(key).endswith(f"}}{name}")), None)


def integer(value: str | None, default: int = 0) -> int:
    return int(value) if value and re.fullmatch(r"-?\d{1,9}", value) else default


def properties_of(holder: Tag | None) -> Properties:
    """Flat: `<w:b/>` is "b", and `<w:ind w:left>` is "ind.left"."""
    return dict(_flat(holder)) if holder is not None else {}


def _flat(holder: Tag) -> Iterator[tuple[str, str]]:
    for tag in holder:
        name = name_of(tag)
        if name == "numPr" or (name in _HOLDERS and name_of(holder) != "pPr"):
            yield from _flat(tag)
        elif name == "ind":
            given = {str(k).rpartition("}")[2]: integer(str(v)) for k, v in tag.attrib.items()}
            if (left := given.get("left", given.get("start"))) is not None:
                yield "ind.left", str(left)
            if "hanging" in given or "firstLine" in given:
                yield "ind.hanging", str(given.get("hanging", 0))
        else:
            yield name, attribute(tag) or "1"


def is_on(properties: Properties, name: str) -> bool:
    return properties.get(name, "0") not in ("0", "false", "off", "none")


class Styles:
    def __init__(self, root: Tag | None) -> None:
        styles = root.findall("{*}style") if root is not None else []
        self._own = {attribute(style, "styleId"): properties_of(style) for style in styles}
        self.defaults = properties_of(root.find(".//{*}rPrDefault") if root is not None else None)
        usual = (
            x for x in styles if attribute(x, "default") and attribute(x, "type") == "paragraph"
        )
        self.usual = attribute(next(usual, None), "styleId")

    def resolve(self, key: str | None) -> Properties:
        chain: list[str] = []
        while key and key in self._own and key not in chain:
            chain.append(key)
            key = self._own[key].get("basedOn")
        return {name: value for one in reversed(chain) for name, value in self._own[one].items()}
