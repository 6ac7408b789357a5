"""Accents that are drawn as characters of their own over a letter, as TeX draws them."""

import re
import unicodedata

from pergamum.reading.pdf import batches

REACH = 120
_COMBINING = dict(
    zip(
        "`´ˆ˜¯˘˙¨˚˝ˇ¸˛",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328",
        strict=True,
    )
)
_ACCENT = re.compile(f"[{''.join(_COMBINING)}]")


def with_accents(page: int, text: str) -> tuple[str, set[int]]:
    """The text with each accent on its letter and a space in its place.

    Also the characters that only an accent parted from the rest of their word.
    """
    found = list(_ACCENT.finditer(text))
    joined: set[int] = set()
    letters = list(text) if found else []
    for accent in found:
        # pdfium may give an accent as late as the end of its line.
        near = range(max(accent.start() - REACH, 0), min(accent.end() + 4, len(text)))
        boxes = dict(
            zip(
                near,
                zip(*batches.filled(batches.get_box, page, near, "f", 4), strict=True),
                strict=True,
            )
        )
        left, top, right, bottom = boxes[accent.start()]
        x, y = (left + right) / 2, (top + bottom) / 2
        for index, (left, top, right, bottom) in boxes.items():
            if left < x < right and bottom < y < top and letters[index].isalpha():
                base = letters[index].replace("ı", "i")
                if len(whole := unicodedata.normalize("NFC", base + _COMBINING[accent[0]])) == 1:
                    letters[index], letters[accent.start()] = whole, " "
                    before = [n for n in near if n < accent.start() and letters[n].strip()][-1:]
                    after = [n for n in near if n > accent.start() and letters[n].strip()][:1]
                    if before and after:
                        gap = boxes[after[0]][0] - boxes[before[0]][2]
                        joined.update(after if abs(gap) < 0.12 * (top - bottom) else ())
                break
    return "".join(letters) or text, joined
