"""Times a page from inside the browser."""

import json
from statistics import median, quantiles
from typing import Self

from playwright.sync_api import Browser, Request

Figures = dict[str, float]
PIXELS_A_SECOND, SECONDS, REST_MS = 1500, 4, 1000

# A sign counts once the frame that holds it has been drawn.
WATCH = """
window.shown = (selector, holds = () => true) => new Promise((resolve, fail) => {
  setTimeout(fail, 60000, new Error(`No ${selector}`));
  const changes = new MutationObserver(() => {
    if (![...document.querySelectorAll(selector)].some(holds)) return;
    changes.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });
  changes.observe(document, { subtree: true, childList: true, attributes: true });
});
window.signs = Object.values(SIGNS).map((selector) => shown(selector));
"""
SCROLL = """
async (view, [speed, seconds]) => {
  const frame = () => new Promise(requestAnimationFrame);
  const [from, start, gaps] = [view.scrollTop, await frame(), []];
  for (let last = start; last < start + 1000 * seconds; ) {
    view.scrollTop = from + (speed * (last - start)) / 1000;
    const now = await frame();
    gaps.push(now - last);
    last = now;
  }
  if (view.scrollTop - from < speed) throw new Error("The list did not scroll.");
  return gaps;
}
"""
LEAP = """
async (view, [share, selector]) => {
  const [start, earlier] = [performance.now(), new Set(document.querySelectorAll(selector))];
  view.scrollTop = share * view.scrollHeight;
  return (await shown(selector, (one) => !earlier.has(one))) - start;
}
"""


class Visit:
    """A first visit: the browser's cache is empty. `signs` name the selectors to wait for."""

    def __init__(self, browser: Browser, url: str, signs: dict[str, str]) -> None:
        context = browser.new_context(viewport={"width": 1440, "height": 900})
        context.add_init_script(WATCH.replace("SIGNS", json.dumps(signs)))
        loaded: list[Request] = []
        context.on("requestfinished", lambda request: loaded.append(request))
        self.page = context.new_page()
        self.page.goto(url)
        times = self.page.evaluate("Promise.all(signs)")
        self.page.wait_for_timeout(REST_MS)
        self.figures: Figures = dict(zip(signs, times, strict=True))
        sizes = [request.sizes()["responseBodySize"] for request in loaded[:]]
        self.figures["kB loaded to open"] = sum(sizes) / 1000

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.page.context.close()

    def scroll(self, what: str, scroller: str) -> None:
        # A list holds on to what it follows until a person moves it.
        self.page.wait_for_timeout(REST_MS)
        self.page.hover(scroller)
        self.page.mouse.wheel(0, 1)
        gaps = self.page.locator(scroller).evaluate(SCROLL, [PIXELS_A_SECOND, SECONDS])
        self.figures[f"{what}: median frame, ms"] = median(gaps)
        self.figures[f"{what}: 95th percentile frame, ms"] = quantiles(gaps, n=20)[-1]
        self.page.wait_for_timeout(REST_MS)
        elements = self.page.evaluate("document.querySelectorAll('*').length")
        self.figures[f"{what}: elements in the DOM"] = elements

    def leap(self, measure: str, scroller: str, share: float, sign: str) -> None:
        """Jumps to that share of the list's height, and waits for a new `sign`."""
        self.figures[measure] = self.page.locator(scroller).evaluate(LEAP, [share, sign])
        self.page.wait_for_timeout(REST_MS)
