"""Keeps the text that Markdown's own rules would drop without a sign."""

import re
from collections.abc import Sequence
from html import escape

from markdown_it.rules_block import StateBlock, table
from markdown_it.rules_block.table import escapedSplit, getLine
from markdown_it.token import Token

_CODE = re.compile(r"`[^`]+`")
_BARE_TAG = re.compile(r"<([A-Za-z][\w-]*+)[\w -]*+>")
_NEEDS_NO_END = re.compile(r"br|hr|wbr|p|li|d[dt]|t[rdh]|t(?:head|body|foot)|col|img", re.I)


def whole_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The parser's rule for tables, but a row keeps its cells beyond the header's width."""
    first = len(state.tokens)
    if not table(state, start, end, silent):
        return False
    tokens, state.tokens[first:] = state.tokens[first:], []
    row, line = 0, ""
    for token in tokens:
        if token.type == "tr_open" and token.map:
            row, line = len(state.tokens) + 1, getLine(state, token.map[0])
        elif token.type == "tr_close":
            opening, inline, closing = state.tokens[row : row + 3]
            width = (len(state.tokens) - row) // 3
            if len(_cells(line)) > width:
                cells = _cells(_CODE.sub(lambda code: re.sub(r"\\?\|", r"\\|", code[0]), line))
                del state.tokens[row:]
                for cell in cells + [""] * (width - len(cells)):
                    text = inline.copy(content=cell.strip(), children=[])
                    state.tokens += [opening.copy(attrs={}), text, closing.copy()]
        state.tokens.append(token)
    return True


def _cells(line: str) -> list[str]:
    cells = escapedSplit(line.strip().removeprefix("|"))
    while cells and not cells[-1].strip():
        cells.pop()
    return cells


def keep_placeholders(tokens: Sequence[Token]) -> None:
    """A tag that sets no attribute and is never closed is text: `<tenant-id>`, `List<String>`."""
    every = (one for token in tokens for one in (token, *(token.children or ())))
    markup = [one for one in every if one.type in ("html_block", "html_inline")]
    closed = {name for one in markup for name in re.findall(r"</([\w-]+)", one.content.lower())}

    def shown(tag: re.Match[str]) -> str:
        is_markup = tag[1].lower() in closed or _NEEDS_NO_END.fullmatch(tag[1])
        return tag[0] if is_markup else escape(tag[0])

    for one in markup:
        one.content = _BARE_TAG.sub(shown, one.content)
