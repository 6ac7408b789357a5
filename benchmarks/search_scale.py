"""Search over 100,000 chunks, through the API and row level security."""

import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any
from uuid import uuid4

import numpy as np
from sqlalchemy import Connection, Engine, select, text
from sqlalchemy.orm import Session

from benchmarks.checks import Bench, Row
from benchmarks.measuring import Failed
from benchmarks.search import admit, compare, datapoints, own_questions
from benchmarks.stacks import temporary_stack
from pergamum.client.cases import CASES
from pergamum.client.http import Client, route
from pergamum.db import tables as t
from pergamum.db.connection import connect
from pergamum.domain.actors import Role
from pergamum.domain.wire.cases import CaseView
from pergamum.domain.wire.matching import Match
from pergamum.domain.wire.search import Hits, Withdrawals, WithdrawRights
from pergamum.local.demo import Cast, establish_demo
from pergamum.services.search.index import postings_of

CHUNKS, MOST_MS = 100_000, 100
CITATIONS = ("GDPR Art. 6(1)(f)", "Article 5 of the AI Act", "recital 26 GDPR", "Article 17")
_VECTOR = f"[{','.join(['%.4f'] * 384)}]"
_PEER = text("""
SELECT number
FROM peer, CAST(replace(CAST(plainto_tsquery('english', :q) AS text), '&', '|') AS tsquery) q
WHERE lexemes @@ q ORDER BY ts_rank(lexemes, q) DESC LIMIT 10
""")


def search_scale(bench: Bench) -> Iterator[Row]:
    """Search: questions on the GDPR and AI Act, a withdrawal, and 100,000 chunks"""
    questions = own_questions()
    with temporary_stack() as stack:
        stack.up()
        settings = stack.connection()
        cast, owner = establish_demo(settings), connect(settings.database_owner_url)
        cases = {f: admit(cast, bench.corpus / f) for f in dict.fromkeys(q.file for q in questions)}
        documents = {case.document_id or "": file for file, case in cases.items()}
        yield Row("", "Pergamum", "Target", None, "BM25")
        yield from compare(bench, cast, "hit@5 of the article", documents, questions)
        queries = [one.text for one in (*questions, *datapoints(bench.corpus)[0][::3])]
        yield from speed(cast.client(Role.KNOWLEDGE_CURATOR), owner, multiply(owner), queries)
        yield from withdrawal(cast, owner, next(iter(cases.values())), questions[0].text)
        owner.dispose()


def speed(client: Client, owner: Engine, chunks: int, queries: Sequence[str]) -> Iterator[Row]:
    """The peer is PostgreSQL's own GIN index and ts_rank, with no HTTP, scope or vector."""
    yield Row(f"{chunks:,} chunks, {len(queries)} queries", "Pergamum", "Target", None, "ts_rank")

    def ask(query: str) -> None:
        if not client.get(route("search"), Hits, q=query).hits:
            raise Failed(f"Nothing was found for {query}")

    ours, cited = _timed(ask, queries), _timed(ask, CITATIONS * 10)
    with owner.connect() as connection:
        theirs = _timed(lambda query: connection.execute(_PEER, {"q": query}).all(), queries)
    yield Row("median, ms", f"{ours[9]:.0f}", "", None, f"{theirs[9]:.0f}")
    p95 = ours[18]
    yield Row(
        "95th percentile, ms", f"{p95:.0f}", f"< {MOST_MS}", p95 < MOST_MS, f"{theirs[18]:.0f}"
    )
    yield Row("  of citations", f"{cited[18]:.0f}", f"< {MOST_MS}", cited[18] < MOST_MS)


def _timed(ask: Callable[[str], object], queries: Sequence[str]) -> list[float]:
    """The twentieths, in milliseconds. One query goes first, to load the model."""
    ask(queries[-1])
    times = []
    for query in queries:
        start = time.perf_counter()
        ask(query)
        times.append(1000 * (time.perf_counter() - start))
    return statistics.quantiles(times, n=20)


def withdrawal(cast: Cast, owner: Engine, case: CaseView, query: str) -> Iterator[Row]:
    client = cast.client(Role.RIGHTS_CURATOR)

    def by_meaning() -> int:
        found = client.get(route("search"), Hits, q=query, document_id=case.document_id)
        return sum(Match.MEANING in hit.matched_by for hit in found.hits)

    def stored() -> int:
        rows = "pp.embedding_record e JOIN pp.ingest_case c ON c.id = e.case_id"
        with owner.connect() as connection:
            count = text(f"SELECT count(*) FROM {rows} WHERE c.public_id = :case")
            return int(connection.execute(count, {"case": case.case_id}).scalar_one())

    before, vectors, start = by_meaning(), stored(), time.monotonic()
    body = WithdrawRights(rights=("embeddings",), rationale="A benchmark.")
    client.post(route(CASES, case.case_id, "rights-withdrawals"), Withdrawals, body, case.version)
    after = by_meaning()
    yield Row(
        "hits by meaning, before and after", f"{before}, {after}", "some, 0", before > after == 0
    )
    while stored() and time.monotonic() < start + 60:
        time.sleep(0.05)
    seconds = time.monotonic() - start
    yield Row(
        f"seconds until {vectors:,} vectors are purged", f"{seconds:.1f}", "< 60", seconds < 60
    )


def multiply(owner: Engine) -> int:
    """Copies the admitted documents' indexes, as further documents of the same tenant.

    A copy has the same words, so every term is as common as it can be. Its vectors are each
    mixed with another chunk's, so that no two are alike.
    """
    with Session(owner) as session:
        entries = session.scalars(select(t.LexicalEntry).order_by(t.LexicalEntry.number)).all()
        listed = session.execute(text("SELECT number, vector::text FROM pp.embedding_record"))
        vectors = {n: np.fromstring(vector[1:-1], "f4", sep=",") for n, vector in listed}
    copies, step, every = (
        -(-CHUNKS // len(entries)),
        entries[-1].number,
        np.array([*vectors.values()]),
    )
    random, plans = np.random.default_rng(0), {entry.chunk_plan_id for entry in entries}
    with owner.begin() as connection:
        index = "'pp.embedding_record_384_hnsw'::regclass"
        again = connection.execute(text(f"SELECT pg_get_indexdef({index})")).scalar_one()
        connection.exec_driver_sql(
            "SET LOCAL session_replication_role = replica;"
            "SET LOCAL maintenance_work_mem = '1GB';"
            "SET LOCAL max_parallel_maintenance_workers = 0;"
            "DROP INDEX pp.embedding_record_384_hnsw"
        )
        for copy in range(1, copies):
            for entry in entries:
                entry.number += step
            for plan in plans:
                own = [entry for entry in entries if entry.chunk_plan_id == plan]
                mixed = np.array([vectors[entry.number - copy * step] for entry in own])
                mixed += 0.5 * random.choice(every, len(own))
                mixed /= np.linalg.norm(mixed, axis=1, keepdims=True)
                _copy(connection, plan, copy * step, own, mixed)
        connection.exec_driver_sql(
            f"{again}; CREATE TABLE peer AS SELECT number, to_tsvector('english', text) AS lexemes "
            "FROM pp.lexical_entry; CREATE INDEX ON peer USING gin (lexemes)"
        )
    with owner.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        connection.exec_driver_sql("VACUUM ANALYZE")
        connection.exec_driver_sql("CHECKPOINT")
    return copies * len(entries)


def _copy(
    connection: Connection, plan: Any, shift: int, entries: Sequence[t.LexicalEntry], vectors: Any
) -> None:
    case, new = uuid4(), uuid4()
    renamed = {"id": "uuidv7()", "case_id": f"'{case}'", "chunk_plan_id": f"'{new}'"}
    for table, changed in (
        (t.AdmissionDecision, {"public_id": f"public_id || '-{shift}'"}),
        (t.RetrievalIndex, {"document_id": f"document_id || '-{shift}'"}),
        (t.LexicalEntry, {"chunk_id": f"chunk_id || '-{shift}'", "number": f"number + {shift}"}),
    ):
        name, columns = table.__table__.fullname, table.__table__.columns.keys()
        values = ", ".join((renamed | changed).get(column, column) for column in columns)
        connection.exec_driver_sql(
            f"INSERT INTO {name} ({', '.join(columns)}) "
            f"SELECT {values} FROM {name} WHERE chunk_plan_id = '{plan}'"
        )
    cursor, scope = connection.connection.cursor(), entries[0].scope_id
    owning = "id, scope_id, case_id, chunk_plan_id"
    with cursor.copy(f"COPY pp.lexical_posting ({owning}, term, postings) FROM STDIN") as rows:
        for term, postings in postings_of(entries).items():
            rows.write_row((uuid4(), scope, case, new, term, postings))
    model = select(t.EmbeddingRecord.profile, t.EmbeddingRecord.space, t.EmbeddingRecord.dimensions)
    made_by = connection.execute(model.limit(1)).one()
    columns = ["number", "content_class", "vector", "profile", "space", "dimensions"]
    with cursor.copy(
        f"COPY pp.embedding_record ({owning}, {', '.join(columns)}) FROM STDIN"
    ) as rows:
        for entry, vector in zip(entries, vectors, strict=True):
            own = entry.number, entry.content_class.value, _VECTOR % tuple(vector.tolist())
            rows.write_row((uuid4(), scope, case, new, *own, *made_by))
