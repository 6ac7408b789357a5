"""A case at chunk review, and its plan as a curator reaches it through the API."""

from functools import cache
from importlib.resources import files

from tests.pdfs import PARAGRAPHS, numbered_pdf
from tests.tenants import ok

RETRIEVAL = "retrieval_curator"
LONG = (
    "The register holds " + "the source, the meter and the reading of a withdrawal, " * 50 + "all."
)


@cache
def long_winded():
    """Paragraph 4 is one sentence, and over the token budget."""
    return numbered_pdf(paragraphs=(*PARAGRAPHS, LONG, "The undertaking shall sign the register."))


@cache
def many_sentences():
    """Paragraph 4 is three chunks long."""
    long = " ".join(f"The register holds the reading of meter {n} for each day." for n in range(50))
    return numbered_pdf(paragraphs=(*PARAGRAPHS, long))


def profile_with(line):
    """The profile for drafts under the name `several`, with one more line."""
    source = (files("pergamum.profiles") / "ingest" / "regulatory-draft.yaml").read_text()
    source = source.replace("name: regulatory-draft", "name: several")
    return source.replace("PP-ING-REGULATORY-DRAFT", "PP-ING-SEVERAL") + f"  {line}\n"


class Plan:
    def __init__(self, tenant, content=None, profile="regulatory-draft", case=None):
        self.tenant = tenant
        self.case = tenant.walk(case or tenant.submit(content, profile), until="chunk_review")

    @property
    def path(self):
        return f"chunk-plans/{self.case.chunk_plan_id}"

    def after_rework(self):
        self.case = self.tenant.settled(self.case)

    def all(self):
        return ok(self.tenant.get(f"ingest-cases/{self.case.case_id}/chunk-plans"))["plans"]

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
        path += f"?start_char={chunk['start_char']}" if chunk["start_char"] else ""
        return self.tenant.post(path, actor, chunk["version"], **{"rationale": "So."} | body)

    def override(self, chunk, operation, actor=RETRIEVAL, **body):
        return self.decide(chunk, "override", actor, operation=operation, **body)

    def post(self, action, actor=RETRIEVAL):
        return self.tenant.post(f"{self.path}/{action}", actor, self.summary()["version"])

    def review_items(self):
        return self.tenant.case(self.case).review_items
