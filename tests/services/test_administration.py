"""People, tokens, tenants and themes, as their administrators keep them."""

from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from io import BytesIO
from uuid import uuid4

import httpx
import pytest
from PIL import Image, PngImagePlugin

from pergamum.domain.actors import Role
from pergamum.domain.errors import Conflict
from tests.tenants import ADMINISTRATOR, APPROVER, CURATOR, SUBMITTER, Tenant, ok, refusal

FORBIDDEN, SIGNED_OUT, LAST = (
    (403, "forbidden"),
    (401, "unauthenticated"),
    (409, "last_administrator"),
)


def issue(tenant, name, by=ADMINISTRATOR, **terms):
    issued = ok(tenant.post("tokens", by, **terms))
    tenant.tokens[name] = issued["token"]
    return issued


def picture(kind="PNG", size=(1200, 300), **options):
    Image.new("RGB", size, "teal").save(file := BytesIO(), kind, **options)
    return file.getvalue()


def set_theme(tenant, logo=None, **theme):
    version = ok(tenant.get("theme", ADMINISTRATOR))["version"]
    return tenant.post(
        "theme", ADMINISTRATOR, version, logo=logo and b64encode(logo).decode(), **theme
    )


def anonymously(system, path):
    return httpx.get(system.url + path, trust_env=False, timeout=120)


def test_a_change_of_roles_holds_at_once_and_is_history(tenant):
    path = f"actors/{SUBMITTER}"
    assert refusal(tenant.post(path, SUBMITTER, 1, roles=[APPROVER])) == FORBIDDEN
    ok(tenant.post(path, ADMINISTRATOR, 1, roles=[CURATOR], email="s@example.org"))
    assert refusal(tenant.post("ingest-cases", SUBMITTER, profile="dataset")) == FORBIDDEN
    assert refusal(tenant.post(path, ADMINISTRATOR, 1, roles=[])) == (412, "stale_version")
    assert refusal(tenant.post(path, ADMINISTRATOR, 2, email="a@b.c\r\nBcc: d@e.f"))[0] == 422
    assert ok(tenant.post(path, ADMINISTRATOR, 2, email=""))["email"] is None
    history = [
        (one["roles"], one["changed_by"]) for one in tenant.items(f"{path}/changes", APPROVER)
    ]
    assert history[:2] == [([SUBMITTER], "Setup"), ([CURATOR], ADMINISTRATOR)]
    assert tenant.verify() == []


def test_a_role_that_was_given_behind_the_records_back_fails_verification(system, tenant):
    change = "UPDATE pp.actor SET roles = :roles WHERE scope_id = :scope AND name = :name"
    system.sql(change, roles=[APPROVER], scope=tenant.scope_id, name=SUBMITTER)
    assert tenant.verify() == [f"The actor {SUBMITTER} is not as its last change left it."]


def test_a_malformed_name_or_address_is_explained_in_words(tenant):
    reply = tenant.post("actors", ADMINISTRATOR, name="Head Curator", email="curator")
    assert refusal(reply) == (422, "invalid")
    assert "lower-case letters" in reply.json()["detail"]
    assert "an email address" in reply.json()["detail"]


def test_a_deactivated_persons_tokens_do_not_come_back(tenant):
    ok(tenant.post(f"actors/{CURATOR}", ADMINISTRATOR, 1, active=False))
    assert refusal(tenant.post("tokens", ADMINISTRATOR, holder=CURATOR)) == (409, "conflict")
    ok(tenant.post(f"actors/{CURATOR}", ADMINISTRATOR, 2, active=True))
    assert refusal(tenant.get("me")) == SIGNED_OUT
    issue(tenant, "new", holder=CURATOR)
    assert ok(tenant.get("me", "new"))["name"] == CURATOR


def test_the_last_administrator_cannot_be_removed(tenant):
    path = f"actors/{ADMINISTRATOR}"
    tenant.add_actor("robot", {Role.PLATFORM_ADMINISTRATOR}, kind="service")
    (own,) = tenant.items("tokens", ADMINISTRATOR, holder=ADMINISTRATOR)
    issue(tenant, "reader", read_only=True)
    for refused in (
        tenant.post(path, ADMINISTRATOR, 1, roles=[CURATOR]),
        tenant.post(path, "robot", 1, active=False),
        tenant.post(f"{path}/revoke", ADMINISTRATOR),
        tenant.post(f"tokens/{own['token_id']}/revoke", ADMINISTRATOR),
    ):
        assert refusal(refused) == LAST
    both = ADMINISTRATOR, tenant.add_actor("deputy")
    with ThreadPoolExecutor() as pool:
        replies = pool.map(lambda name: tenant.post(f"actors/{name}", name, 1, active=False), both)
    assert sorted(reply.status_code for reply in replies) == [200, 409]


def test_setup_lets_an_administrator_back_in(tenant):
    ok(tenant.post(f"actors/{CURATOR}", ADMINISTRATOR, 1, active=False))
    tenant.add_actor(CURATOR, {Role.PLATFORM_ADMINISTRATOR})
    assert ok(tenant.get("me"))["roles"] == [CURATOR, ADMINISTRATOR]


def test_a_services_token_is_scoped_expires_and_is_revoked_alone(system, tenant):
    tenant.add_actor("feed", {Role.SOURCE_SUBMITTER, Role.HECATE_OPERATOR}, kind="service")
    narrow = issue(tenant, "narrow", holder="feed", roles=[SUBMITTER], days=2, label="Nightly")
    reader = issue(tenant, "reader", holder="feed", read_only=True)
    ok(tenant.post("ingest-cases", "narrow", profile="dataset"))
    assert refusal(tenant.get("audit", "narrow")) == FORBIDDEN
    ok(tenant.get("audit", "reader"))
    assert refusal(tenant.post("ingest-cases", "reader", profile="dataset")) == (
        403,
        "read_only_token",
    )
    assert refusal(tenant.post("tokens", "feed")) == (403, "agent_cannot_decide")
    assert refusal(tenant.post("tokens", ADMINISTRATOR, holder="feed", roles=[APPROVER]))[0] == 422
    assert narrow["token"] not in tenant.get("tokens", ADMINISTRATOR).text
    assert not system.sql(
        "SELECT FROM pp.idempotency_key WHERE reply LIKE '%pp\\_%' AND scope_id = :s",
        s=tenant.scope_id,
    )
    ok(tenant.post(f"tokens/{reader['token_id']}/revoke", ADMINISTRATOR))
    assert refusal(tenant.get("me", "reader")) == SIGNED_OUT
    ok(tenant.get("me", "narrow"))
    system.time_ahead = timedelta(days=2)
    assert "expired" in tenant.get("me", "narrow").json()["detail"]
    states = [
        one["state"] for one in tenant.items("tokens", ADMINISTRATOR, holder="feed", ended=True)
    ]
    assert states == ["valid", "expired", "revoked"]


def test_a_token_neither_outgrows_its_holder_nor_widens_itself(tenant):
    issue(tenant, "narrow", "second_reviewer", roles=[APPROVER, CURATOR])
    assert refusal(tenant.post("tokens", "narrow")) == FORBIDDEN
    ok(tenant.post("actors/second_reviewer", ADMINISTRATOR, 1, roles=[CURATOR, SUBMITTER]))
    assert ok(tenant.get("me", "narrow"))["roles"] == [CURATOR]


def test_a_token_issued_in_anothers_name_shows_to_them_and_in_the_audit_trail(tenant):
    assert refusal(tenant.post("tokens", CURATOR, holder=APPROVER)) == FORBIDDEN
    minted = issue(tenant, "minted", holder=SUBMITTER)
    case = tenant.open(actor="minted")
    assert [one["issued_by"] for one in tenant.items("tokens", SUBMITTER)] == [
        "Setup",
        ADMINISTRATOR,
    ]
    issuing = tenant.items("audit", APPROVER)
    assert ("issue_token", ADMINISTRATOR, SUBMITTER) in [
        (one["action"], one["actor"], one["subject"]) for one in issuing
    ]
    used = tenant.items("audit", APPROVER, case_id=case.case_id)[0]
    assert (used["actor"], used["token_id"]) == (SUBMITTER, minted["token_id"])
    assert refusal(tenant.get("tokens", CURATOR, holder=SUBMITTER)) == FORBIDDEN
    assert refusal(tenant.post(f"tokens/{minted['token_id']}/revoke", CURATOR)) == FORBIDDEN
    ok(tenant.post(f"tokens/{minted['token_id']}/revoke", SUBMITTER))


def test_an_operator_founds_and_lists_its_own_tenants_and_reads_none(system, tenant):
    operator, rival = Tenant(system, kind="operator"), Tenant(system, kind="operator")
    name = f"t{uuid4().hex}"
    tenant.tokens["first"] = ok(operator.post("scopes", ADMINISTRATOR, name=name, admin="first"))[
        "token"
    ]
    me = ok(tenant.get("me", "first"))
    assert (me["scope"], me["roles"]) == (name, [ADMINISTRATOR])
    (token,) = tenant.items("tokens", "first")
    assert token["issued_by"] == f"{ADMINISTRATOR} of {operator.scope.name}"
    assert ok(tenant.get("verification", "first"))["faults"] == operator.verify() == []
    below = Tenant(system, name=name, operator=operator.scope.name)
    assert operator.get(f"ingest-cases/{below.open().case_id}").status_code == 404
    assert operator.get("actors/first", ADMINISTRATOR).status_code == 404
    assert [one["name"] for one in operator.items("scopes", ADMINISTRATOR)] == [name]
    assert rival.items("scopes", ADMINISTRATOR) == []
    assert refusal(rival.post("scopes", ADMINISTRATOR, name=name, admin="x")) == (409, "conflict")
    for refused in (
        operator.post("scopes", ADMINISTRATOR, name="o", kind="operator", admin="x"),
        operator.post("scopes", CURATOR, name="t", admin="x"),
        tenant.post("scopes", ADMINISTRATOR, name="t", admin="x"),
        tenant.get("scopes", ADMINISTRATOR),
    ):
        assert refusal(refused) == FORBIDDEN
    nowhere = operator.post("scopes", ADMINISTRATOR, name="t", admin="x", region="atlantis")
    assert "no region atlantis" in nowhere.json()["detail"]


def test_the_one_global_scope_founds_operators(system):
    above, name = Tenant(system, kind="global", name="global"), f"o{uuid4().hex}"
    made = ok(above.post("scopes", ADMINISTRATOR, name=name, kind="operator", admin="first"))
    above.tokens["first"] = made["token"]
    assert ok(above.get("me", "first"))["scope_kind"] == "operator"
    assert name in [one["name"] for one in above.items("scopes", ADMINISTRATOR)]
    with pytest.raises(Conflict, match="global scope already"):
        Tenant(system, kind="global")


def test_an_operators_theme_reaches_its_own_tenants_and_their_sign_in_page(system, tenant):
    operator = Tenant(system, kind="operator")
    below = Tenant(system, operator=operator.scope.name)
    ok(set_theme(operator, picture(), name="Meridian", accent="#FFE000"))
    ok(set_theme(below, name="Meridian for Wells"))
    shown = ok(anonymously(system, f"/pp/sign-in/{below.scope.name}"))["appearance"]
    assert shown == ok(below.get("me"))["appearance"]
    assert (shown["name"], shown["accent"]) == ("Meridian for Wells", "#ffe000")
    assert Image.open(BytesIO(anonymously(system, shown["logo_url"]).content)).size == (512, 128)
    unknown = ok(anonymously(system, "/pp/sign-in/nobody"))
    assert unknown == ok(anonymously(system, f"/pp/sign-in/{tenant.scope.name}"))
    assert ok(set_theme(operator, name="Meridian"))["has_logo"]
    ok(set_theme(operator, remove_logo=True))
    assert ok(below.get("me"))["appearance"]["logo_url"] is None
    assert operator.verify() == []


def test_only_a_logos_pixels_are_kept(system, tenant):
    (notes := PngImagePlugin.PngInfo()).add_text("Comment", "hidden words")
    theme = ok(set_theme(tenant, picture(pnginfo=notes) + b"hidden words"))
    assert b"hidden words" not in anonymously(system, theme["appearance"]["logo_url"]).content
    for logo, status in (
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', 422),
        (picture("JPEG")[:700], 422),
        (picture(size=(5000, 1)), 413),
    ):
        assert refusal(set_theme(tenant, logo))[0] == status
    assert refusal(set_theme(tenant, accent="red; color: blue"))[0] == 422
    assert ok(tenant.get("theme", ADMINISTRATOR)) == theme
