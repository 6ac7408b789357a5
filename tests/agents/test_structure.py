import pytest

from pergamum.agents.clues.labels import labels_before
from pergamum.agents.explanation import explain_findings
from pergamum.agents.structure import propose_edits
from pergamum.domain.documents import reading_text
from pergamum.domain.editing import editor
from pergamum.domain.extraction import Coverage, Extraction
from pergamum.domain.findings import Finding, FindingLocator, Severity
from pergamum.profiles.handbook import load_handbook
from tests.agents.builders import outline

HANDBOOK = load_handbook()


def finding(code, address=None, severity=Severity.WARNING, **terms):
    locator = FindingLocator(address=address, pdf_page=1)
    return Finding(code=code, severity=severity, message="It is odd.", locator=locator, **terms)


def document(*lines, findings=()):
    ast = outline("<document>", *(f" {line}" for line in lines))
    return ast.model_copy(update={"findings": tuple(findings)})


def mended(ast):
    """The nodes once every proposed edit is made."""
    count = Coverage(characters=0, placed=0, furniture=0, in_findings=0)
    extraction, text = Extraction(ast=ast, coverage=count), reading_text(ast.nodes)
    for one in propose_edits(ast, HANDBOOK):
        assert one.needs_attention
        assert all(text[e.span.start : e.span.end] == e.quote != "" for e in one.evidence)
        for edit in one.value.edits:
            extraction = editor.apply(extraction, editor.anchored(extraction, edit))
    return extraction.ast.nodes[1:]


@pytest.mark.parametrize(
    ("label", "earlier"),
    [
        ("(c)", ["(b)"]),
        ("AR 10.", ["AR 9."]),
        ("(v)", ["(iv)", "(u)"]),
        ("III.", ["II."]),
        ("(a)", []),
        ("1.", []),
        ("Article", []),
    ],
)
def test_the_label_before_is_printed_in_the_same_way(label, earlier):
    assert labels_before(label) == earlier


def test_a_point_that_was_read_into_the_one_before_is_split_off():
    lines = "1. It shall list:", " (a) its wells; (b) its pumps; and", " (c) its dams."
    nodes = mended(document(*lines, findings=[finding("numbering_gap", "para_1__point_c")]))
    assert [(n.identifier.address, n.content.text) for n in nodes[1:3]] == [
        ("para_1__point_a", "its wells;"),
        ("para_1__point_b", "its pumps; and"),
    ]


def test_a_label_on_a_line_of_its_own_gets_its_text():
    ast = document(
        "1. One.", "(x)", "Two.", "3. Three.", findings=[finding("numbering_gap", "para_3")]
    )
    alone = ast.nodes[2].model_copy(update=dict(document("Two.").nodes[1], node_id="n2"))
    alone = alone.model_copy(update={"content": alone.content.model_copy(update={"text": "2."})})
    ast = ast.model_copy(update={"nodes": (*ast.nodes[:2], alone, *ast.nodes[3:])})
    ((join, retype),) = [one.value.edits for one in propose_edits(ast, HANDBOOK)]
    assert (join.operation, retype.operation, retype.label) == ("join", "retype", "2.")


def test_a_reference_to_the_missing_point_is_not_taken_for_it():
    lines = "1. It shall list:", " (a) the wells in point (b) of Annex 2; and", " (c) its dams."
    ast = document(*lines, findings=[finding("numbering_gap", "para_1__point_c")])
    assert propose_edits(ast, HANDBOOK) == []


def test_a_cut_heading_and_a_cut_sentence_are_joined():
    nodes = mended(
        document(
            "1. The operator shall report every well that reaches",
            " groundwater.",
            "<heading> Reports on the use of",
            " surface water",
        )
    )
    assert [one.content.text for one in nodes] == [
        "The operator shall report every well that reaches groundwater.",
        "Reports on the use of surface water",
    ]


@pytest.mark.parametrize(
    "lines",
    [
        ("<heading> WATER ACT", " of 3 May 2026"),
        ("1. The operator shall report its wells and pumps; or", " stray words from a footnote."),
        ("1. The operator shall report changes in the", " of Annex 2."),
        ("1. The operator shall report its wells at", " www.example.org."),
    ],
)
def test_what_only_looks_cut_is_left_alone(lines):
    assert propose_edits(document(*lines), HANDBOOK) == []


@pytest.mark.parametrize(
    ("opening", "role"),
    [
        ("This appendix gives a non-binding list of wells.", "informative"),
        ("This appendix is an integral part of the Standard.", "appendix"),
        ("This appendix lists wells. The Board may issue non-binding advice.", "appendix"),
    ],
)
def test_an_appendix_that_disclaims_force_is_classed_as_a_whole(opening, role):
    lines = f" <paragraph:appendix> {opening}", " <paragraph:appendix> Deep.", " <note:note> Rare."
    nodes = mended(document("<appendix:appendix> Wells", *lines))
    assert [one.semantic_role for one in nodes] == [role, role, role, "note"]


def test_each_kind_of_finding_is_explained_once_the_gravest_first():
    ast = document(
        "1. One.",
        "3. Three.",
        "6. Six.",
        findings=[
            finding("numbering_gap", "para_3"),
            finding("numbering_gap", "para_6"),
            finding("read_by_ocr", severity=Severity.INFO),
            finding("unheard_of", severity=Severity.BLOCKING, remedy="Try again."),
        ],
    )
    unknown, gaps = explain_findings(ast, [], HANDBOOK)
    assert (unknown.value.remedy, unknown.evidence[0].pdf_page) == ("Try again.", 1)
    assert "cannot be approved" in unknown.value.meaning
    assert gaps.value.meaning.endswith("Not found: 2 before 3; 5 before 6.")
    assert (gaps.value.places, [one.quote for one in gaps.evidence]) == (2, ["Three.", "Six."])
