"""Steps in the Review pane."""

from playwright.sync_api import expect

from tests.web.browser import pane


def card(page, name):
    return pane(page, "Review").get_by_role("article", name=name, exact=True)


def choose(page, name):
    card(page, name).first.focus()
    expect(card(page, name).first).to_have_attribute("aria-current", "true")


def intercept(page, pattern, handler, **options):
    """A page that is already running may send its next request before the route takes hold."""
    expect(pane(page, "Review")).to_be_visible()
    page.route(pattern, handler, **options)
    page.reload()


def next_action(page, label):
    button = pane(page, "Next action").get_by_role("button", name=label)
    expect(button).to_be_enabled()
    return button


def submit(page, **fields):
    dialog = page.get_by_role("dialog")
    for label, text in fields.items():
        dialog.get_by_role("textbox", name=label).fill(text)
    page.keyboard.press("Control+Enter")
    expect(dialog).to_have_count(0)
