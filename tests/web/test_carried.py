from playwright.sync_api import expect

from tests.services.test_carrying import DOMAIN, SECOND, SEMANTIC, reviewed_first_version, submit
from tests.web.browser import pane, serious_violations
from tests.web.reviewing import next_action


def test_a_successors_unchanged_decisions_are_confirmed_in_one_press(tenant, open_page):
    reviewed_first_version(tenant)
    page = open_page(tenant, DOMAIN, submit(tenant, SECOND, SEMANTIC))
    pile = pane(page, "Review").get_by_role("region", name="Unchanged since the last version")
    pile.get_by_role("article").filter(has_text="Rejected before").click()
    expect(pile).to_contain_text("It is a courtesy.")
    assert serious_violations(page) == []
    next_action(page, "earlier decisions").click()
    expect(pile).to_have_count(0)
    next_action(page, "routine proposal")
