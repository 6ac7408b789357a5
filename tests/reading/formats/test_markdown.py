from tests.reading.formats.files import marks, rows


def test_a_list_that_resumes_after_prose_keeps_its_numbers(read):
    tree = read("a.md", "1. One.\n2. Two.\n\nProse.\n\n3. Three.\n5. Five.\n")
    assert list(tree.provisions) == ["para_1", "para_2", "para_3", "para_5"]
    assert tree.findings == [("numbering_gap", "para_5")]
    assert tree.at["para_3"].source_locator.path == "line 6"


def test_one_number_typed_throughout_counts_up(read):
    assert list(read("a.md", "1. One.\n1. Two.\n").provisions) == ["para_1", "para_2"]


def test_a_bullet_before_a_label_is_only_markup(read):
    tree = read("a.md", "1. Keep:\n\n- (a) bees:\n  - i. wild;\n  - ii. tame;\n- (b) hens.\n")
    assert tree.provisions["para_1__point_a__point_ii"] == "tame;"
    assert tree.provisions["para_1__point_b"] == "hens."


def test_code_is_never_a_label_and_notes_and_tables_are_read(read):
    tree = read(
        "a.md",
        "---\ntitle: Bees\n---\n# Hive\n\nA **big**[^why] one.\n\n```\n1. no\n```\n\n"
        "| a | b |\n|---|---|\n| 1 | 2 |\n\n[^why]: For honey.\n\n[^spare]: Uncalled.\n",
    )
    assert not tree.provisions
    assert rows(tree) == [["a", "b"], ["1", "2"]]
    assert tree.at["fn_why"].content.text == "For honey."
    assert marks(tree.parent(tree.at["fn_why"])) == [("strong", "big"), ("footnote_mark", "why")]
    assert "Uncalled." in tree.text


def test_mdx_gives_the_words_inside_its_components(read):
    tree = read(
        "a.mdx",
        'import Tip from "./tip"\n\n# Hive\n\n<Tip on={() => a > 1}>\n    Smoke **first**.\n'
        "</Tip>\n\n{/* draft */}\n\n`<Tip>` stays.\n",
    )
    assert tree.text == "Hive\nSmoke first.\n<Tip> stays.\n"


def test_plain_text_is_unwrapped(read):
    tree = read(
        "a.txt",
        "Bees\n====\n\n1. The keeper shall inspect every hive as set out in point\n"
        "(b) below and shall keep a record of what is found in it:\n"
        "   (a) weekly;\n   (b) yearly.\n",
    )
    assert tree.texts("heading") == ["Bees"]
    assert list(tree.provisions) == ["para_1", "para_1__point_a", "para_1__point_b"]


def test_a_row_keeps_its_cells_beyond_the_header(read):
    tree = read("a.md", "| a | b |\n|---|---|\n| `x|y` | 50 |\n| 1 | 2 | **3** |\n| 4 | 5 | |\n")
    assert rows(tree) == [["a", "b"], ["x|y", "50"], ["1", "2", "3"], ["4", "5"]]


def test_a_tag_that_is_never_closed_is_text(read):
    tree = read("a.md", "Give <tenant-id> a <b>new</b><br>List<String>.\n\n<your name>\n")
    assert " ".join(tree.text.split()) == "Give <tenant-id> a new List<String>. <your name>"
