import pytest

from pergamum.adapters.malware import Scanner
from pergamum.domain.extraction import ReadingLimits, Unreadable
from pergamum.reading.formats import detection, tasks
from pergamum.reading.formats.detection import media_type_of
from tests.reading.formats.files import docx, paragraph, xlsx, zipped

LIMITS = ReadingLimits(unpacked_bytes=2**20, nodes=5000)
COMPOUND = b"\xd0\xcf\x11\xe0" + bytes(600)
LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
BAD = {
    "empty.csv": ("", "empty_file", "empty"),
    "blank.html": ("<html><script>go()</script></html>", "empty_file", "scripts"),
    "noise.pdf": (bytes(range(256)), "unsupported_format", "Supply"),
    "old.doc": (COMPOUND, "unsupported_format", "DOCX"),
    "locked.docx": (COMPOUND + "EncryptedPackage".encode("utf-16-le"), "encrypted_file", "pass"),
    "cut.docx": (docx(paragraph("Hello."))[:-60], "truncated_file", "end"),
    "cut.xlsx": (xlsx([[1]])[:-60], "truncated_file", "end"),
    "cut.json": ('{"a": [1, ', "truncated_file", "ends"),
    "cut.xml": ("<a><b>text", "truncated_file", "ends"),
    "comma.json": ('{"a": 1,\n}', "damaged_file", "line 2"),
    "quote.csv": ('a,b\n1,"2\n3,4\n', "damaged_file", "line 2"),
    "hollow.xlsx": (zipped({"xl/workbook.xml": "?"}), "damaged_file", "XLSX"),
    "bomb.docx": (docx(" " * 2**21), "unpacks_too_large", "1 MB"),
    "bomb.xml": (
        f'<!DOCTYPE a [<!ENTITY e0 "ha">{LAUGHS}]><a>&e10;</a>',
        "unpacks_too_large",
        "limit",
    ),
    "deep.html": ("<div>" * 300, "nested_too_deeply", "200"),
    "deeper.html": ("<div>" * 40_000, "nested_too_deeply", "200"),
    "deep.xml": ("<a>" * 3000 + "</a>" * 3000, "nested_too_deeply", "200"),
    "deep.json": ("[" * 100_000, "nested_too_deeply", "200"),
    "deep.md": (">" * 3000 + " hi", "nested_too_deeply", "200"),
    "long.csv": ("a,b\n" * 3000, "too_many_nodes", "5,000"),
}


@pytest.mark.parametrize("name", BAD)
def test_inspection_refuses_a_bad_file_and_names_the_cause(save, name):
    content, reason, words = BAD[name]
    path = save(name, content)
    with pytest.raises(Unreadable, match=words) as refusal:
        tasks.inspect([path], LIMITS, media_type_of(path, name))
    assert refusal.value.reason == reason


def test_an_external_entity_is_not_read(save, read):
    other = save("other.txt", "elsewhere").as_uri()
    with pytest.raises(Unreadable, match="outside the file"):
        read("a.xml", f'<!DOCTYPE a [<!ENTITY x SYSTEM "{other}">]><a>&x;</a>')


@pytest.mark.parametrize(
    "content",
    ["<div>" * 190 + "hi", "<a>" * 190 + "hi" + "</a>" * 190, '{"a":' * 190 + '"hi"' + "}" * 190],
    ids=["html", "xml", "json"],
)
def test_nesting_within_the_limit_is_read(read, content):
    assert "hi" in read("deep", content).text


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.pdf", "<!DOCTYPE html><title>404</title>", detection.HTML),
        ("a.pdf", "A note on %PDF-1.7 headers.", detection.TEXT),
        ("a.txt", b"%PDF-1.7\n1 0 obj", detection.PDF),
        ("a.pdf", b"\x89PNG\r\n\x1a\n", "image/png"),
        ("a.csv", xlsx([[1]]), detection.XLSX),
        ("a.md", "<div>\n\n# Hi", detection.MARKDOWN),
        ("a", '{"a": 1}'.encode("utf-16"), detection.JSON),
        ("a", '{"a": 1}\n{"a": 2}', detection.JSON_LINES),
        ("a.txt", "[1] A reference.", detection.TEXT),
        ("a.docx", zipped({"a.txt": "hi"}), detection.ZIP),
    ],
    ids=range(10),
)
def test_content_decides_the_type(save, name, content, expected):
    assert media_type_of(save(name, content), name) == expected


def test_the_malware_scan_looks_inside_a_package_and_what_it_embeds(save):
    program = b"MZ" + bytes(58) + (64).to_bytes(4, "little") + b"PE\0\0" + bytes(200)
    embedded = zipped({"xl/embeddings/object.bin": program})
    path = save("a.docx", zipped({"word/embeddings/sheet.xlsx": embedded}))
    assert Scanner().scan(path).threats == ("windows_executable",)
