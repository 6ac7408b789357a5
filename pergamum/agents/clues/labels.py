"""The label that must have come before another."""

import re

_COUNTER = re.compile(r"(\d{1,4}|(?<![^\W\d_])[a-zA-Z]+)(?=\W*$)")
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = [tens + units for tens in ("", "x", "xx", "xxx") for units in _UNITS][1:]


def labels_before(label: str) -> list[str]:
    """Printed in the same way. "(v)" may follow "(u)" or "(iv)", so there can be two."""
    if not (found := _COUNTER.search(label)):
        return []
    counter, earlier = found[1].lower(), []
    if counter.isdecimal() and int(counter) > 1:
        earlier.append(str(int(counter) - 1))
    if counter in _ROMAN[1:]:
        earlier.append(_ROMAN[_ROMAN.index(counter) - 1])
    if len(counter) == 1 and "a" < counter <= "z":
        earlier.append(chr(ord(counter) - 1))
    cased = (one.upper() if found[1].isupper() else one for one in earlier)
    return [label[: found.start()] + one + label[found.end() :] for one in cased]
