import httpx
from PIL import Image

from tests.oidc import LocalProvider, Visitor
from tests.tenants import ADMINISTRATOR, Tenant, ok


def test_only_a_person_is_handed_a_link(pergamum):
    assert "#token=pp_" in pergamum("actor", "add", "ada")["link"]
    said = pergamum("actor", "add", "importer", "--kind", "service", text=True)
    assert ("PERGAMUM_TOKEN=pp_" in said, "Sign in" in said) == (True, False)
    assert "#token=pp_" in pergamum("token", "issue", "--for", "ada")["link"]
    assert pergamum("token", "issue", "--for", "importer")["link"] is None


def test_one_command_makes_a_tenant_from_nothing_and_its_link_signs_in(own_home):
    made = own_home("setup", "acme", "--admin", "root", "--email", "root@example.org")
    page, token = made["link"].split("#token=")
    assert token == made["token"]
    assert page == own_home("status")["api_url"] + "/administration"
    with httpx.Client(base_url=page.removesuffix("/administration"), trust_env=False) as browser:
        headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": "k"}
        session = ok(browser.post("/pp/session", headers=headers))["token"]
        me = ok(browser.get("/pp/me", headers={"Authorization": f"Bearer {session}"}))
    assert (me["scope"], me["name"], me["roles"]) == ("acme", "root", [ADMINISTRATOR])


def test_people_and_their_tokens(pergamum, run, monkeypatch):
    pergamum("actor", "add", "feed", "--kind", "service", "--role", "hecate_operator")
    changed = pergamum("actor", "change", "feed", "--add-role", "source_submitter")
    assert changed["roles"] == ["hecate_operator", "source_submitter"]
    issued = pergamum(
        "token", "issue", "--for", "feed", "--role", "source_submitter", "--read-only"
    )
    assert "reading, source_submitter" in pergamum("token", "list", "--for", "feed", text=True)
    with monkeypatch.context() as as_feed:
        as_feed.setenv("PERGAMUM_TOKEN", issued["token"])
        assert pergamum("whoami")["roles"] == ["source_submitter"]
    assert pergamum("token", "revoke", issued["token_id"])["state"] == "revoked"
    assert not pergamum("actor", "deactivate", "feed")["active"]
    assert "deactivated" in pergamum("actor", "history", "feed", text=True).splitlines()[-1]
    assert "no administrator" in run("actor", "deactivate", ADMINISTRATOR).err


def test_single_sign_on_and_the_theme(pergamum, tenant, tmp_path):
    with LocalProvider().running() as provider:
        client = provider.register(tenant)
        (secret := tmp_path / "secret").write_text(client["client_secret"] + "\r\n", "utf-8-sig")
        first = ("--issuer", provider.url, "--client-id", client["client_id"], "--group", "a=")
        pergamum("sso", "set", *first, "--secret-file", secret)
        pergamum("sso", "set", "--group", "cn=law,dc=example=rights_curator,domain_curator")
        visitor = Visitor(tenant, provider)
        ok(visitor.sign_in(provider.knows("lee", "cn=law,dc=example")))
    assert ok(visitor.me())["roles"] == ["domain_curator", "rights_curator"]
    assert "No provider is set." in pergamum("sso", "remove", text=True)
    Image.new("RGB", (64, 64)).save(logo := tmp_path / "logo.webp")
    pergamum("theme", "set", "--name", "Meridian", "--logo", logo)
    shown = pergamum("theme", "set", "--accent", "#0b5d52")
    assert (shown["name"], shown["has_logo"]) == ("Meridian", True)


def test_grants_promotion_and_the_matrix(pergamum, run, tenant):
    case = tenant.open().case_id
    grant = pergamum("access", "grant", case, "hecate_operator", "--reason", "To mend a run.")
    pergamum("access", "revoke", grant["grant_id"])
    assert "revoked" in pergamum("access", "list", case, text=True)
    assert "it is not admitted" in run("promotion", "request", case, "--reason", "All need it.").err
    assert "Obstacle: it is not admitted." in pergamum("promotion", "show", case, text=True)
    matrix = pergamum("permissions", "--profile", "dataset", text=True)
    assert "promote knowledge" in matrix
    assert "approve final_admission" in matrix


def test_an_operator_adds_a_tenant(system, pergamum, monkeypatch):
    operator = Tenant(system, kind="operator")
    monkeypatch.setenv("PERGAMUM_TOKEN", operator.tokens[ADMINISTRATOR])
    made = pergamum("scope", "add", f"{operator.scope.name}-a", "--admin", "first")
    assert made["link"] == f"{system.url}/administration#token={made['token']}"
    assert [one["name"] for one in pergamum("scope", "list")["scopes"]] == [made["name"]]
