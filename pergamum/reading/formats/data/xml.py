"""XML: Formex and JATS by their own structure, feeds by their entries, the rest as named values."""

from html import escape

from lxml import etree

from pergamum.domain.extraction import ReadingLimits
from pergamum.reading.formats.data.records import Datum, Records
from pergamum.reading.formats.elements import Source
from pergamum.reading.formats.markup.formex import is_formex, read_formex
from pergamum.reading.formats.markup.html import read_html
from pergamum.reading.formats.markup.jats import is_jats, read_jats
from pergamum.reading.formats.markup.trees import (
    PATH,
    Tag,
    name_of,
    parse_xml_text,
    stamp_paths,
    texts,
)
from pergamum.reading.formats.refusals import check_count
from pergamum.reading.layout import ink

_FEEDS = ("rss", "feed", "RDF")
_SCHEMA = "{http://www.w3.org/2001/XMLSchema-instance}"


def read_xml(text: str, source: Source, limits: ReadingLimits) -> None:
    root = parse_xml_text(text, limits)
    if name_of(root) == "html":
        read_html(text, source, limits)
    elif is_formex(root):
        read_formex(root, source)
    elif is_jats(root):
        read_jats(root, source)
    else:
        check_count(sum(1 for _ in root.iter()), limits)
        source.count("".join(texts(root)))
        stamp_paths(root)
        records = Records(source, limits, is_feed=name_of(root) in _FEEDS)
        source.elements = list(records.elements([_datum(root, source)]))


def _datum(tag: Tag, source: Source) -> Datum:
    """Where text and tags are mixed, the tags are inline and the whole is one value."""
    datum = Datum(name_of(tag), tag.get(PATH, ""))
    for key, value in tag.attrib.items():
        if key != PATH and not str(key).startswith(_SCHEMA):
            name = etree.QName(key).localname
            datum.children.append(Datum(name, f"{datum.path}/@{name}", source.count(str(value))))
    children = [child for child in tag if name_of(child)]
    is_mixed = any((text or "").strip() for text in (tag.text, *(child.tail for child in tag)))
    if tag.get("type") == "xhtml":
        datum.value = _as_html(tag)
        source.characters += ink(datum.value) - ink("".join(texts(tag)))
    elif is_mixed or not children:
        datum.value = _prose(tag)
    else:
        datum.children += [_datum(child, source) for child in children]
    return datum


def _prose(tag: Tag) -> str:
    """Two tags with nothing between them are two words."""
    pieces = [tag.text or ""]
    for child in tag:
        pieces += [_prose(child) if name_of(child) else "", child.tail or " "]
    return "".join(pieces[:-1] if len(tag) and not tag[-1].tail else pieces)


def _as_html(tag: Tag) -> str:
    name = name_of(tag)
    inner = "".join((_as_html(x) if name_of(x) else "") + escape(x.tail or "") for x in tag)
    return f"<{name}>{escape(tag.text or '')}{inner}</{name}>"
