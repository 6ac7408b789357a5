"""Whatever is on a page, the builder finishes and accounts for each character."""

import random

import pytest

from pergamum.profiles.vocabulary import load_vocabulary
from pergamum.reading.builder import build_extraction
from pergamum.reading.layout import Area, Page, Rule, Word
from pergamum.reading.mdx import to_mdx
from pergamum.reading.pdf.characters import character
from tests.reading.trees import Tree

OPENINGS = (
    "1.|2.|(a)|(b)|(i)|ii.|1.1|AR 1.|AR 2|Article 1|ANNEX|ESRS 2|Contents|•|-|1|( 1 )|*|Water"
)
WORDS = (
    "water|Well|use;|ends.|lists:|under-|soft\xad|\xad|(|)|1|2|(b)|and|....4|<b>|{x}|²|٣|İ"
    "|=|▼M1|40|Table 1:"
)


def page_of(number, rng):
    words, y = [], 40
    while y < 810:
        x, size, bold = (
            rng.choice((72, 72, 100, 200, 310)),
            rng.choice((8, 10, 10, 14)),
            rng.random(),
        )
        texts = rng.choice(OPENINGS.split("|")).split() * rng.randint(0, 1)
        drawn = rng.choices(WORDS.split("|"), k=rng.choice((0, 0, 1, 3, 12)))
        for text in texts + " ".join(drawn).split():
            raised, glued, struck = (rng.random() < odds for odds in (0.1, 0.15, 0.03))
            place = x, x + 5 * len(text), y - 4 * raised, size * (0.6 if raised else 1)
            is_bold, hidden = bold < 0.2 or rng.random() < 0.05, rng.random() < 0.02
            words.append(Word(text, *place, is_bold, rng.random() < 0.05, glued, struck, hidden))
            x += 5 * len(text) + rng.choice((0, 3, 3, 20))
        y += rng.choice((12, 12, 20, 60))
    ys = sorted(rng.sample(range(30, 820), rng.choice((0, 2, 5, 12))))
    across = tuple(Rule(y, 70, rng.choice((200, 520))) for y in ys)
    xs = rng.sample((70, 190, 300, 520), rng.randint(0, 3) if ys else 0)
    down = tuple(Rule(x, ys[0], ys[-1]) for x in xs)
    slanted = ((Word("Aside", 20, 30, 400, 9),),) * rng.randint(0, 1)
    count = sum(len(word.text) for word in words) + 5 * len(slanted)
    corners = [(rng.randrange(400), rng.randrange(700)) for _ in range(2)]
    bitmaps, drawings = ((Area(x, y, x + 150, y + 90),) * rng.randint(0, 1) for x, y in corners)
    page = Page(number, 595, 842, 0, count, 0, tuple(words), slanted, across, down)
    return page._replace(bitmaps=bitmaps, drawings=drawings)


@pytest.mark.parametrize("first", range(0, 200, 50))
def test_no_character_of_a_jumbled_page_is_lost_or_doubled(first):
    for seed in range(first, first + 50):
        rng = random.Random(seed)
        extraction = build_extraction([page_of(n, rng) for n in (1, 2, 3)], load_vocabulary())
        Tree(extraction)
        assert "<b>" not in to_mdx(extraction.ast, {}).replace("\\<", "")


def test_a_page_that_failed_blocks():
    pages = [page_of(1, random.Random(0)), Page(2, 0, 0, failed=True)]
    findings = build_extraction(pages, load_vocabulary()).ast.findings
    assert [(f.code, f.locator.pdf_page) for f in findings if f.severity == "blocking"] == [
        ("page_failed", 2)
    ]


@pytest.mark.parametrize("code", [0, 0xD800, 0xDFFF, 0x110000])
def test_codes_that_no_store_accepts_become_the_replacement_character(code):
    assert character(code) == "\ufffd"
