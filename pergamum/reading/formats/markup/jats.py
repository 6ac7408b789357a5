"""JATS, the XML of journal articles, and its relatives for books (BITS) and standards (STS)."""

from pergamum.domain.documents import ContentClass
from pergamum.reading.formats.counters import spell_number
from pergamum.reading.formats.elements import Source
from pergamum.reading.formats.markup.html_lists import take_marker
from pergamum.reading.formats.markup.trees import Tag, name_of, stamp_paths, text_of, texts
from pergamum.reading.formats.markup.walker import elements_of

_SECTIONS = ("sec", "app", "ack", "abstract", "ref-list", "notes", "glossary", "term-sec")
_BLOCKS = (
    "p body back list def-list def-item table-wrap table-wrap-foot fn-group boxed-text app-group "
    "contrib aff permissions license copyright-statement title-group supplementary-material"
)
_TAGS = {
    **dict.fromkeys((*_SECTIONS, *_BLOCKS.split()), "div"),
    **dict.fromkeys(("object-id", "alt-title", "article-categories", "counts"), "furniture"),
    **dict.fromkeys(("journal-meta", "iso-meta", "std-meta", "custom-meta-group"), "front"),
    **dict.fromkeys(("preformat", "code", "caption", "ref"), "verbatim"),
    **dict.fromkeys(("term", "def", "label", "surname", "given-names"), "marker"),
    **dict.fromkeys(("institution-id", "meta-name", "award-id", "addr-line"), "marker"),
    **{name: name for name in ("table", "thead", "tbody", "tfoot", "tr", "td", "th", "sup")},
    **{"bold": "b", "italic": "i", "strike": "del", "break": "br", "disp-quote": "blockquote"},
    **{"disp-formula": "formula", "fig": "picture", "fn": "footnote", "title": "heading"},
    **{"list-item": "item", "non-normative-note": "note", "non-normative-example": "note"},
}
_FORMS = {
    **{"order": "1", "alpha-lower": "a", "alpha-upper": "A"},
    **{"roman-lower": "i", "roman-upper": "I"},
}
_METADATA = {
    "Title": "front//article-title",
    "Publisher": "front//publisher-name",
    "Rights": "front//license",
    "CreationDate": "front//pub-date/year",
}


def is_jats(root: Tag) -> bool:
    return name_of(root) in ("article", "standard", "book") and any(
        root.find(name) is not None for name in ("front", "book-meta", "body/sec")
    )


def read_jats(root: Tag, source: Source) -> None:
    stamp_paths(root)
    source.count("".join(texts(root)))
    source.metadata = {key: text_of(root.find(path)) for key, path in _METADATA.items()}
    authors = root.iterfind("front//contrib[@contrib-type='author']/name")
    source.metadata["Author"] = "; ".join(", ".join(map(text_of, name)) for name in authors)
    source.metadata["Language"] = root.get("{http://www.w3.org/XML/1998/namespace}lang", "")
    for tag in list(root.iter("label")):
        _place_label(tag)
    for tag in root.iter("list"):
        _number(tag, source)
    notes = {note.get("id") for note in root.iter("fn")}
    tags = [tag for tag in root.iter() if name_of(tag)]
    for tag, name in zip(tags, [_common_name(tag, notes) for tag in tags], strict=True):
        tag.tag = name
    source.elements = elements_of(root)


def _common_name(tag: Tag, notes: set[str | None]) -> str:
    name, above = name_of(tag), [name_of(one) for one in tag.iterancestors()]
    parent = above[0] if above else ""
    if name == "xref" and tag.get("rid") in notes and text_of(tag):
        tag.set("key", tag.get("rid", ""))
        return "call"
    if parent == "title-group" and name in ("article-title", "subtitle"):
        tag.set("level", "1")
        return "heading"
    if parent == "article-meta" and name not in ("title-group", "abstract", "trans-abstract"):
        return "furniture" if _TAGS.get(name) == "furniture" else "front"
    if parent == "alternatives" and name in ("tex-math", "graphic"):
        return "furniture"
    if name == "title":
        tag.set("level", str(1 + max(sum(one in _SECTIONS for one in above), 1)))
    elif name == "ref":
        tag.set("data-content-class", ContentClass.CITATION)
    elif name == "abstract":
        for inner in tag.iter("p"):
            inner.set("data-content-class", ContentClass.INFORMATIVE)
    elif name == "fn":
        tag.set("key", tag.get("id", ""))
    elif name == "table":
        tag.set("ruled", "")
    is_field = parent in ("element-citation", "pub-date", "date") or "journal-meta" in above
    return _TAGS.get(name, "marker" if is_field or parent in ("contrib", "article") else "span")


def _place_label(label: Tag) -> None:
    """A label goes into the title or the caption that follows it, or onto its item."""
    parent, following = label.getparent(), label.getnext()
    if following is not None and following.tag in ("title", "caption"):
        if not (label.tail or "").strip():
            label.tail, following.text = following.text, None
            following.insert(0, label)
    elif parent is not None and parent.tag in ("list-item", "p", "sec"):
        take_marker(parent, label)
        parent.tag = "list-item"


def _number(tag: Tag, source: Source) -> None:
    form = _FORMS.get(tag.get("list-type", ""))
    for number, item in enumerate(tag.iterchildren("list-item"), 1):
        if not item.get("marker") and tag.get("list-type") != "simple":
            item.set("marker", source.count(f"{spell_number(number, form)}." if form else "•"))
