"""A source full of a word that nothing else has, and the search for what is left of it."""

from pergamum.db.base import Base
from tests.pdfs import numbered_pdf
from tests.system import eventually
from tests.tenants import ADMINISTRATOR, APPROVER, ok

MARKER = "Quarzwex"
CUSTODIAN = "rights_curator"
DUTY = f"The operator keeps a log of every {MARKER} well."


def marked_pdf():
    paragraphs = (
        f"'{MARKER} site' means a place where {MARKER} water is drawn.",
        (f"The {MARKER} undertaking shall disclose:", f"its {MARKER} sites; and", "their size."),
        f"The undertaking may omit a site under paragraph 19 of the {MARKER} Regulation.",
        DUTY,
    )
    notice = f"© 2026 {MARKER} Board. Licensed under Creative Commons Attribution 4.0 (CC BY 4.0)."
    return numbered_pdf(
        f"{MARKER} Water Use", paragraphs, publisher=f"{MARKER} Standards Board", notice=notice
    )


def tables_with(tenant, word=MARKER):
    """As text, or among bytes, which PostgreSQL spells in hexadecimal."""
    spellings = [word, word.encode().hex(), word.lower().encode().hex()]
    return {
        name
        for name, table in Base.metadata.tables.items()
        if "scope_id" in table.c
        and tenant.system.sql(
            f"SELECT FROM {name} t WHERE scope_id = :scope AND t::text ~* :word LIMIT 1",
            scope=tenant.scope_id,
            word="|".join(spellings),
        )
    }


def blobs_of(tenant, root=None):
    folder = (root or tenant.system.settings.home / "blobs") / str(tenant.scope_id)
    return {f"sha256:{path.name}": path for path in folder.rglob("*") if path.is_file()}


def blobs_with(tenant, word=MARKER):
    every = blobs_of(tenant).items()
    return {digest for digest, path in every if word.lower().encode() in path.read_bytes().lower()}


def retention_of(tenant, case, actor=APPROVER):
    return ok(tenant.get(f"ingest-cases/{case.case_id}/retention", actor))


def ask(tenant, case, actor=ADMINISTRATOR):
    path = f"ingest-cases/{case.case_id}/purge-requests"
    return tenant.post(path, actor, reason="The publisher asked for it.")


def approve(tenant, request, actor=APPROVER):
    return tenant.post(f"purge-requests/{request['request_id']}/approve", actor)


def swept(tenant, case):
    def tombstone():
        found = retention_of(tenant, case)["tombstone"]
        return found and found["swept_at"] and found

    return eventually(tombstone)


def purge(tenant, case):
    ok(approve(tenant, ok(ask(tenant, case))))
    return swept(tenant, case)


def hold(tenant, case=None, actor=CUSTODIAN):
    path = f"ingest-cases/{case.case_id}/legal-holds" if case else "legal-holds"
    return tenant.post(path, actor, reason="Matter 12 is pending.")


def release(tenant, held, actor=CUSTODIAN):
    return tenant.post(f"legal-holds/{held['hold_id']}/release", actor, reason="It is settled.")


def set_policy(tenant, actor=ADMINISTRATOR, **periods):
    version = ok(tenant.get("retention-policy", APPROVER))["version"]
    return tenant.post("retention-policy", actor, version, **periods)


def rejected(tenant, content=None):
    case = tenant.submit(content)
    ok(tenant.act(case, "reject", APPROVER, reason="Out of scope."))
    return tenant.case(case)
