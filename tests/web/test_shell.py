import re
from itertools import pairwise

import httpx
from playwright.sync_api import expect

from tests.tenants import ADMINISTRATOR, CURATOR, Tenant, ok, refusal
from tests.web.browser import pane, serious_violations


def account(page):
    return page.get_by_role("button", name="Signed in as")


def acting_as(tenant, actor, other):
    return tenant.client(actor).http.get("/pp/me", headers={"Pergamum-As": other})


def test_the_page_allows_nothing_inline_or_from_elsewhere(system):
    for path in ("/", "/cases/PP-IC-000001"):
        reply = httpx.get(system.url + path, trust_env=False)
        policy = reply.headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert not re.search(r"'unsafe-|\*|https?:|data:", policy)
        script = re.search(r'src="(/assets/[^"]+)"', reply.text)[1]
        assert (
            "immutable" in httpx.get(system.url + script, trust_env=False).headers["cache-control"]
        )


def test_a_link_signs_in_and_leaves_no_token_in_the_address(tenant, open_page):
    page = open_page(tenant, CURATOR)
    expect(account(page)).to_have_text("Knowledge curator")
    assert page.url == f"{tenant.system.url}/"
    page.reload()
    account(page).click()
    expect(page.get_by_role("menuitem")).to_have_text(["Knowledge curator", "Sign out"])
    page.get_by_role("menuitem", name="Sign out").click()
    expect(page.get_by_label("Access token")).to_be_visible()
    assert page.evaluate("localStorage.getItem('pergamum.token')") is None


def test_a_revoked_token_leads_to_the_sign_in_form(tenant, open_page):
    ok(tenant.post(f"actors/{CURATOR}/revoke", ADMINISTRATOR))
    page = open_page(tenant, CURATOR)
    expect(page.get_by_role("alert")).to_contain_text("has been revoked")
    assert serious_violations(page) == []
    page.get_by_label("Access token").fill(f" {tenant.tokens['rights_curator']} ")
    page.keyboard.press("Enter")
    expect(account(page)).to_have_text("Rights curator")


def test_the_demo_tenant_switches_role(system, open_page):
    page = open_page(Tenant(system, demonstration=True), CURATOR)
    expect(account(page)).to_be_visible()
    page.keyboard.press("u")
    page.get_by_role("menuitem", name="Rights curator").click()
    expect(account(page)).to_have_text("Rights curator")
    page.reload()
    expect(account(page)).to_have_text("Rights curator")


def test_only_a_demonstrations_people_act_as_one_another(system, tenant):
    demo = Tenant(system, demonstration=True)
    agent, gone = demo.add_actor("robot", kind="agent"), demo.add_actor("gone")
    ok(demo.post(f"actors/{gone}/revoke", ADMINISTRATOR))
    assert ok(acting_as(demo, CURATOR, "rights_curator"))["roles"] == ["rights_curator"]
    for refused in (
        acting_as(tenant, CURATOR, "rights_curator"),
        acting_as(demo, agent, CURATOR),
        acting_as(demo, CURATOR, agent),
        acting_as(demo, CURATOR, gone),
        acting_as(demo, CURATOR, tenant.add_actor("outsider")),
    ):
        assert refusal(refused) == (401, "unauthenticated")


def test_the_theme_follows_the_system_until_it_is_switched(tenant, open_page):
    page = open_page(tenant, CURATOR, scheme="dark")
    body = page.locator("body")
    expect(body).to_have_css("background-color", "rgb(17, 18, 20)")
    page.get_by_role("button", name="Switch between light and dark").click()
    page.reload()
    expect(body).to_have_css("background-color", "rgb(245, 245, 243)")


def test_the_sheet_lists_the_keys_of_the_page(tenant, open_page):
    page = open_page(tenant, CURATOR, tenant.submit())
    expect(pane(page, "Review")).to_be_visible()
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keyboard shortcuts")).to_contain_text("Go to Source")
    assert serious_violations(page) == []
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.keyboard.type("gb")
    expect(page).to_have_url(f"{tenant.system.url}/")


def test_panes_are_resized_by_keyboard_and_keep_their_size(tenant, open_page):
    page = open_page(tenant, CURATOR, tenant.submit())
    divider = page.get_by_role("separator", name="Resize the source")
    expect(divider).to_have_attribute("aria-valuenow", "35")
    boxes = [pane(page, name).bounding_box() for name in ("Source", "Representation", "Review")]
    assert len({box["y"] for box in boxes}) == 1
    assert all(a["x"] < a["x"] + a["width"] <= b["x"] + 1 for a, b in pairwise(boxes))
    divider.press("ArrowLeft")
    expect(divider).to_have_attribute("aria-valuenow", "30")
    page.reload()
    expect(divider).to_have_attribute("aria-valuenow", "30")


def test_another_tenants_case_is_not_found(system, tenant, open_page):
    page = open_page(tenant, CURATOR, Tenant(system).open())
    expect(page.get_by_text("There is no such case")).to_be_visible()
