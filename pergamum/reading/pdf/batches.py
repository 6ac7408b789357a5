"""pdfium's getters, called for many items at once.

A page has thousands of characters, and a call from a Python loop costs several times what pdfium
spends on it. Here `map` does the looping, pointers are integers, and results land in one array.
"""

import ctypes
from array import array
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from ctypes import c_int, c_uint, c_void_p
from itertools import repeat
from typing import Any

from pypdfium2 import raw


def _bare(function: Any, result: Any, *arguments: Any) -> Callable[..., Any]:
    """The same function without pypdfium2's typed pointers, and without giving up the GIL."""
    return ctypes.PYFUNCTYPE(result, *arguments)(address(function))


def _indexed(function: Any, result: Any) -> Callable[..., Any]:
    """For `each`, whose handle and index need no converting. That halves the cost of a call."""
    typed = ctypes.PYFUNCTYPE(result)
    kind = type("Getter", typed.__bases__, {"_flags_": typed._flags_, "_restype_": result})
    getter: Callable[..., Any] = kind(address(function))
    return getter


def address(pointer: Any) -> int:
    return ctypes.cast(pointer, c_void_p).value or 0


_POINTERS = (c_void_p,) * 5
get_text = _bare(raw.FPDFText_GetText, c_int, c_void_p, c_int, c_int, c_void_p)
get_unicode = _indexed(raw.FPDFText_GetUnicode, c_uint)
is_generated = _indexed(raw.FPDFText_IsGenerated, c_int)
get_owner = _indexed(raw.FPDFText_GetTextObject, c_void_p)
get_box = _bare(raw.FPDFText_GetLooseCharBox, None, c_void_p, c_int, c_void_p)
get_origin = _bare(raw.FPDFText_GetCharOrigin, None, c_void_p, c_int, c_void_p, c_void_p)
get_matrix = _bare(raw.FPDFText_GetMatrix, None, c_void_p, c_int, c_void_p)
get_size = _indexed(raw.FPDFText_GetFontSize, ctypes.c_double)
get_font = _bare(raw.FPDFTextObj_GetFont, c_void_p, c_void_p)
get_render_mode = _bare(raw.FPDFTextObj_GetTextRenderMode, c_int, c_void_p)
get_fill = _bare(raw.FPDFPageObj_GetFillColor, None, *_POINTERS)
get_object = _indexed(raw.FPDFPage_GetObject, c_void_p)
get_form_object = _bare(raw.FPDFFormObj_GetObject, c_void_p, c_void_p, ctypes.c_ulong)
get_type = _bare(raw.FPDFPageObj_GetType, c_int, c_void_p)
get_segment = _indexed(raw.FPDFPath_GetPathSegment, c_void_p)
get_segment_type = _bare(raw.FPDFPathSegment_GetType, c_int, c_void_p)
get_point = _bare(raw.FPDFPathSegment_GetPoint, None, *_POINTERS[:3])


def each(getter: Callable[..., Any], handle: int, indexes: Iterable[int]) -> list[Any]:
    return list(map(getter, repeat(c_void_p(handle)), indexes))


def filled(
    getter: Callable[..., Any],
    handle: int | None,
    items: Sequence[int],
    code: str,
    fields: int,
    pointers: int = 1,
) -> list["array[Any]"]:
    """One array for each field that the getter writes, through one pointer or one for each."""
    values = array(code, [0]) * (fields * len(items))
    start, size = values.buffer_info()[0], values.itemsize
    end = start + size * len(values)
    targets = [range(start + size * field, end, size * fields) for field in range(pointers)]
    leading: list[Iterator[int]] = [] if handle is None else [repeat(handle)]
    deque(map(getter, *leading, items, *targets), maxlen=0)
    return [values[field::fields] for field in range(fields)]
