"""What is asked of a language model, and the one form in which it may answer."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from pydantic import BaseModel, Field

from pergamum.domain.evidence import Agent
from pergamum.domain.steps import Step
from pergamum.domain.values import Digest, Line, Prose, Value, Version, digest_of

_BYTES_PER_TOKEN = 3
_FRAME_TOKENS = 400  # the answer's schema, and the provider's own marks


class PromptProfile(Value):
    """A change to its wording takes a new version."""

    name: Line
    version: Version
    agent: Agent
    after: Step = Field(description="It is asked in the stage that has this step.")
    instructions: Prose
    labels: tuple[Line, ...] = Field(min_length=1)
    limitations: Prose
    claims_per_passage: int = Field(1, ge=1, description="On average, in one answer.")
    max_requests: int = Field(ge=1, description="In one consultation.")

    @property
    def reference(self) -> str:
        return f"{self.name}@{self.version}"


class Claim(BaseModel):
    passage: int = Field(description="The id of the passage.")
    quote: str = Field(description="Words copied exactly from that passage.")
    label: str
    value: str
    reason: str = Field(description="One short sentence.")
    confidence: float = Field(description="From 0 to 1.")


class Question(Value):
    instructions: str
    labels: tuple[str, ...]
    passages: str
    max_claims: int
    max_output_tokens: int

    @property
    def tokens_at_most(self) -> int:
        """An estimate on the high side, which is held against the budget until the answer."""
        size = len((self.instructions + self.passages).encode())
        return size // _BYTES_PER_TOKEN + _FRAME_TOKENS + self.max_output_tokens

    def digest_for(self, destination: str, model: str) -> Digest:
        return digest_of([destination, model, self.instructions, self.labels, self.passages])


class Answer(Value):
    """`model_version` is the name that the provider answered under."""

    claims: tuple[Claim, ...]
    model_version: str


class CallOutcome(StrEnum):
    SENT = "sent"  # no end was recorded
    ANSWERED = "answered"
    MALFORMED = "malformed"
    TIMED_OUT = "timed_out"
    RATE_LIMITED = "rate_limited"
    UNAVAILABLE = "unavailable"
    REFUSED = "refused"


@dataclass(frozen=True)
class Reply:
    """`tokens` is None where the provider may have worked, but did not say how much."""

    outcome: CallOutcome
    answer: Answer | None = None
    tokens: int | None = None
    http_status: int | None = None
    retry_after: float | None = None


class LanguageModel(Protocol):
    def ask(self, question: Question, seconds: float) -> Reply:
        """One request. Whatever the provider does, it is a Reply and not an error."""
