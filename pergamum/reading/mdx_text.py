"""A node's words and marks as MDX. Marks are tags, which unlike `*` work beside any character."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from urllib.parse import quote

from pergamum.domain.documents import Content, Mark, MarkKind

_MARKUP = re.compile(r"[\\`*_{}\[\]<>#|~&$@]|^[-+=:]|:(?=//)|(?<=[wW]{3})\.")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")
_MODULE_SYNTAX = re.compile(r"^(?=import|export).")
# Markdown trims or replaces these, even as entities. A JavaScript string keeps them.
_CONTROL = r"\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ud800-\udfff"
_BLANK = rf"[\s{_CONTROL}]"
_FRAGILE = re.compile(rf"(\A{_BLANK}+|(?<!{_BLANK})(?:\s*[{_CONTROL}]{_BLANK}*|\s+\Z))")

_TAGS = {
    MarkKind.STRONG: "strong",
    MarkKind.EMPHASIS: "em",
    MarkKind.HIGHLIGHTED: "mark",
    MarkKind.INSERTED: "ins",
    MarkKind.LEGAL_CITATION: "cite",
    MarkKind.CROSS_REFERENCE: "a",
    MarkKind.DEFINED_TERM: "a",
}
# What the source prints and the node's text leaves out. Hidden text stays hidden.
_ASIDES = {MarkKind.FOOTNOTE_MARK: "sup", MarkKind.STRUCK: "del", MarkKind.CHANGE_MARK: "small"}


def escape(text: str) -> str:
    pieces = _FRAGILE.split(text)
    pieces[::2] = (_MARKUP.sub(r"\\\g<0>", piece) for piece in pieces[::2])
    pieces[1::2] = (f"{{{json.dumps(piece)}}}" for piece in pieces[1::2])
    plain = _LIST_NUMBER.sub(r"\1\\\2", "".join(pieces))
    return _MODULE_SYNTAX.sub(lambda match: f"&#{ord(match[0])};", plain)


def attribute(addresses: Iterable[str]) -> str:
    return " ".join(quote(address, safe=":#", errors="replace") for address in addresses)


def marked_text(content: Content) -> tuple[str, bool]:
    """The MDX, and whether any word stands outside every tag. Marks may overlap."""
    text = content.text
    starting: dict[int, list[Mark]] = defaultdict(list)
    asides: dict[int, str] = defaultdict(str)
    for mark in content.marks:
        if mark.kind in _TAGS and 0 <= mark.start < mark.end <= len(text):
            starting[mark.start].append(mark)
        elif mark.kind in _ASIDES and mark.text:
            asides[min(mark.start, len(text))] += _aside(mark)
    ends = (mark.end for marks in starting.values() for mark in marks)
    cuts = sorted({0, len(text), *starting, *asides, *ends})
    written, has_words = [], False
    opened: list[Mark] = []
    for at, until in zip(cuts, [*cuts[1:], len(text)], strict=True):
        depth = next((n for n, mark in enumerate(opened) if mark.end <= at), len(opened))
        kept, closed = opened[:depth], opened[depth:]
        again = [mark for mark in (*closed, *starting.get(at, ())) if mark.end > at]
        again.sort(key=lambda mark: -mark.end)
        written += [f"</{_TAGS[mark.kind]}>" for mark in reversed(closed)]
        written += [asides.get(at, ""), *map(_opening, again)]
        opened = kept + again
        written.append(_segment(text[at:until], is_first=not at, is_last=until == len(text)))
        has_words |= not opened and any(map(str.isalnum, text[at:until]))
    return "".join(written), has_words


def _segment(text: str, is_first: bool, is_last: bool) -> str:
    """A space between a word and a tag needs no protection."""
    if not text.strip():
        return escape(text)
    before = " " * (text.startswith(" ") and not is_first)
    after = " " * (text.endswith(" ") and not is_last)
    return before + escape(text[len(before) : len(text) - len(after)]) + after


def _opening(mark: Mark) -> str:
    tag = _TAGS[mark.kind]
    if tag not in ("a", "cite"):
        return f"<{tag}>"
    is_linked = tag == "a" and bool(mark.targets)
    attributes = f' href="#{attribute(mark.targets[:1])}"' * is_linked
    attributes += ' className="term"' * (mark.kind is MarkKind.DEFINED_TERM)
    attributes += f' data-targets="{attribute(mark.targets)}"' * (len(mark.targets) > is_linked)
    return f"<{tag}{attributes}>"


def _aside(mark: Mark) -> str:
    tag, text = _ASIDES[mark.kind], escape(mark.text or "")
    if mark.targets:
        text = f'<a href="#{attribute(mark.targets[:1])}">{text}</a>'
    return f"<{tag}>{text}</{tag}>"
