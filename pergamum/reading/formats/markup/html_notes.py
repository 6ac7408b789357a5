"""Footnotes in HTML: a short mark that links to a block further down."""

import re

from pergamum.reading.formats.elements import Style
from pergamum.reading.formats.markup.trees import PATH, Tag, text_of

_MARK = re.compile(r"[(\[]? ?(?:\*{0,3}\d{1,4}(?::\d+)?|[*†‡]{1,4}|[a-z]) ?[)\]]?")
_NOTE_BLOCKS = ("p", "li", "div", "aside", "dd")


def link_notes(root: Tag) -> None:
    """Taken from the end, since quoted notes may share one name: the nearest below is meant."""
    below: dict[str, Tag] = {}
    for number, tag in enumerate(reversed(list(root.iter()))):
        target = below.get(tag.get("href", "").partition("#")[2]) if tag.tag == "a" else None
        is_marked = tag.get("role") == "doc-noteref"
        if target is not None and (is_marked or _MARK.fullmatch(text_of(tag, 20))):
            note = _block_at(target)
            if note is not None and _is_call(tag, note) and note not in tag.iterancestors():
                note.tag, tag.tag = "footnote", "call"
                note.set("key", note.get("key") or note.get(PATH, "") + str(number))
                tag.set("key", note.get("key", ""))
                for link in note.iter("a"):
                    if text_of(link, 5).startswith(("↩", "↑", "^")):
                        link.tag = "furniture"
        for name in filter(None, (tag.get("id"), tag.get("name"))):
            below[name] = tag


def _block_at(target: Tag) -> Tag | None:
    if target.tag in (*_NOTE_BLOCKS, "footnote"):
        return target if target.find(".//heading") is None else None
    block = next(target.iterancestors(*_NOTE_BLOCKS, "footnote", "heading", "td"), None)
    if block is None or block.tag in ("heading", "td"):
        return None
    return (
        block
        if text_of(block, 20).lstrip("([ ").startswith(text_of(target).lstrip("([ "))
        else None
    )


def _is_call(link: Tag, note: Tag) -> bool:
    """A link to paragraph 3 is not raised, and the paragraph does not link back."""
    near = [*link.iter(), *list(link.iterancestors())[:1]]
    if any(one.tag == "sup" or int(one.get("data-style", 0)) & Style.RAISED for one in near):
        return True
    if "note" in f"{link.get('role')} {link.get('class')} {link.get('style')}".lower():
        return True
    names = {f"#{name}" for name in (link.get("id"), link.get("name")) if name}
    return any(back.get("href") in names for back in note.iter("a"))
