import re
from itertools import product
from pathlib import Path

from pergamum.domain.palettes import contrast, palette_of

TOKENS = (Path(__file__).parents[2] / "web/src/styles/tokens.css").read_text()
GROUNDS = re.findall(
    r"--(?:canvas|surface|raised|sunken|followed|grey-soft): light-dark\((#\w{6}), (#\w{6})\)",
    TOKENS,
)


def test_every_accent_gives_readable_shades_on_the_workbenchs_surfaces():
    assert len(GROUNDS) == 6
    assert round(contrast("#767676", "#ffffff"), 2) == 4.54
    for channels in product(range(0, 256, 51), repeat=3):
        palette = palette_of("#" + bytes(channels).hex())
        for shades, grounds in zip(
            (palette.light, palette.dark), zip(*GROUNDS, strict=True), strict=True
        ):
            assert min(contrast(shades.text, on) for on in (*grounds, shades.soft)) >= 4.5
            assert contrast("#ffffff", shades.fill) >= 4.5


def test_an_accent_that_is_readable_stays_as_it_is():
    assert palette_of("#0b5d52").light.text == palette_of("#0b5d52").light.fill == "#0b5d52"
