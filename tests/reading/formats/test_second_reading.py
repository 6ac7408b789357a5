import docx
from docx.oxml import parse_xml

from pergamum.domain.extraction import ReadingLimits
from pergamum.reading.formats.detection import DOCX
from pergamum.reading.formats.partitions import blocks_of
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
