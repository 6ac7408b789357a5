"""Proposes Retrieval Chunks under a Chunking Profile."""

from collections.abc import Sequence

from pergamum.agents.chunk_packing import Packer
from pergamum.domain.chunk_plans import ChunkPlan, ChunkSpan
from pergamum.domain.chunk_review import concerns_of
from pergamum.domain.chunk_succession import with_decided
from pergamum.domain.chunking import ChunkingProfile
from pergamum.domain.documents import Ast
from pergamum.domain.evidence import Agent, AgentProfile, Confidence, Suggestion, statement
from pergamum.domain.measures import Measures
from pergamum.domain.measuring import measure

PROFILE = AgentProfile(
    name="pp.chunk-planning.regulatory",
    version="1.0.0",
    agent=Agent.CHUNK_PLANNING,
    limitations="Follows the AST, and cuts only between sentences, points and cells. "
    "A single sentence over the budget stays whole, for a person to decide.",
)


def propose_chunks(
    ast: Ast,
    profile: ChunkingProfile,
    measures: Measures | None = None,
    decided: Sequence[ChunkSpan] = (),
) -> Suggestion[ChunkPlan]:
    """`decided` are chunks as curators left them in an earlier version."""
    measures = measures or measure(ast)
    everything = ChunkSpan(first=0, last=max(len(ast.nodes) - 1, 0))
    packed = list(Packer(ast, measures, profile).chunks(everything)) if ast.nodes else []
    chunks = tuple(with_decided(packed, decided, measures))
    carried = set(decided).intersection(chunks)
    others = (one for one in chunks if one not in carried)
    doubtful = sum(any(concerns_of(measures, one, profile.max_tokens)) for one in others)
    reasoning = [
        f"{len(measures.fragments)} fragments in {len(chunks)} chunks of up to "
        f"{profile.max_tokens} tokens.",
        profile.description,
    ]
    if left_out := sum(one.excluded for one in chunks):
        reasoning.append(f"Chunks that the profile leaves out: {left_out}.")
    if carried:
        reasoning.append(f"Chunks as they were decided in the earlier version: {len(carried)}.")
    if doubtful:
        reasoning.append(f"Chunks that need a person's review: {doubtful}.")
    basis = f"Planned under {profile.profile_id} {profile.profile_version} from the approved AST."
    return Suggestion(
        value=ChunkPlan(chunks=chunks),
        confidence=Confidence(score=round(0.95 - 0.5 * doubtful / max(len(chunks), 1), 2)),
        reasoning=" ".join(filter(None, reasoning)),
        evidence=statement(basis),
        needs_attention=left_out == len(chunks) or doubtful > 0 or bool(carried),
    )


def cut_again(
    ast: Ast, profile: ChunkingProfile, measures: Measures, span: ChunkSpan
) -> list[ChunkSpan]:
    """The chunks that the profile gives for this stretch alone, with its class and purpose."""
    kept = span.model_dump(include={"excluded", "content_class", "purpose"})
    return [piece.model_copy(update=kept) for piece in Packer(ast, measures, profile).chunks(span)]
