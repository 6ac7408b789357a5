from playwright.sync_api import expect

from tests import versions
from tests.web.browser import pane, serious_violations
from tests.web.reviewing import submit


def test_an_architect_loads_a_registry_and_follows_a_change_through(tenant, open_page, tmp_path):
    versions.submit(tenant)
    page = open_page(tenant, versions.ARCHITECT, query="registries")
    page.get_by_role("button", name="Load a registry").click()
    (file := tmp_path / "water.yaml").write_text("controls: [")
    page.get_by_label("File").set_input_files(file)
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("alert")).to_contain_text("not valid YAML")
    (file := tmp_path / "water.yml").write_text(versions.REGISTRY)
    page.get_by_label("File").set_input_files(file)
    submit(page)
    expect(page.get_by_role("row", name="R-OMIT Requirement")).to_contain_text("<b>small</b>")
    expect(page.get_by_role("link", name="WS 1, paragraph 2(a)")).to_be_visible()
    assert serious_violations(page) == []
    page.get_by_label("Only citations that a document lacks").check()
    expect(page.get_by_role("row")).to_have_count(2)

    case = versions.compared(tenant, limit=250)
    page = open_page(tenant, versions.ARCHITECT, case)
    middle = pane(page, "Representation")
    expect(middle.get_by_role("list", name="Signals")).to_contain_text("Threshold")
    expect(middle).to_contain_text("Affects R-OMIT")
    middle.get_by_role("button", name="Impact").click()
    middle.get_by_role("group", name="Affected objects").press("ArrowDown")
    expect(middle.locator("[aria-current=true]")).to_contain_text("Cites paragraph 3: modified")
    assert serious_violations(page) == []
    middle.get_by_role("button", name="Export").click()
    page.get_by_role("radio", name="XLSX").check()
    with page.expect_download() as saved:
        submit(page)
    assert saved.value.path().read_bytes()[:2] == b"PK"

    versions.choose(tenant, case, "create_change_candidate", until="final_admission")
    page.get_by_role("link", name="Follow-ups").click()
    expect(page.get_by_role("article")).to_contain_text(
        "Bring Site filter in line with paragraph 3"
    )
    page.get_by_role("button", name="Conclude", exact=True).click()
    assert serious_violations(page) == []
    submit(page, Reason="We wait for the final text.")
    expect(page.get_by_text("Nothing is open")).to_be_visible()
