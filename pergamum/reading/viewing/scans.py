"""Where OCR found each word, from the stored readings of a range of pages."""

from pergamum.domain.wire.source import ScannedPage, ScannedWord
from pergamum.reading.candidates.blocks import Origin, Transcript
from pergamum.reading.layout import Page, Word, load_pages

ASCENT, DESCENT = 0.8, 0.2


def scanned_pages(layout: bytes, transcripts: list[bytes]) -> list[ScannedPage]:
    scanned = {
        block.page
        for data in transcripts
        for block in Transcript.model_validate_json(data).blocks
        if block.origin is Origin.SCAN
    }
    return [
        ScannedPage(
            pdf_page=page.number,
            turns=page.turns,
            words=[_placed(word, page) for word in page.words],
        )
        for page in (load_pages(layout) if scanned else ())
        if page.number in scanned
    ]


def _placed(word: Word, page: Page) -> ScannedWord:
    top, bottom = word.baseline - ASCENT * word.size, word.baseline + DESCENT * word.size
    return ScannedWord(text=word.text, box=page.box(word.left, top, word.right, bottom))
