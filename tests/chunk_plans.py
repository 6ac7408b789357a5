"""A case at chunk review, and its plan as a curator reaches it through the API."""

from functools import cache

from tests.pdfs import PARAGRAPHS, numbered_pdf
from tests.tenants import ok

RETRIEVAL = "retrieval_curator"
LONG = "The register holds the source, the meter and the reading of each withdrawal. " * 40


@cache
def long_winded():
    """Paragraph 4 is over the token budget."""
    return numbered_pdf(paragraphs=(*PARAGRAPHS, LONG, "The undertaking shall sign the register."))


class Plan:
    def __init__(self, tenant, content=None, profile="regulatory-draft"):
        self.tenant = tenant
        self.case = tenant.walk(tenant.submit(content, profile), until="chunk_review")

    @property
    def path(self):
        return f"chunk-plans/{self.case.chunk_plan_id}"

    def after_rework(self):
        self.case = self.tenant.settled(self.case)

    def summary(self, **query):
        return ok(self.tenant.get(f"{self.path}/summary", **query))

    def window(self, **query):
        return ok(self.tenant.get(f"{self.path}/chunks", **query))

    def states(self, **query):
        return {state: count for state, count in self.summary(**query)["states"].items() if count}

    def chunk(self, number, **query):
        """The one in which the paragraph begins."""
        chunks = self.window(**query)["chunks"]
        return next(one for one in chunks if f"para_{number}" in one["addresses"])

    def decide(self, chunk, action, actor=RETRIEVAL, **body):
        path = f"{self.path}/chunks/{chunk['first']}/{action}"
        return self.tenant.post(path, actor, chunk["version"], **{"rationale": "So."} | body)

    def override(self, chunk, operation, actor=RETRIEVAL, **body):
        return self.decide(chunk, "override", actor, operation=operation, **body)

    def post(self, action, actor=RETRIEVAL):
        return self.tenant.post(f"{self.path}/{action}", actor, self.summary()["version"])

    def review_items(self):
        return self.tenant.case(self.case).review_items
