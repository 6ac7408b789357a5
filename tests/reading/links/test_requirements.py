from importlib.resources import files

from pergamum.profiles.references import load_reference_words
from pergamum.reading.links import link

BODY = (
    *("<heading> Disclosure Requirement N1-1 – Screening", " 1. x", " 2. x", "  (a) x"),
    *("<heading> Disclosure Requirement N1-2 – Metrics", " 3. x", " 4. x", " 5. x"),
)


def applies(ast):
    return [" ".join(node.structure.applies_to) for node in ast.nodes if node.structure.applies_to]


def test_a_boxed_requirement_is_for_the_paragraphs_in_its_note(linked):
    ast = linked(*BODY, " AR 1. Unlike paragraph 1.", "  <note> for paras. 3–5 (Distances)")
    assert applies(ast) == ["para_3 para_4 para_5"]


def test_one_in_an_appendix_is_for_those_it_names_and_those_of_its_heading(linked):
    ast = linked(
        *BODY,
        *("<appendix> Application Requirements", " <heading> Disclosure Requirement N1–1 Sites"),
        *("  <heading> Guidance", "   AR 1. Count:", "    (a) as in paragraph 2 (a);"),
        *("    (b) not as in paragraph 4 of ESRS 1.", " <heading> Other", "  AR 2. Alone."),
    )
    assert applies(ast) == ["para_2__point_a para_1 para_2"]


def test_every_boxed_requirement_of_the_sample_is_linked(read):
    sample = files("pergamum.local.sample") / "draft-standard.pdf"
    read_ast = read(sample.read_bytes()).extraction.ast
    ast = link(read_ast, load_reference_words())
    requirements = [node for node in ast.nodes if node.node_type == "application_requirement"]
    assert requirements[0].structure.applies_to == ("para_2",)
    assert all(node.structure.applies_to for node in requirements)
    assert ast.findings == read_ast.findings
