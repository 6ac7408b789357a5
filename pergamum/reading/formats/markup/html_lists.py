"""The items of HTML: those that a browser numbers, and those laid out as a label beside a text."""

import re

from pergamum.reading.formats.counters import spell_number
from pergamum.reading.formats.elements import STEP, Source, leading_label
from pergamum.reading.formats.markup.trees import Tag, text_of
from pergamum.reading.formats.markup.walker import BLOCKS

_FORMS = {
    **{"lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "upper-latin": "A"},
    **{"lower-roman": "i", "upper-roman": "I", "none": ""},
}
_LABEL = re.compile(r"\(?\w{1,5}\)|\d{1,4}[a-z]?(?:\.\d{1,3})*\.|[–—•]")


def mark_items(root: Tag, source: Source) -> None:
    for tag in list(root.iter("ol", "ul", "menu")):
        _number(tag, source)
    for tag in list(root.iter("li")):
        tag.tag = "item"
    for tag in list(root.iter("div")):
        is_pair = len(tag) > 1 and not f"{tag.text or ''}{tag[0].tail or ''}".strip()
        if is_pair and tag[1].tag in BLOCKS and tag[0].find(".//call") is None:
            first = text_of(tag[0], 20)
            if first and leading_label(first) == first:
                take_marker(tag, tag[0])


def take_marker(item: Tag, marker: Tag) -> None:
    item.tag = "item"
    item.set("marker", text_of(marker))
    marker.clear(keep_tail=True)  # type: ignore[call-arg]
    marker.tag = "span"


def _number(tag: Tag, source: Source) -> None:
    """Where every item prints its own label, a style sheet hides the browser's."""
    items = [child for child in tag if child.tag == "li"]
    printed = [leading_label(text_of(item, 20)) for item in items]
    styled = re.search(r"list-style(?:-type)?: ?([a-z-]+)", tag.get("style", ""))
    form = _FORMS.get(styled[1], "1") if styled else tag.get("type", "1")
    step = -1 if "reversed" in tag.attrib else 1
    number = _integer(tag.get("start"), len(items) if step < 0 else 1)
    for item, label in zip(items, printed, strict=True):
        number = _integer(item.get("value"), number)
        if label and (tag.tag != "ol" or (all(printed) and "data-stop" not in item.attrib)):
            item.tag = "div"
            for inner in item.iterchildren("ul", "ol"):
                inner.set("data-indent", str(STEP))
        elif given := _given_label(item):
            item.set("marker", source.count(given))
        elif tag.tag == "ol" and form:
            marker = spell_number(number, form) + item.get("data-stop", ".")[:1]
            item.set("marker", source.count(marker))
        elif form:
            item.set("marker", source.count("•"))
        number += step


def _given_label(item: Tag) -> str:
    """One that a style sheet prints from an attribute, in place of the browser's number."""
    values = (str(value).strip() for key, value in item.items() if str(key).startswith("data-"))
    return next((one for one in values if one and leading_label(one) == one), "")


def _integer(value: str | None, default: int) -> int:
    return int(value) if value and re.fullmatch(r"-?\d{1,9}", value) else default


def part_labels(root: Tag) -> None:
    """A label in a tag of its own, which only a style sheet keeps from touching the text."""
    for block in root.iter("p", "div", "heading"):
        if not len(block) or (block.text or "").strip() or block[0].tag != "span":
            continue
        label = text_of(block[0], 20)
        if _LABEL.fullmatch(label) and not text_of(block, 30)[len(label) :][:1].isdigit():
            block[0].tail = "\t" + (block[0].tail or "")
