"""What a purge takes, what it leaves, and how everything answers afterwards."""

import itertools
import re
from dataclasses import replace
from uuid import uuid4
from zipfile import ZipFile

import pytest
from sqlalchemy import text

from pergamum.api.app import routed_app
from pergamum.db.base import Base
from pergamum.db.connection import APPLICATION_ROLE, configure
from pergamum.db.erasure import ERASED
from pergamum.domain.actors import Role
from pergamum.services import transformations
from pergamum.services.bundles.checking import verify_bundle
from pergamum.services.unit import system_caller, transaction
from pergamum.services.verification import verify
from tests import providers, versions
from tests.deadlines import advance
from tests.purging import (
    CUSTODIAN,
    DUTY,
    MARKER,
    ask,
    blobs_of,
    blobs_with,
    hold,
    marked_pdf,
    purge,
    release,
    retention_of,
    tables_with,
)
from tests.system import eventually
from tests.tenants import APPROVER, CURATOR, FULL_GRANT, Tenant, ok, refusal

RIGHTS = (*FULL_GRANT, "embeddings", "vector_storage", "derivative_dataset_creation")


def admit_marked(tenant):
    case = tenant.open()
    tenant.upload(case, marked_pdf(), f"{MARKER}.pdf")
    case = tenant.walk(case, until="rights_review")
    noticed = tenant.proposal(case, "rights_record")["value"]
    credit = {name: noticed[name] for name in ("rights_holder", "attribution")}
    tenant.grant(case, RIGHTS, external_processing="granted", **credit)
    reading = {"file": (f"{MARKER}.md", f"# {MARKER} Water Use\n\n4. {DUTY}\n".encode())}
    ok(tenant.act(case, "candidates?provider=acme&region=eu", CURATOR, files=reading))
    ok(tenant.post(f"ingest-cases/{case.case_id}/comments", CURATOR, text=f"It says: {DUTY}"))
    path, noted = f"ingest-cases/{case.case_id}", {"file": (f"{MARKER}.txt", DUTY.encode())}
    ok(tenant.post(f"{path}/attachments", CURATOR, files=noted))
    advice = {"protection": "legal_advice", "title": MARKER, "text": DUTY}
    ok(tenant.act(case, "rights-evidence", CUSTODIAN, **advice))
    providers.approve_sending(tenant, tenant.walk(case, until="semantic_review"))
    return tenant.walk(case)


def ids_of(tenant):
    """By table, the latest governed id of each case."""
    found = {}
    for name, table in Base.metadata.tables.items():
        group = "id" if table.name in ("ingest_case", "knowledge_document") else "case_id"
        if "public_id" in table.c and group in table.c:
            latest = f"SELECT max(public_id) FROM {name} WHERE scope_id = :s GROUP BY {group}"
            found[table.name] = [row[0] for row in tenant.system.sql(latest, s=tenant.scope_id)]
    return found


@pytest.fixture(scope="module")
def purged(system):
    """An admitted source, which a model has read; and where its marker was before the purge."""
    tenant = Tenant(system)
    with providers.Provider().running() as provider, pytest.MonkeyPatch.context() as patch:
        providers.configure(system, patch, url=provider.url, model=providers.MODEL)
        provider.claims = lambda _, passages: [providers.claim(passages, DUTY, "requirement")]
        case = admit_marked(tenant)
    assert provider.requests
    assert tenant.search(MARKER)
    tenant.ids, tenant.marked = ids_of(tenant), (tables_with(tenant), blobs_with(tenant))
    tenant.blobs = set(blobs_of(tenant))
    assert transformations.stored_extraction.cache
    tenant.tombstone = purge(tenant, case)
    return tenant, case


@pytest.fixture(scope="module")
def succeeded(system):
    """A purged version, and the successor whose comparison and projection rested on it."""
    tenant = Tenant(system)
    ok(versions.load(tenant))
    first = versions.submit(tenant, share=f"the share of {MARKER} water which it recycles.")
    second = versions.choose(tenant, versions.compared(tenant), "draft_projection")
    assert MARKER in tenant.get(f"ingest-cases/{second.case_id}/comparison").text
    periods = {"superseded_days": 20, "admitted_days": 10}
    tenant.preview = ok(tenant.get("retention-policy/preview", APPROVER, **periods))["items"]
    held = ok(hold(tenant, second))
    tenant.while_held = refusal(ask(tenant, first))
    ok(release(tenant, held))
    tenant.ids = ids_of(tenant)
    purge(tenant, first)
    return tenant, first, second


def test_a_purge_leaves_the_marker_in_no_table_blob_or_cache(purged):
    tenant, _ = purged
    tables, blobs = tenant.marked
    assert tables >= {
        "pp.source_text",
        "pp.document_node",
        "pp.lexical_posting",
        "pp.graph_node",
        "pp.idempotency_key",
        "pp.rights_record",
        "pp.source_capture",
        "pp.attachment",
        "pp.protected_content",
    }
    assert len(blobs) >= 5
    assert tables_with(tenant) == set()
    assert blobs_of(tenant) == {}
    assert not tenant.system.sql(
        "SELECT FROM pp.embedding_record WHERE scope_id = :s", s=tenant.scope_id
    )
    assert tenant.search(MARKER) == []
    cached = transformations.stored_extraction.cache
    eventually(lambda: not [key for key in list(cached) if key[0].scope_id == tenant.scope_id])


def test_the_tombstone_has_the_digests_and_the_record_still_verifies(purged):
    tenant, case = purged
    tombstone = tenant.tombstone
    assert (tombstone["ground"], tombstone["case_status"]) == ("requested", "admitted")
    assert tombstone["capture_digest"] == case.source_artifact.digest
    assert set(tombstone["blobs"]) == tenant.blobs
    assert tenant.verify() == []
    advance(tenant)
    assert retention_of(tenant, case)["tombstone"] == tombstone
    assert refusal(ask(tenant, case)) == refusal(hold(tenant, case)) == (410, "purged")


def test_the_bundle_of_a_purged_case_verifies_and_has_no_word_of_it(purged, tmp_path):
    tenant, case = purged
    bundle = tenant.get(f"ingest-cases/{case.case_id}/evidence-bundle", APPROVER)
    (file := tmp_path / "bundle.zip").write_bytes(bundle.content)
    assert verify_bundle(file).faults == []
    with ZipFile(file) as archive:
        content = b"".join(map(archive.read, archive.namelist()))
    assert tenant.tombstone["tombstone_id"].encode() in content
    assert MARKER.lower().encode() not in content.lower()


@pytest.mark.parametrize(
    "tampering",
    [
        "DELETE FROM pp.purged_blob WHERE true",
        "DELETE FROM pp.purged_row WHERE table_name = 'pp.document_node'",
        "UPDATE pp.tombstone SET purged_by = 'x' WHERE true",
        "UPDATE pp.proposal SET author = 'x' WHERE true",
        "UPDATE pp.proposal SET reasoning = 'x' WHERE true",
        "DELETE FROM pp.proposal_evidence WHERE true",
    ],
)
def test_a_tombstone_covers_only_what_its_purge_took(system, purged, tampering):
    auditor = system_caller(purged[0].scope_id).model_copy(update={"roles": frozenset(Role)})
    with transaction(replace(system.runtime, engine=system.owner), auditor) as unit:
        configure(unit.session, role="none")
        unit.session.execute(text(f"{tampering} AND scope_id = pp.current_scope()"))
        configure(unit.session, role=APPLICATION_ROLE)
        faults = verify(unit).faults
        unit.session.rollback()
    assert faults


def test_the_purge_role_may_overwrite_the_declared_columns_and_no_others(system):
    granted = system.sql(
        "SELECT table_name, column_name FROM information_schema.column_privileges "
        "WHERE grantee = 'pergamum_purge' AND privilege_type = 'UPDATE'"
    )
    declared = {(table.__tablename__, name) for table, names in ERASED.items() for name in names}
    assert set(map(tuple, granted)) == declared


def test_admitted_and_superseded_versions_have_periods_of_their_own(succeeded):
    tenant, first, second = succeeded
    listed = [(one["case_id"], one["case_status"]) for one in tenant.preview]
    assert listed == [(second.case_id, "admitted"), (first.case_id, "historical")]


def test_a_purge_takes_the_successors_comparison_and_nothing_else_of_it(succeeded):
    tenant, first, second = succeeded
    assert tenant.while_held == (409, "legal_hold")
    assert (tables_with(tenant), blobs_with(tenant)) == (set(), set())
    gone = tenant.get(f"ingest-cases/{second.case_id}/comparison")
    assert refusal(gone) == (410, "purged")
    assert first.case_id in gone.json()["detail"]
    assert tenant.get(f"ingest-cases/{second.case_id}/source").is_success
    assert tenant.search("recycles")
    assert tenant.verify() == []


def example(schema, schemas):
    """The least that a schema accepts."""
    schema = schemas[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return example(choices[0], schemas)
    if "enum" in schema or "const" in schema:
        return schema.get("const") or schema["enum"][0]
    if schema.get("type") == "object":
        return {n: example(schema["properties"][n], schemas) for n in schema.get("required", ())}
    if schema.get("type") == "array":
        return [example(schema["items"], schemas)]
    if str(schema.get("format")).startswith("date"):
        return "2100-01-01T00:00:00Z" if "time" in schema["format"] else "2100-01-01"
    return {"integer": 1, "number": 1, "boolean": False}.get(schema.get("type"), "water")


def try_every_route(tenant):
    """As one who holds every Role, with the ids of the scope's cases. Gives the failures."""
    http, described = tenant.client(tenant.add_actor("everyone")).http, routed_app().openapi()
    schemas, replies = described["components"]["schemas"], []

    def ids_for(name):
        if not name.endswith("_id"):
            return ["water" if name == "name" else "1"]
        noun = name.removesuffix("_id")
        return [one for table, ids in tenant.ids.items() if table.endswith(noun) for one in ids]

    def send(method, url, version="999999", **parts):
        headers = {"Idempotency-Key": uuid4().hex, "If-Match": version}
        reply = http.request(method, url, headers=headers, **parts)
        if stale := re.search(r"is at version (\d+), not 999999", reply.text):
            return send(method, url, stale[1], **parts)
        return reply

    for method, (path, operations) in itertools.product(
        ("get", "post"), described["paths"].items()
    ):
        names, operation = re.findall(r"{(\w+)}", path), operations.get(method)
        if not operation or path == "/pp/changes" or (method == "post" and "_id}" not in path):
            continue
        query = {
            one["name"]: example(one["schema"], schemas)
            for one in operation.get("parameters", ())
            if one["in"] == "query" and one["required"]
        }
        content = operation.get("requestBody", {}).get("content", {}).get("application/json")
        body = example(content["schema"], schemas) if content else None
        for values in itertools.product(*map(ids_for, names)):
            url = path.format(**dict(zip(names, values, strict=True)))
            replies.append(send(method, url, params=query, json=body))
    assert sum(reply.status_code == 410 for reply in replies) > 30
    return [
        (str(reply.url), reply.status_code)
        for reply in replies
        if reply.status_code >= 500 or MARKER.encode() in reply.content
    ]


def test_every_route_answers_for_a_purged_case(purged):
    tenant, case = purged
    for part in ("source", "ast", "mdx", "nodes"):
        assert refusal(tenant.get(f"ingest-cases/{case.case_id}/{part}")) == (410, "purged")
    assert ok(tenant.get(f"ingest-cases/{case.case_id}/source/view"))["withheld"] == "purged"
    assert ok(tenant.get(f"ingest-cases/{case.case_id}/workbench"))["case"]["fragments"] == 0
    for query in ({}, {"entry": 30}):
        past = tenant.get(f"ingest-cases/{case.case_id}/as-of", APPROVER, **query)
        assert (past.status_code, MARKER in past.text) == (200, False)
    assert try_every_route(tenant) == []
    assert tenant.verify() == []


def test_the_same_file_can_be_admitted_again_and_is_then_missed_if_lost(purged):
    tenant, case = purged
    again = tenant.submit(marked_pdf())
    assert not tenant.proposal(again, "duplicate_check")["value"]["duplicate"]
    assert tenant.walk(again).case_status == "admitted"
    assert refusal(tenant.get(f"ingest-cases/{case.case_id}/source")) == (410, "purged")
    assert tenant.verify() == []
    blobs_of(tenant)[digest := case.source_artifact.digest].unlink()
    assert [digest in fault for fault in tenant.verify()] == [True]


def test_open_work_outlasts_a_purge(succeeded):
    """The purged version has a follow-up, and its successor is in review."""
    tenant = succeeded[0]
    third = versions.compared(tenant, limit=250, final=True)
    versions.choose(tenant, third, "create_change_candidate")
    fourth = versions.compared(tenant, limit=500, final=True)
    purge(tenant, third)
    (work,) = tenant.items("follow-ups", versions.ARCHITECT)
    assert work["candidate"]["title"] == "[purged]"
    assert tenant.get(f"ingest-cases/{fourth.case_id}/workbench").is_success
    gone = tenant.get(f"ingest-cases/{fourth.case_id}/comparison")
    assert "return the case to change_intelligence" in gone.json()["detail"]
    again = {"to_stage": "change_intelligence", "reason": "Its baseline is gone."}
    ok(tenant.act(fourth, "return", versions.ARCHITECT, **again))
    assert tenant.walk(fourth).case_status == "admitted"
    assert tenant.verify() == []


def test_every_route_answers_for_the_successor_of_a_purged_case(succeeded):
    assert try_every_route(succeeded[0]) == []
