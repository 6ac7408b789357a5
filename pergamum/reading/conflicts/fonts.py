"""Two cheap signs that a text layer lies: spaces that leave ink, and prose without commas."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from pergamum.domain.documents import Node
from pergamum.domain.findings import Finding, FindingLocator, Severity

SAMPLED_PAGES = 12
LONG_SENTENCE, ENOUGH_WORDS, WORDS_TO_A_COMMA = 30, 1500, 300
_REMEDY = "Allow OCR, which can identify the glyphs, or supply a copy with a sound text layer."


def check_fonts(nodes: Sequence[Node], pdf: Path | None) -> Iterator[Finding]:
    pages = sorted({node.source_locator.pdf_page or 0 for node in nodes if node.line} - {0})
    sample = pages[:: -(-len(pages) // SAMPLED_PAGES) or 1]
    if pdf and (inked := _inked_spaces(pdf, sample)):
        page, message = (
            inked[0],
            (
                f"A font gives a space for a glyph that is printed, {len(inked):,} times on "
                f"{len(sample)} sampled pages. Characters such as commas are missing from the text."
            ),
        )
    elif pages and _lacks_commas(nodes):
        page, message = pages[0], "The prose has almost no commas: a font may give spaces for them."
    else:
        return
    yield Finding(
        code="suspect_font",
        severity=Severity.WARNING,
        message=message,
        remedy=_REMEDY,
        locator=FindingLocator(pdf_page=page),
    )


def _inked_spaces(pdf: Path, sample: Sequence[int]) -> list[int]:
    """The page of each."""
    import pypdfium2 as pdfium

    from pergamum.reading.candidates.glyphs import suspect_glyphs
    from pergamum.reading.candidates.native import layers

    with closing(pdfium.PdfDocument(pdf)) as document:
        return [
            layer.number
            for layer in layers(document, sample)
            for _, glyph in suspect_glyphs(layer)
            if glyph.code.isspace()
        ]


def _lacks_commas(nodes: Sequence[Node]) -> bool:
    texts = [node.content.text for node in nodes if node.content.text.count(" ") > LONG_SENTENCE]
    words = sum(text.count(" ") for text in texts)
    commas = sum(text.count(comma) for text in texts for comma in ",،、，")
    return words > ENOUGH_WORDS and commas * WORDS_TO_A_COMMA < words
