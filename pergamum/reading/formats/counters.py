"""Spells the numbers that a viewer computes for a list."""

_NUMERALS = {
    **{"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40},
    **{"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1},
}


def spell_number(number: int, form: str) -> str:
    """`form` is the first of the series: 1, 01, a, A, i or I. After z comes aa, then bb."""
    if form not in ("a", "A", "i", "I") or not 0 < number < 4000:
        return f"{number:02}" if form == "01" else str(number)
    if form in "aA":
        laps, place = divmod(number - 1, 26)
        return chr(ord(form) + place) * (laps + 1)
    spelt = ""
    for numeral, value in _NUMERALS.items():
        times, number = divmod(number, value)
        spelt += numeral * times
    return spelt.upper() if form == "I" else spelt
