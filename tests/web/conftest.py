import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.browser import PATIENCE_MS, launch, visit

expect.set_options(timeout=PATIENCE_MS)


# Playwright keeps an event loop running, so it must end before other folders' async tests begin.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def open_page(browser, tmp_path):
    """Opens the board, or a case, as a tenant's actor. A fault in the page fails the test."""
    pages = []

    def open_(tenant, actor, case=None, query="", **window):
        path = f"/cases/{case.case_id}" if case else "/"
        pages.append(
            visit(browser, tenant.system.url, tenant.tokens[actor], path + query, **window)
        )
        return pages[-1]

    yield open_
    for number, page in enumerate(pages):
        page.screenshot(path=tmp_path / f"page-{number}.png")
        page.context.close()
    assert [fault for page in pages for fault in page.faults] == []
