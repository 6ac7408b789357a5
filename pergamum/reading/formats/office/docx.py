"""DOCX, with pending changes taken as accepted and what they delete kept as struck text."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from lxml import etree

from pergamum.domain.extraction import ReadingLimits
from pergamum.domain.findings import blocking, warning
from pergamum.reading.formats.elements import STEP, Element, Kind, Run, Source, Style
from pergamum.reading.formats.markup.trees import Tag, name_of
from pergamum.reading.formats.office.docx_numbering import Numbering
from pergamum.reading.formats.office.docx_runs import DRAWINGS, PAGE_BREAK, Runs
from pergamum.reading.formats.office.docx_styles import (
    Styles,
    attribute,
    integer,
    is_on,
    properties_of,
)
from pergamum.reading.formats.office.docx_tables import read_table
from pergamum.reading.formats.office.packages import Package
from pergamum.reading.formats.refusals import check_count, damaged

_KINDS = {"toc": Kind.CONTENTS, "caption": Kind.VERBATIM, "source code": Kind.VERBATIM}


def read_docx(package: Package, source: Source, limits: ReadingLimits) -> None:
    main = next(iter(package.related("", "officeDocument")), "word/document.xml")

    def parts(kind: str) -> list[Tag]:
        return [package.xml(name) for name in package.related(main, kind)]

    if (body := package.xml(main).find("{*}body")) is None:
        raise damaged("DOCX")
    check_count(sum(1 for _ in body.iter("{*}p")), limits)
    styles = Styles(next(iter(parts("styles")), None))
    reader = _Reader(styles, Numbering(next(iter(parts("numbering")), None), styles), source)
    source.metadata = package.properties()
    source.elements = reader.story(body, "/document/body")
    reader.scale(source.elements)
    for kind in ("footnote", "endnote"):
        for note in (note for part in parts(f"{kind}s") for note in part):
            key = attribute(note, "id")
            held = Element(Kind.FOOTNOTE, path=f"/{kind}s/{kind}[@id={key}]", key=f"{kind} {key}")
            held.children = reader.story(note, held.path or "")
            reader.scale(held.children)
            source.elements.append(held)
    for margin in (*parts("header"), *parts("footer")):
        source.elements.append(Element(Kind.FURNITURE, children=reader.story(margin, "")))
    if any(len(part) for part in parts("comments")):
        source.findings.append(warning("comments_not_read", "The comments are not read."))
    if body.find(".//{*}altChunk") is not None:
        message = "The file embeds another document, which is not read."
        source.findings.append(blocking("part_not_read", message, "Save it again in Word."))


def _page_ends(story: Tag) -> set[Tag]:
    """A section's properties stand at its end, and say how it began."""
    sections = [*story.iterfind(".//{*}pPr/{*}sectPr"), *story.iterfind("{*}sectPr")]
    return {
        one
        for one, following in pairwise(sections)
        if attribute(following.find("{*}type")) not in ("continuous", "nextColumn")
    }


class _Reader:
    def __init__(self, styles: Styles, numbering: Numbering, source: Source) -> None:
        self._styles, self._numbering, self._source = styles, numbering, source
        self._runs = Runs(styles, source)
        self._page_ends: set[Tag] = set()
        self._is_new_page = False

    def story(self, tag: Tag, path: str) -> list[Element]:
        """A fallback repeats a drawing's text for older programs."""
        etree.strip_elements(tag, "{*}Fallback", with_tail=False)
        self._source.count("".join(one.text or "" for one in tag.iter("{*}t", "{*}delText")))
        self._page_ends, self._is_new_page = _page_ends(tag), False
        return list(self.blocks(tag, path))

    def blocks(self, holder: Tag, path: str) -> Iterator[Element]:
        seen: Counter[str] = Counter()
        for tag in holder:
            seen[name := name_of(tag)] += 1
            inner = f"{path}/{name}[{seen[name]}]"
            if name == "p":
                yield from self._paragraph(tag, inner)
            elif name == "tbl":
                yield read_table(tag, inner, self.blocks)
            else:
                yield from self.blocks(tag, inner)

    def scale(self, elements: list[Element]) -> None:
        """Sizes become relative to the one in which most of the text is set."""
        sizes: Counter[float] = Counter()
        texts = [one for element in elements for one in element.walk() if one.runs]
        for one in texts:
            sizes[one.size] += len(one.text)
        for body, _ in sizes.most_common(1):
            for one in texts:
                one.size = round(one.size / body, 2)

    def _paragraph(self, tag: Tag, path: str) -> Iterator[Element]:
        own = properties_of(tag.find("{*}pPr"))
        key = own.get("pStyle", self._styles.usual)
        styled = self._styles.defaults | self._styles.resolve(key)
        number = (styled | own).get("numId", "")
        depth = self._numbering.depth(styled | own, key)
        level = {k: v for k, v in self._numbering.level(number, depth).items() if "." in k}
        given = styled | level | own
        read = list(self._runs.read(tag, styled))
        element = Element(Kind.TEXT, [run for run, _ in read], path)
        live = [(run, size) for run, size in read if run.text.strip() and run.style < Style.STRUCK]
        if live or not (element.text or tag.find("{*}pPr/{*}rPr/{*}del") is not None):
            element.label = self._source.count(self._numbering.next_label(number, depth))
        element.size = max(live, key=lambda one: len(one[0].text))[1] or 20 if live else 20
        twips = integer(given.get("ind.left")) - integer(given.get("ind.hanging"))
        element.indent = twips / 20 if "ind.left" in given else STEP * depth
        element.hang = integer(given.get("ind.hanging")) / 20
        element.centred = given.get("jc") == "center"
        name = styled.get("name", "").lower()
        named = re.fullmatch(r"heading ([1-9])", name)
        outline = integer(given.get("outlineLvl"), int(named[1]) - 1 if named else 9)
        element.kind = _KINDS.get(re.sub(r" (\d|heading)$", "", name), Kind.TEXT)
        if element.kind is Kind.TEXT and (outline < 9 or name == "title"):
            element.kind, element.level = Kind.HEADING, outline + 2 if outline < 9 else 1
        elif tag.find("{*}oMathPara") is not None:
            element.kind = Kind.FORMULA
        self._is_new_page |= is_on(given, "pageBreakBefore")
        if element.text:
            element.runs[:0] = [Run(PAGE_BREAK)] * self._is_new_page
            self._is_new_page = False
            yield element
        else:
            self._is_new_page |= any(run.text == PAGE_BREAK for run in element.runs)
        self._is_new_page |= tag.find("{*}pPr/{*}sectPr") in self._page_ends
        yield from self._drawings(tag, path)

    def _drawings(self, tag: Tag, path: str) -> Iterator[Element]:
        for child in tag:
            if name_of(child) not in DRAWINGS:
                yield from self._drawings(child, path)
                continue
            shown = ("{*}blip", "{*}imagedata", "{*}chart", "{*}relIds")
            if next(child.iter(*shown), None) is not None:
                about = child.find(".//{*}docPr")
                words = self._source.count(about.get("descr", "") if about is not None else "")
                yield Element(Kind.FIGURE, [Run(words)], path)
            yield from self.blocks(child, f"{path}//{name_of(child)}")
