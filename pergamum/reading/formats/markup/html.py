"""HTML, with the class names that EUR-Lex has used in place of tags."""

import re

from lxml import etree

from pergamum.domain.extraction import ReadingLimits
from pergamum.reading.formats.elements import Source, Style, leading_label
from pergamum.reading.formats.markup import html_lists, html_notes
from pergamum.reading.formats.markup.mathml import spell_out_mathematics
from pergamum.reading.formats.markup.trees import Tag, parse_html, stamp_paths, text_of, texts
from pergamum.reading.formats.markup.walker import BLOCKS, HOLDERS, WHOLE, elements_of

_NOT_TEXT = ("script", "style", "template", "head", "annotation", "annotation-xml", "iframe")
_OURS = frozenset({*WHOLE, *HOLDERS, "item", "call", "hidden", "marker"})
_OUR_ATTRIBUTES = (
    "data-style",
    "data-indent",
    "data-hang",
    "data-content-class",
    "marker",
    "ruled",
)
_TAGS = {
    **dict.fromkeys(("nav", "button", "select", "noscript", "dialog", "textarea"), "furniture"),
    **dict.fromkeys(("pre", "figcaption"), "verbatim"),
    **{"figure": "div", "svg": "picture"},
}
_ARIA = {"doc-toc": "contents", "note": "note"} | dict.fromkeys(
    ("navigation", "search", "banner", "doc-backlink", "doc-pagebreak"), "furniture"
)
_CLASSES = {
    r"doc-ti|title-doc-(first|last)|title-annex-\d|title": ("heading", 1),
    r"ti-section-\d|title-division-\d": ("heading", 2),
    r"s?ti-art|s?title-article-norm": ("heading", 3),
    r"ti-grseq-\d|title-gr-seq-level-\d": ("heading", 4),
    r"ti-tbl|title-table|signatory": ("verbatim", 0),
}
_ANYWHERE = {
    r"toc|table-of-contents": "contents",
    r"headerlink|footnote-back(ref)?|mw-editsection|mw-cite-backlink|skip-link": "furniture",
}
_STYLES = {
    Style.BOLD: r"(?<![\w-])(oj-)?bold(face)?(?![\w-])|font-weight: ?[6-9]00",
    Style.ITALIC: r"(?<![\w-])(oj-)?italics?(?![\w-])",
    Style.RAISED: r"(?<![\w-])(oj-)?super(script)?(?![\w-])",
    Style.STRUCK: r"line-through",
    Style.HIDDEN: r"display: ?none|visibility: ?hidden",
}
_INDENT = re.compile(r"(margin-left|padding-left|text-indent): ?(-?\d{1,4}(?:\.\d+)?)([a-z]+)")
_POINTS = {"pt": 1, "px": 0.75, "em": 12, "rem": 12, "cm": 28.35, "mm": 2.835, "in": 72}
_META = {
    "Title": ("dc.title", "citation_title", "og:title"),
    "Author": ("author", "dc.creator", "citation_author"),
    "Publisher": ("dc.publisher", "citation_publisher", "og:site_name"),
    "Subject": ("description", "dc.subject"),
    "Keywords": ("keywords",),
    "Rights": ("dc.rights", "copyright", "license"),
    "CreationDate": ("dc.date", "date", "citation_publication_date", "article:published_time"),
    "Language": ("dc.language", "wt.z_usr_lan"),
}


def read_html(text: str, source: Source, limits: ReadingLimits, path: str = "") -> None:
    root = parse_html(text, limits)
    source.metadata = _metadata(root) | source.metadata
    stamp_paths(root, path)
    etree.strip_elements(root, *_NOT_TEXT, with_tail=False)
    etree.strip_attributes(root, *_OUR_ATTRIBUTES)
    spell_out_mathematics(root)
    source.count("".join(texts(root)))
    for tag in list(root.iter()):
        _rename(tag, source)
    _join_titles(root)
    html_notes.link_notes(root)
    html_lists.mark_items(root, source)
    html_lists.part_labels(root)
    source.elements += elements_of(root)


def _rename(tag: Tag, source: Source) -> None:
    name = "div" if tag.tag in _OURS else tag.tag
    classes = [one.removeprefix("oj-") for one in tag.get("class", "").split()]
    looks = f"{tag.get('class', '')} {tag.get('style', '')}"
    if looks.strip() or "hidden" in tag.attrib:
        style = sum(flag for flag, sign in _STYLES.items() if re.search(sign, looks))
        tag.set("data-style", str(style | Style.HIDDEN * ("hidden" in tag.attrib)))
        found = _INDENT.findall(looks)
        indents = {side: float(size) * _POINTS.get(unit, 0) for side, size, unit in found}
        tag.set("data-indent", str(sum(indents.values())))
        tag.set("data-hang", str(-indents.get("text-indent", 0)))
    if re.fullmatch(r"h[1-6]", name):
        tag.set("level", name[1])
        name = "heading"
    elif name == "table":
        if tag.get("border", "0") != "0" or {"table", "borderOj"} & set(classes):
            tag.set("ruled", "")
        if tag.xpath("*/tr/td/p[contains(@class, 'hd-ti')]"):
            name = "front"
    elif name == "td" and tag.xpath("p[contains(@class, 'tbl-hdr')]"):
        name = "th"
    elif name == "img" and _is_shown(tag):
        name, tag.text = "picture", source.count(tag.get("alt", ""))
    elif name == "math" and tag.get("display") == "block":
        name = "formula"
    elif name in ("header", "footer") and not tag.xpath("ancestor::article | ancestor::main"):
        name = name if tag.xpath(".//h1") else "front"
    elif name == "p" or (name == "div" and not any(child.tag in BLOCKS for child in tag)):
        for sign, (renamed, level) in _CLASSES.items():
            if any(re.fullmatch(sign, one) for one in classes):
                name = "p" if level == 4 and _is_plain_point(tag) else renamed
                depth = re.search(r"(?:grseq|level)-(\d)", looks)
                tag.set("level", str(level + int(depth[1]) - 1 if depth else level))
    for sign, renamed in _ANYWHERE.items() if name not in ("body", "html", "td") else ():
        if any(re.fullmatch(sign, one) for one in (*classes, tag.get("id", ""))):
            name = renamed
    tag.tag = _ARIA.get(tag.get("role", "")) or _TAGS.get(name, name)


def _is_plain_point(tag: Tag) -> bool:
    """The Official Journal prints the numbered parts of an annex as headings only if styled."""
    is_styled = tag.xpath("span[contains(@class, 'bold') or contains(@class, 'italic')]")
    return not is_styled and leading_label(text_of(tag, 20))[:1].isdigit()


def _join_titles(root: Tag) -> None:
    """An act's title comes as several paragraphs."""
    for tag in reversed(list(root.iter("heading"))):
        above = tag.getprevious()
        if above is None or above.tag != "heading" or (above.tail or "").strip():
            continue
        if all(re.search("doc-ti|title-doc", one.get("class", "")) for one in (above, tag)):
            above.tail, tag.tail = tag.tail, None
            above.append(tag)


def _is_shown(image: Tag) -> bool:
    """Not a spacer, an icon, or one that its author calls decoration."""
    width = image.get("width", "")[:9]
    return not (width.isdecimal() and int(width) < 24) and image.get("role") != "presentation"


def _metadata(root: Tag) -> dict[str, str]:
    given = {
        (meta.get("name") or meta.get("property") or "").lower().replace("dcterms.", "dc."): content
        for meta in root.iter("meta")
        if (content := meta.get("content"))
    }
    found = {"Title": text_of(root.find("head/title")), "Language": root.get("lang", "")}
    for key, names in _META.items():
        found[key] = next((given[name] for name in names if name in given), found.get(key, ""))
    links = (one for one in root.iterfind("head/link") if "license" in one.get("rel", "").split())
    found["License"] = next((one.get("href", "") for one in links), "")
    # The TDM Reservation Protocol, and the robots directive against training.
    reserved = ["tdm-reservation: 1"] * (given.get("tdm-reservation", "").strip() == "1")
    reserved += ["noai"] * ("noai" in re.split(r"\W+", given.get("robots", "").lower()))
    found["Reservation"] = "; ".join(reserved)
    return {key: value for key, value in found.items() if value}
