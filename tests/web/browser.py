"""Real Chromium on the Workbench, and the checks that hold on every page."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import gettempdir

from pergamum.adapters.locks import exclusive

AXE = Path(__file__).resolve().parents[2] / "web/node_modules/axe-core/axe.min.js"
QUIET = (
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
SHELL = "chromium-headless-shell"
PATIENCE_MS = 60_000


def chromium():
    """The one on PATH. Root installs Debian's shell, which opens a page in 70% of the time."""
    names = (SHELL, "chromium", "chromium-browser", "google-chrome")
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    if os.geteuid() != 0 or not shutil.which("apt-get"):
        raise RuntimeError(
            f"The browser tests need Chromium on PATH. On Debian: sudo apt-get install {SHELL}"
        )
    quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    for command in (["update"], ["install", "--yes", "--no-install-recommends", SHELL]):
        subprocess.run(["apt-get", "-qq", *command], env=quietly, check=True)
    return shutil.which(SHELL)


def launch(playwright):
    with exclusive(Path(gettempdir(), f"pergamum-chromium-{os.geteuid()}.lock")):
        path = chromium()  # another process of this run may be installing it
    return playwright.chromium.launch(executable_path=path, args=QUIET)


def visit(browser, url, token, path="/", *, width=1440, scheme="light"):
    """A page in a browser profile of its own, signed in. `page.faults` collects what went wrong."""
    context = browser.new_context(
        viewport={"width": width, "height": 1080 if width >= 1920 else 900},
        color_scheme=scheme,
        reduced_motion="reduce",
        permissions=["clipboard-read", "clipboard-write"],
    )
    context.set_default_timeout(PATIENCE_MS)
    page = context.new_page()
    page.faults = faults = []

    def logged(message):
        # A refusal by the API is logged too, and is no fault. One by the security policy is.
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    page.on("console", logged)
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("response", lambda reply: reply.status == 500 and faults.append(f"500 {reply.url}"))
    ours = (url, f"blob:{url}")
    page.on("request", lambda sent: sent.url.startswith(ours) or faults.append(f"Left: {sent.url}"))
    page.goto(f"{url}{path}#token={token}")
    return page


def pane(page, name):
    return page.get_by_role("region", name=name, exact=True)


def serious_violations(page):
    """What axe finds serious or critical in the page as it stands, in either theme."""
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(AXE.read_text())
    chosen, found = page.evaluate("document.documentElement.dataset.theme"), []
    for theme in ("light", "dark"):
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        results = page.evaluate("axe.run({preload: false, resultTypes: ['violations']})")
        found += [
            f"{theme} {rule['id']}: {node['html'][:200]} {node['failureSummary']}"
            for rule in results["violations"]
            for node in rule["nodes"]
            if node["impact"] in ("serious", "critical")
        ]
    page.evaluate("theme => document.documentElement.dataset.theme = theme", chosen)
    return found
