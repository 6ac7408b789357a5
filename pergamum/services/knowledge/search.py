"""Lexical search, ranked by BM25, over what is admitted, in scope and under live rights."""

from sqlalchemy import text

from pergamum.domain.actors import ActorKind, Caller, Privilege
from pergamum.domain.cases import Confidentiality
from pergamum.domain.rights import Operation, rights_needed
from pergamum.domain.wire.search import Hit, Hits
from pergamum.services.unit import Unit

# k1 = 1.2 and b = 0.75. A chunk that holds the query as a phrase scores half as much again.
_RANKED = text("""
WITH usable AS MATERIALIZED (
    SELECT a.chunk_plan_id, a.publication_status, r.attribution
    FROM pp.admission_decision a JOIN pp.rights_record r ON r.id = a.rights_record_id
    WHERE a.superseded_by IS NULL AND a.confidentiality = ANY(:levels)
        AND daterange(r.valid_from, r.valid_until, '[]') @> CAST(:today AS date)
        AND CAST(:rights AS text[]) <@ ARRAY(
            SELECT name FROM pp.rights_permission
            WHERE rights_record_id = r.id AND permission = 'granted'
        )
), asked AS MATERIALIZED (
    SELECT language, count(*) AS entries, greatest(avg(words), 1) AS usual,
        tsvector_to_array(to_tsvector(CAST(language AS regconfig), :query)) AS terms,
        phraseto_tsquery(CAST(language AS regconfig), :query) AS phrase
    FROM pp.lexical_entry JOIN usable USING (chunk_plan_id) GROUP BY language
), found AS (
    SELECT e.id, entries, e.words / usual AS size, e.lexemes @@ phrase AS as_phrase,
        cardinality(term.positions) AS times,
        count(*) OVER (PARTITION BY language, term.lexeme) AS holders
    FROM pp.lexical_entry e JOIN usable USING (chunk_plan_id) JOIN asked USING (language),
        unnest(ts_filter(setweight(e.lexemes, 'A', terms), '{a}')) AS term
), best AS (
    SELECT id, (1 + 0.5 * CAST(as_phrase AS int)) * sum(
        ln(1 + (entries - holders + 0.5) / (holders + 0.5))
        * times * 2.2 / (times + 1.2 * (0.25 + 0.75 * size))
    ) AS score
    FROM found GROUP BY id, as_phrase ORDER BY score DESC, id LIMIT :limit
)
SELECT text, context, citation, addresses, document_id, chunk_id, pdf_page,
    publication_status, attribution, round(score, 4) AS score
FROM best JOIN pp.lexical_entry USING (id) JOIN usable USING (chunk_plan_id)
ORDER BY best.score DESC, id
""")


def search(unit: Unit, query: str, limit: int) -> Hits:
    operations = [Operation.LEXICAL_INDEX]
    if unit.caller.kind is not ActorKind.PERSON:
        operations.append(Operation.SERVE_TO_AGENTS)
    parameters = {
        "query": query,
        "limit": limit,
        "today": unit.now.date(),
        "rights": list(rights_needed(operations)),
        "levels": [level.value for level in _readable_by(unit.caller)],
    }
    hits = [Hit.model_validate(row) for row in unit.session.execute(_RANKED, parameters)]
    unit.subject = " ".join(hit.chunk_id for hit in hits) or None
    return Hits(hits=hits)


def _readable_by(caller: Caller) -> list[Confidentiality]:
    levels = [Confidentiality.PUBLIC, Confidentiality.INTERNAL]
    if caller.may(Privilege.VIEW_SOURCE):
        levels.append(Confidentiality.CONFIDENTIAL)
    if caller.may(Privilege.VIEW_RESTRICTED_SOURCE):
        levels.append(Confidentiality.RESTRICTED)
    return levels
