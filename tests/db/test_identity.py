"""Identity, lineage and provenance, on every row that a walk to admission leaves."""

import re
from concurrent.futures import ThreadPoolExecutor

from pergamum import __version__
from pergamum.db.seals import sealed_tables
from tests.tenants import ok, water_standard


def rows(admitted, table, columns="*"):
    tenant, _ = admitted
    own = f"SELECT {columns} FROM {table} WHERE scope_id = :scope"
    return tenant.system.sql(own, scope=tenant.scope_id)


def test_cases_opened_at_once_get_different_ids(tenant):
    with ThreadPoolExecutor(4) as threads:
        cases = list(threads.map(lambda _: tenant.open(), range(8)))
    assert len({case.case_id for case in cases}) == 8


def test_every_governed_id_comes_from_a_sequence(system):
    found = "SELECT column_default FROM information_schema.columns WHERE column_name = 'public_id'"
    defaults = [row.column_default for row in system.sql(found)]
    assert len(defaults) > 30
    assert [one for one in defaults if "nextval(" not in one] == []


def test_a_row_has_a_uuid_inside_and_a_governed_id_outside(admitted):
    tenant, case = admitted
    named = [name for name, one in sealed_tables().items() if "public_id" in one.__table__.columns]
    found = [row for one in named for row in rows(admitted, one, "id, public_id")]
    assert {row.id.version for row in found} == {7}
    assert all(re.fullmatch(r"PP-[A-Z]+-\d{6,}", row.public_id) for row in found)
    shown = str(tenant.listed(case, "proposals") + tenant.listed(case, "fragments"))
    assert [row.public_id for row in found if str(row.id) in shown] == []


def test_every_record_names_its_module_and_component_with_their_versions(admitted):
    makers = {
        (row.module, row.component)
        for table in sealed_tables()
        for row in rows(admitted, table, "DISTINCT module, component")
    }
    assert {module for module, _ in makers} == {f"pp.ingest-workbench@{__version__}"}
    assert all(re.fullmatch(r"[\w.-]+@\d[\w.]*", component) for _, component in makers)
    assert len(makers) > 5


def test_a_fragment_leads_to_its_rights_its_node_and_the_capture(admitted):
    tenant, case = admitted
    lineage = tenant.system.sql(
        """
        SELECT f.content_digest = n.content_digest AS same, n.pdf_page,
            r.case_id = c.case_id AS own, c.digest, t.tool_version
        FROM pp.source_fragment f
        JOIN pp.rights_record r ON r.id = f.rights_record_id
        JOIN pp.document_node n ON n.id = f.node_id
        JOIN pp.knowledge_document_version v ON v.id = n.version_id
        JOIN pp.transformation t ON t.id = v.transformation_id
        JOIN pp.source_capture c ON c.id = t.capture_id
        WHERE f.scope_id = :scope
        """,
        scope=tenant.scope_id,
    )
    assert len(lineage) == case.fragments
    assert all(row.same and row.own and row.pdf_page and row.tool_version for row in lineage)
    assert {row.digest for row in lineage} == {case.source_artifact.digest}


def test_artefacts_lie_in_the_blob_store_under_their_digests(system, admitted):
    tenant, case = admitted
    assert (
        system.runtime.blobs.get(tenant.scope_id, case.source_artifact.digest) == water_standard()
    )
    for made in tenant.listed(case, "transformations"):
        stored = system.runtime.blobs.get(tenant.scope_id, made["output_digest"])
        assert stored == tenant.get(f"transformations/{made['transformation_id']}/output").content


def test_governance_state_is_held_to_its_values_by_the_database(system):
    states = system.sql(
        """
        SELECT c.table_name, c.column_name, k.constraint_name
        FROM information_schema.columns c
        LEFT JOIN information_schema.constraint_column_usage k
            USING (table_schema, table_name, column_name)
        WHERE c.table_schema IN ('pp', 'hecate')
            AND c.column_name IN ('status', 'effect', 'permission')
        """
    )
    assert {"ingest_case", "proposal", "rights_permission"} <= {row.table_name for row in states}
    assert [row for row in states if row.constraint_name is None] == []


def test_admission_activates_nothing(admitted):
    tenant, case = admitted
    admission = ok(tenant.get(f"knowledge-documents/{case.document_id}"))["admission"]
    assert admission["production_activation"] == "prohibited"
    assert rows(admitted, "pp.projection_manifest") == rows(admitted, "pp.publication") == []
