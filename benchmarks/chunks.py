"""What the chunks of real documents are like, judged from their text alone."""

from collections import Counter
from collections.abc import Iterator, Sequence

from benchmarks.checks import DRAFT, JOURNAL, Bench, Row
from benchmarks.converters import pergamum
from pergamum.adapters.embeddings.tokens import ModelTokenizer
from pergamum.adapters.programs import cache_folder
from pergamum.agents.chunks import propose_chunks
from pergamum.domain.chunk_review import concerns_of
from pergamum.domain.chunking import ChunkPurpose
from pergamum.domain.chunks import Chunk, render
from pergamum.domain.documents import Ast, NodeType, reading_text
from pergamum.domain.embeddings import Tokenizer
from pergamum.domain.measuring import measure
from pergamum.profiles.chunking import shipped_chunking
from pergamum.profiles.embedding import load_embedding_profile
from pergamum.settings import Settings

SOURCES = (
    DRAFT,
    JOURNAL,
    "acts/gdpr-en.pdf",
    "acts/ai-act-en.html",
    "other/manual-olimex-esp32-poe.pdf",
    "other/paper-two-column-dpr.pdf",
    "other/country-codes.csv",
)


def chunking(bench: Bench) -> Iterator[Row]:
    """Chunks of seven documents under all six profiles"""
    settings = Settings()
    model = load_embedding_profile(settings.embedding_profile)
    tokenizer, total = ModelTokenizer(model, cache_folder(settings)), Counter[str]()
    for name in SOURCES:
        total.update(tally(pergamum(bench.corpus / name, bench.folder).ast(), tokenizer))
    for purpose in ChunkPurpose:
        yield Row(f"chunks for {purpose}", str(total[purpose]))
    yield Row(f"over {tokenizer.limit} tokens", str(total["long"]))
    yield Row("begin in mid-sentence", str(total["broken"]))
    for label, key in (
        ("over the limit, and not flagged", "long unflagged"),
        ("in mid-sentence, and not flagged", "broken unflagged"),
        ("rows out of line with their headers", "ragged"),
        ("plans that lose or repeat a word", "lossy"),
    ):
        yield Row(label, str(total[key]), "0", not total[key])


def tally(ast: Ast, tokenizer: Tokenizer) -> Counter[str]:
    measures, reading, found = measure(ast, tokenizer), reading_text(ast.nodes), Counter[str]()
    words = " ".join(node.line for node in ast.nodes if node.is_fragment).split()
    for purpose, shipped in shipped_chunking().items():
        profile = shipped.within(tokenizer.limit)
        plan = propose_chunks(ast, profile, measures).value
        chunks = render(ast, plan, measures)
        sizes = tokenizer.count([f"{one.context}\n{one.text}" for one in chunks])
        for span, chunk, size in zip(plan.chunks, chunks, sizes, strict=True):
            if chunk.excluded:
                continue
            found[purpose] += 1
            faults = {"long": size > tokenizer.limit, "broken": _is_broken(ast, reading, chunk)}
            for fault in filter(faults.get, faults):
                found[fault] += 1
                found[f"{fault} unflagged"] += not any(
                    concerns_of(measures, span, profile.max_tokens)
                )
            found["ragged"] += _is_ragged(chunk.context.splitlines(), chunk.text.splitlines())
        selected = " ".join(reading[one.offset.start : one.offset.end] for one in chunks)
        found["lossy"] += selected.split() != words
    return found


def _is_broken(ast: Ast, reading: str, chunk: Chunk) -> bool:
    """A point, a row and a title may begin a chunk. Running text needs a stop before it."""
    node, start = ast.nodes[chunk.positions[0]], chunk.offset.start
    before = reading[max(start - 12, 0) : start].rstrip(" \n’”»\"')]")
    if reading[start : start + 1] in "•▪◦●" or before.endswith((*".!?:;", "; and", "; or")):
        return False
    if start > node.source_locator.character_range.start:
        return True
    word = chunk.text.split()[0].rstrip(",.")
    is_lower_case = word.isalpha() and word.islower()
    return node.node_type is NodeType.PARAGRAPH and is_lower_case and bool(before)


def _is_ragged(context: Sequence[str], text: Sequence[str]) -> bool:
    if not (text and text[0].startswith("| ")):
        return False
    return any(line.count("|") != text[0].count("|") for line in context if line.startswith("| "))
