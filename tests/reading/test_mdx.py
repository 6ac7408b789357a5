import pytest
import yaml

from pergamum.reading.mdx import escape, to_mdx
from tests.pdfs import numbered_pdf


def test_provisions_keep_their_labels_and_get_anchors(read):
    mdx = to_mdx(read(numbered_pdf()).extraction.ast, {"title": 'Water: "use"'})
    assert yaml.safe_load(mdx.split("---")[1]) == {"title": 'Water: "use"'}
    assert "# Disclosure requirements\n" in mdx
    assert '<a id="para_2__point_b" /> **(b)** the share of that water' in mdx


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("a < {b}", r"a \< \{b\}"),
        ("3. Wells", r"3\. Wells"),
        ("import duties", "&#105;mport duties"),
    ],
)
def test_words_that_look_like_markup_stay_words(text, escaped):
    assert escape(text) == escaped
