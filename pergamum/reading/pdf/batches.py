"""pdfium's getters, called for many items at once.

A page has thousands of characters, and a call from a Python loop costs several times what pdfium
spends on it. Here `map` does the looping, each argument is converted once, and results land in one
array.
"""

import ctypes
from array import array
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from ctypes import c_int, c_uint, c_void_p
from functools import cache
from itertools import repeat
from typing import Any

from pypdfium2 import raw

BATCH = 512

Getter = Callable[..., Any]


def _bare(function: Any, result: Any) -> Getter:
    """The same function, which neither converts its arguments nor gives up the GIL.

    That halves the cost of a call. It takes an integer for a C int, so a pointer must be `passed`.
    """
    typed = ctypes.PYFUNCTYPE(result)
    kind = type("Getter", typed.__bases__, {"_flags_": typed._flags_, "_restype_": result})
    getter: Getter = kind(address(function))
    return getter


def address(pointer: Any) -> int:
    return ctypes.cast(pointer, c_void_p).value or 0


passed = c_void_p.from_param

get_text = _bare(raw.FPDFText_GetText, c_int)
get_unicode = _bare(raw.FPDFText_GetUnicode, c_uint)
is_generated = _bare(raw.FPDFText_IsGenerated, c_int)
get_owner = _bare(raw.FPDFText_GetTextObject, c_void_p)
get_box = _bare(raw.FPDFText_GetLooseCharBox, None)
get_ink = _bare(raw.FPDFText_GetCharBox, None)
get_origin = _bare(raw.FPDFText_GetCharOrigin, None)
get_matrix = _bare(raw.FPDFText_GetMatrix, None)
get_size = _bare(raw.FPDFText_GetFontSize, ctypes.c_double)
get_font = _bare(raw.FPDFTextObj_GetFont, c_void_p)
get_render_mode = _bare(raw.FPDFTextObj_GetTextRenderMode, c_int)
get_fill = _bare(raw.FPDFPageObj_GetFillColor, None)
get_object = _bare(raw.FPDFPage_GetObject, c_void_p)
get_form_object = ctypes.PYFUNCTYPE(c_void_p, c_void_p, ctypes.c_ulong)(
    address(raw.FPDFFormObj_GetObject)
)
get_type = _bare(raw.FPDFPageObj_GetType, c_int)
get_segment = _bare(raw.FPDFPath_GetPathSegment, c_void_p)
get_segment_type = _bare(raw.FPDFPathSegment_GetType, c_int)
get_point = _bare(raw.FPDFPathSegment_GetPoint, None)


def each(getter: Getter, handle: int, indexes: Iterable[int]) -> list[Any]:
    return list(map(getter, repeat(passed(handle)), indexes))


def filled(
    getter: Getter,
    handle: int | None,
    items: Sequence[object],
    code: str,
    fields: int,
    pointers: int = 1,
) -> list["array[Any]"]:
    """One array for each field that the getter writes, through one pointer or one for each.

    The items are indexes in the handle or, without one, pointers that have been `passed`.
    """
    values, (slate, targets) = array(code), _slate(code, fields, pointers)
    leading = [] if handle is None else [repeat(passed(handle))]
    for start in range(0, len(items), BATCH):
        batch = items[start : start + BATCH]
        used = len(batch) * fields * values.itemsize
        slate[:used] = bytes(used)  # a getter that fails writes nothing
        deque(map(getter, *leading, batch, *targets), maxlen=0)
        values.frombytes(slate[:used])
    return [values[field::fields] for field in range(fields)]


@cache
def _slate(code: str, fields: int, pointers: int) -> tuple[memoryview, list[list[object]]]:
    """Room for one batch, and the pointers into it. Like pdfium, it serves one thread."""
    values = array(code, [0]) * (fields * BATCH)
    start, size = values.buffer_info()[0], values.itemsize
    end = start + size * len(values)
    targets = (range(start + size * field, end, size * fields) for field in range(pointers))
    return memoryview(values).cast("B"), [list(map(passed, one)) for one in targets]
