"""The text of a Markdown file without its markup, and the lines on which the markup is broken."""

import html
import re
from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token

from pergamum.reading.candidates.blocks import Block, Transcript, storable

_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n)(?:.*\n)*?---\n")
_TAG = re.compile(r"<!--.*?-->|</?[A-Za-z][^<>]*>", re.S)
_LEFT_OVER = re.compile(r"\*\*\w|\w\*\*|^\|.*\|$|^#{1,6}[^\W\d]|\]\(http", re.M)
_PIPE = re.compile(r"(?<!\\)\|")


def read_markdown(text: str) -> Transcript:
    text = re.sub(r"\r\n?", "\n", text)
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    lines, transcript = text.split("\n"), Transcript()
    kind, label, columns = "text", "", 0
    row: list[str] | None = None
    for token in MarkdownIt("commonmark", {"maxNesting": 100}).enable("table").parse(text):
        first, last = token.map or (0, 0)
        is_broken = False
        match token.type:
            case "heading_open" | "heading_close":
                kind = "heading" if token.nesting > 0 else "text"
            case "list_item_open":
                label += f"{token.info}{token.markup} " if token.info else ""
            case "table_open":
                columns = _cells(lines[first])
            case "tr_open":
                row, is_broken = [], _cells(lines[first]) != columns
            case "tr_close":
                transcript.blocks.append(Block(text="\t".join(row or ()), kind="table"))
                row = None
            case "inline":
                block = _inline(token.children or (), label, kind)
                is_broken, label = bool(_LEFT_OVER.search(block.text)), ""
                if row is not None:
                    row.append(block.text)
                elif block.text.strip():
                    transcript.blocks.append(block)
            case "html_block":
                if plain := " ".join(storable(html.unescape(_TAG.sub(" ", token.content))).split()):
                    is_table = "<td" in token.content
                    transcript.blocks.append(Block(text=plain, kind="table" if is_table else kind))
            case "fence" | "code_block":
                transcript.blocks.append(Block(text=token.content))
                is_closed = last - first > 1 and token.markup in lines[last - 1]
                is_broken = token.type == "fence" and not is_closed
        if is_broken and first + 1 not in transcript.malformed[-1:]:
            transcript.malformed.append(first + 1)
    return transcript


def _cells(line: str) -> int:
    return len(_PIPE.split(line.strip().removeprefix("|").removesuffix("|")))


def _inline(tokens: Sequence[Token], text: str, kind: str) -> Block:
    opened, emphasis = [], []
    for token in tokens:
        match token.type:
            case "text" | "code_inline":
                text += storable(token.content)
            case "softbreak" | "hardbreak":
                text += "\n"
            case "html_inline" if token.content.lower().startswith("<br"):
                text += "\n"
            case "em_open" | "strong_open":
                opened.append(len(text))
            case "em_close" | "strong_close":
                emphasis.append((opened.pop(), len(text)))
    return Block(text=text, kind=kind, emphasis=tuple(emphasis))
