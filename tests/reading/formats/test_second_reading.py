import json

import docx
from docx.oxml import parse_xml

from pergamum.domain.extraction import PageRange, ReadingLimits
from pergamum.reading.formats.detection import DOCX, HTML
from pergamum.reading.formats.partitions import blocks_of
from pergamum.reading.isolated import read_range
from tests.reading.formats.files import WORD


def test_unstructured_is_shown_tracked_insertions_and_symbols(tmp_path):
    document = docx.Document()
    document.add_paragraph("Keep it ")._p.append(
        parse_xml(
            f'<w:ins {WORD}><w:r><w:t>at</w:t><w:sym w:font="Symbol" w:char="F0A3"/>'
            "<w:t>5</w:t></w:r></w:ins>"
        )
    )
    document.save(path := tmp_path / "a.docx")
    assert [block["text"] for block in blocks_of(path, DOCX, ReadingLimits())] == ["Keep it at≤5"]


def test_a_page_that_was_served_in_another_charset_is_read_twice(tmp_path):
    (path := tmp_path / "a.html").write_bytes("<p>Вода и реки</p>".encode("koi8-r"))
    served, pages = f"{HTML}; charset=koi8-r", PageRange(first=1, last=1)
    _, second = read_range(path, served, pages, ReadingLimits(), None, compare=True)
    assert [block["text"] for block in json.loads(second.data)["blocks"]] == ["Вода и реки"]
