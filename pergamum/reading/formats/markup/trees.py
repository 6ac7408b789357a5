"""Parses HTML and XML to the same kind of tree, within the limits and without the network."""

import re
from collections import Counter
from collections.abc import Iterator
from html.entities import html5
from itertools import accumulate

from lxml import etree
from selectolax.lexbor import LexborHTMLParser, LexborNode

from pergamum.domain.extraction import ReadingLimits, Unreadable
from pergamum.reading.formats.elements import printable
from pergamum.reading.formats.refusals import check_count, check_depth, damaged, too_deep

Tag = etree._Element
PATH = "data-source-path"
TAGS_PER_NODE = 10
_NAME = re.compile(r"[a-z][a-z0-9-]*")
# Any tag but those that pages often leave unclosed.
_CONTAINER = re.compile(
    r"<(/?)(?!(?:p|li|d[dt]|t[rdh]|tbody|option|a|b|i|u|font|br|hr|wbr|img|col|meta|link|input"
    r"|area|source|path|use|rect|circle|line)[\s/>])[a-z][\w-]*[\s>]",
    re.I,
)
_SELF_CLOSED = re.compile(r"<(a|div|i|b|span|script|style|title|sup|iframe)(\s[^<>]*)?/>", re.I)
_SCRIPT = re.compile(r"<(script|svg)\b.*?(?:</\1|\Z)", re.I | re.S)
_SPACES = str.maketrans("\x0b\x0c\x1c\x1d\x1e\x1f", "      ")


def parse_xml(data: bytes, limits: ReadingLimits, encoding: str | None = None) -> Tag:
    """Only entities that the file itself defines are expanded, and libxml2 bounds their growth."""
    check_count(data.count(b"<") // (2 * TAGS_PER_NODE), limits)
    parser = etree.XMLParser(
        encoding=encoding,
        resolve_entities="internal",  # type: ignore[arg-type]
        no_network=True,
        remove_comments=True,
        huge_tree=True,
    )
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise _refusal(error, limits) from None
    events = etree.iterwalk(root, events=("start", "end"))
    check_depth(max(accumulate(1 if event == "start" else -1 for event, _ in events)), limits)
    return root


def parse_xml_text(text: str, limits: ReadingLimits) -> Tag:
    """Named characters, such as &ndash;, are in DTDs that are never fetched: HTML's stand in."""

    def numeric(found: re.Match[str]) -> str:
        if found[1] not in html5 or f"<!ENTITY {found[1][:-1]} " in text[:20_000]:
            return found[0]
        return "".join(f"&#{ord(character)};" for character in html5[found[1]])

    known = re.sub(r"(?s)<!\[CDATA\[.*?(?:\]\]>|\Z)|&(\w+;)", numeric, _clean(text).lstrip())
    return parse_xml(known.encode(), limits, "utf-8")


def _refusal(error: etree.XMLSyntaxError, limits: ReadingLimits) -> Unreadable:
    cause = str(error).lower()
    if "amplification" in cause or "entity nesting" in cause or "loop" in cause:
        message = "The file's entities expand past the limit of five times its size."
        return Unreadable("unpacks_too_large", message)
    if "excessive depth" in cause:
        return too_deep(limits)
    if "premature end" in cause:
        return Unreadable("truncated_file", "The XML ends before its last tag. Fetch it again.")
    if cause.startswith("entity") and "not defined" in cause:
        message = f"Line {error.lineno} uses an entity from outside the file, which is never read."
        return Unreadable("external_entity", message)
    return damaged("XML", f" at line {error.lineno}")


def parse_html(text: str, limits: ReadingLimits) -> Tag:
    """As a browser would. Parsing takes quadratic time in depth, so a rough count comes first."""
    check_count(text.count("<") // TAGS_PER_NODE, limits)
    text = _SELF_CLOSED.sub(r"<\1\2></\1>", text)
    depths = accumulate(-1 if closes else 1 for closes in _CONTAINER.findall(_SCRIPT.sub("", text)))
    check_depth(max(depths, default=0) // 50, limits)
    root = etree.Element("html")
    if parsed := LexborHTMLParser(text).root:
        _copy(parsed, root, 1, limits)
    return root


def _copy(node: LexborNode, tag: Tag, depth: int, limits: ReadingLimits) -> None:
    check_depth(depth, limits)
    for name, value in node.attributes.items():
        if _NAME.fullmatch(name):
            tag.set(name, _clean(value or ""))
    last = None
    for child in node.iter(include_text=True):
        if child.is_element_node:
            last = etree.SubElement(tag, re.sub(r"[^a-z0-9]", "-", (child.tag or "").lower()))
            _copy(child, last, depth + 1, limits)
        elif child.is_text_node and last is None:
            tag.text = (tag.text or "") + _clean(child.text_content or "")
        elif child.is_text_node and last is not None:
            last.tail = (last.tail or "") + _clean(child.text_content or "")


def _clean(text: str) -> str:
    return printable(text).translate(_SPACES)


def name_of(tag: Tag) -> str:
    return tag.tag.rpartition("}")[2] if isinstance(tag.tag, str) else ""


def stamp_paths(tag: Tag, path: str = "") -> None:
    """Gives each tag its XPath, without namespaces, before any is renamed or moved."""
    path = path or f"/{name_of(tag)}"
    tag.set(PATH, tag.get(PATH) or path)
    seen: Counter[str] = Counter()
    for child in tag:
        if name := name_of(child):
            seen[name] += 1
            stamp_paths(child, f"{path}/{name}[{seen[name]}]")


def texts(tag: Tag) -> Iterator[str]:
    yield tag.text or ""
    for child in tag:
        if name_of(child):
            yield from texts(child)
        yield child.tail or ""


def text_of(tag: Tag | None, most: int | None = None) -> str:
    """With `most`, only about that many characters from its start."""
    pieces, length = [], 0
    for piece in texts(tag) if tag is not None else ():
        pieces.append(piece)
        length += len(piece.strip())
        if most and length > most:
            break
    return " ".join("".join(pieces).split())
