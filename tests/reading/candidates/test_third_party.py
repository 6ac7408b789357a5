import json

import pytest

from pergamum.domain.extraction import Reading, ReadingLimits, Unreadable
from pergamum.reading.candidates import of_third_party
from pergamum.reading.candidates.markdown import read_markdown
from pergamum.reading.candidates.third_party import read_third_party
from tests.pdfs import numbered_pdf

MARKDOWN = """---
title: Water
---
# Scope

3. It shall **not** omit [a site](sites.md).

| Site | Use |
| --- | --- |
| North | 12 |
"""


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_markdown_loses_its_markup_and_keeps_its_numbers(saved, encoding):
    candidate = of_third_party(saved(MARKDOWN.encode(encoding)), ReadingLimits())
    blocks = json.loads(candidate.data)["blocks"]
    assert candidate.method is Reading.THIRD_PARTY
    assert [(block["kind"], block["text"], block["page"]) for block in blocks] == [
        ("heading", "Scope", None),
        ("text", "3. It shall not omit a site.", None),
        ("table", "Site\tUse", None),
        ("table", "North\t12", None),
    ]
    assert blocks[1]["emphasis"] == [[12, 15]]


def test_broken_markup_is_known_by_its_line():
    text = "**Open\n\n| a | b |\n| - | - |\n| 1 | 2 | 3 |\n\n```\ncode\n"
    assert read_markdown(text).malformed == [1, 5, 7]


def test_a_docling_document_is_read_in_the_order_of_its_body(saved):
    cells = [{"text": "12", "start_col_offset_idx": 1}, {"text": "North"}]
    document = {
        "schema_name": "DoclingDocument",
        "version": "1.7.0",
        "body": {"children": [{"$ref": "#/groups/0"}, {"$ref": "#/tables/0"}]},
        "groups": [{"children": [{"$ref": "#/texts/1"}, {"$ref": "#/groups/0"}]}],
        "texts": [
            {"label": "page_footer", "text": "7", "prov": [{"page_no": 7}]},
            {"label": "list_item", "text": "its use", "orig": "(a) its use"},
        ],
        "tables": [{"data": {"table_cells": cells}}],
    }
    tool, transcript = read_third_party(saved(json.dumps(document).encode()))
    assert (tool.name, tool.version) == ("DoclingDocument", "1.7.0")
    assert [(block.kind, block.text, block.page) for block in transcript.blocks] == [
        ("text", "(a) its use", None),
        ("table", "North\t12", None),
        ("furniture", "7", 7),
    ]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b" \n", "empty_file"),
        (numbered_pdf(), "unsupported_candidate"),
        (bytes(range(256)), "unsupported_candidate"),
        (b'{"pages": []}', "unsupported_candidate"),
        (b'{"schema_name": "DoclingDocument", "te', "damaged_file"),
    ],
    ids=["blank", "pdf", "binary", "other json", "cut json"],
)
def test_anything_else_is_refused(saved, data, reason):
    with pytest.raises(Unreadable) as refusal:
        read_third_party(saved(data))
    assert refusal.value.reason == reason
