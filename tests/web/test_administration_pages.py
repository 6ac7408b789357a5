from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.oidc import LocalProvider
from tests.searching import handbook
from tests.tenants import ADMINISTRATOR, APPROVER, CURATOR, SUBMITTER, Tenant, ok, refusal
from tests.web.browser import serious_violations


@pytest.fixture
def provider():
    with LocalProvider().running() as running:
        yield running


@pytest.fixture
def check(tmp_path):
    def check_page(page, name):
        page.screenshot(path=tmp_path / f"{name}.png")
        assert serious_violations(page) == []

    return check_page


def account(page):
    return page.get_by_role("button", name="Signed in as")


def section(page, title):
    page.get_by_role("navigation", name="Administration").get_by_role("link", name=title).click()
    return page.get_by_role("region", name=title)


def submit(page, action):
    page.get_by_role("dialog").get_by_role("button", name=action).last.click()


def sign_out(page):
    account(page).click()
    with page.expect_response("**/pp/session/end"):
        page.get_by_role("menuitem", name="Sign out").click()


def test_an_administrator_sets_a_provider_and_a_curator_signs_in_there(
    tenant, provider, open_page, check
):
    client, case = provider.register(tenant), tenant.open()
    page = open_page(tenant, ADMINISTRATOR, query="administration?section=sso")
    page.get_by_role("button", name="Set a provider").click()
    page.get_by_label("Issuer URL").fill(client["issuer"])
    page.get_by_label("Name on the button").fill("Local ID")
    page.get_by_label("Client ID").fill(client["client_id"])
    page.get_by_label("Client secret").fill(client["client_secret"])
    page.get_by_label("Group 1").fill("curators")
    check(page, "provider-form")
    submit(page, "Save")
    expect(page.get_by_role("row", name="curators")).to_contain_text("Knowledge curator")
    check(page, "provider")
    sign_out(page)

    page.get_by_role("button", name="Continue with Local ID").click()
    page.get_by_role("button", name="Deny").click()
    expect(page.get_by_role("alert")).to_have_text("The provider did not let you in.")
    provider.sign_in(page, page.url, provider.knows("stranger", "cyclists"))
    expect(page.get_by_role("alert")).to_contain_text("no group that may sign in")
    check(page, "sign-in")

    wanted = f"{tenant.system.url}/cases/{case.case_id}"
    provider.sign_in(page, wanted, provider.knows("s-1", "curators", preferred_username="curator"))
    expect(account(page)).to_have_text("curator")
    assert page.url == wanted
    assert page.evaluate("document.cookie") == ""
    tenant.tokens["copied"] = page.evaluate("localStorage.getItem('pergamum.token')")
    assert refusal(tenant.get("me", "copied")) == (401, "unauthenticated")
    sign_out(page)
    assert tenant.items("tokens", ADMINISTRATOR, holder="curator") == []
    page.faults[:] = [one for one in page.faults if not one.startswith(f"Left: {provider.url}/")]


def test_an_administrator_keeps_people_and_tokens(tenant, open_page, check):
    page = open_page(tenant, ADMINISTRATOR, query="administration")
    page.get_by_role("button", name="Add someone").click()
    assert tenant.tokens[ADMINISTRATOR] not in page.evaluate(
        "JSON.stringify([localStorage, sessionStorage])"
    )
    page.get_by_label("Name", exact=True).fill("feed")
    page.get_by_label("Kind").select_option("service")
    page.get_by_label("Source submitter").check()
    check(page, "add")
    submit(page, "Add")
    tenant.tokens["feed"] = page.get_by_label("Token", exact=True).input_value()
    check(page, "handover")
    page.keyboard.press("Escape")
    assert ok(tenant.get("me", "feed"))["roles"] == [SUBMITTER]

    def act(name, deed):
        page.get_by_role("button", name=f"Actions for {name}").click()
        page.get_by_role("menuitem", name=deed).click()

    act("feed", "Change roles")
    page.get_by_label("HECATE operator").check()
    submit(page, "Save")
    expect(page.get_by_role("row", name="feed")).to_contain_text("HECATE operator")
    expect(page.get_by_role("dialog")).to_be_hidden()
    act("feed", "Issue a token")
    page.get_by_label("What it is for").fill("Dashboard")
    page.get_by_label("Source submitter").uncheck()
    page.get_by_label("Read-only").check()
    submit(page, "Issue")
    tenant.tokens["narrow"] = page.get_by_label("Token", exact=True).input_value()
    page.keyboard.press("Escape")
    assert ok(tenant.get("me", "narrow"))["roles"] == ["hecate_operator"]
    act(ADMINISTRATOR, "Deactivate")
    submit(page, "Deactivate")
    expect(page.get_by_role("alert")).to_contain_text("no administrator who can sign in")
    page.keyboard.press("Escape")
    check(page, "people")

    row = section(page, "Tokens and sessions").get_by_role("row", name="Dashboard")
    expect(row).to_contain_text("Reading")
    check(page, "tokens")
    row.get_by_role("button", name="Revoke").click()
    submit(page, "Revoke")
    expect(row).to_be_hidden()
    assert refusal(tenant.get("me", "narrow")) == (401, "unauthenticated")
    row = section(page, "Roles and permissions").get_by_role("row", name="Promote knowledge")
    expect(row.get_by_role("img", name="Yes")).to_have_count(1)
    check(page, "permissions")


def test_an_operators_theme_dresses_a_new_tenant_and_its_sign_in_page(system, open_page, check):
    operator = Tenant(system, kind="operator")
    page = open_page(operator, ADMINISTRATOR, query="administration?section=theme")
    page.get_by_role("button", name="Change the theme").click()
    page.get_by_label("Name", exact=True).fill("Meridian")
    page.get_by_label("Accent colour").fill("#ffe000")
    Image.new("RGB", (200, 100), "teal").save(logo := BytesIO(), "JPEG")
    page.get_by_label("Logo").set_input_files(
        {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": logo.getvalue()}
    )
    check(page, "theme-form")
    submit(page, "Save")
    expect(page.get_by_role("banner")).to_contain_text("Meridian")
    expect(page.get_by_role("dialog")).to_be_hidden()
    check(page, "theme")

    section(page, "Tenants").get_by_role("button", name="Add a tenant").click()
    page.get_by_label("Short name").fill(name := f"{operator.scope.name}-a")
    page.get_by_label("First administrator").fill("first")
    submit(page, "Add")
    link = page.get_by_label("Link that signs in").input_value()
    page.keyboard.press("Escape")
    expect(page.get_by_role("rowheader", name=name)).to_be_visible()
    check(page, "tenants")

    page.goto(f"{system.url}/sign-in/{name.upper()}")
    expect(page.get_by_role("heading", name="Sign in to Meridian")).to_be_visible()
    expect(page.locator("main img")).to_have_js_property("naturalWidth", 200)
    fill = ok(operator.get("me"))["appearance"]["palette"]["light"]["fill"]
    colour = "rgb({}, {}, {})".format(*bytes.fromhex(fill[1:]))
    expect(page.get_by_role("button", name="Sign in")).to_have_css("background-color", colour)
    check(page, "themed-sign-in")
    page.goto(link)
    expect(account(page)).to_have_text("first")
    expect(page).to_have_title("Board · Meridian")


def test_a_case_is_opened_to_one_person_and_promoted_by_two(system, open_page, check):
    above = Tenant(system, kind="global", name="global")
    tenant = Tenant(system, demonstration=True)
    case = tenant.open("tenant-document", confidentiality="internal")
    tenant.upload(case, handbook().encode(), "code.md")
    tenant.grant(tenant.walk(case, until="identity_and_rights"), public_redistribution="granted")
    page = open_page(tenant, APPROVER, tenant.walk(case))

    def choose(item):
        page.get_by_role("button", name="Case actions").click()
        page.get_by_role("menuitem", name=item).click()

    choose("Who may view it")
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Person").fill(tenant.add_actor("counsel", ()))
    dialog.get_by_label("Reason").fill("To advise on the licence.")
    submit(page, "Grant")
    expect(dialog.get_by_role("row", name="counsel")).to_contain_text("To advise")
    check(page, "access")
    page.keyboard.press("Escape")
    expect(open_page(tenant, "counsel", case).get_by_text("throw rubbish").first).to_be_visible()

    choose("Promotion to global")
    dialog.get_by_label("Reason").fill("Every port needs it.")
    submit(page, "Ask for promotion")
    expect(dialog).to_contain_text("Waiting for a second person")
    expect(dialog.get_by_role("button", name="Approve")).to_be_hidden()
    check(page, "promotion")
    submit(page, "Switch to second reviewer")
    dialog.get_by_label("Reason").fill("Agreed.")
    submit(page, "Approve")
    expect(dialog).to_contain_text("Global case")
    (done,) = ok(tenant.get(f"ingest-cases/{case.case_id}/promotions"))["promotions"]
    page = open_page(above, CURATOR, above.settled(done["global_case_id"]))
    choose("Promotion to global")
    expect(page.get_by_role("dialog")).to_contain_text(f"{case.case_id} of {tenant.scope.name}")
