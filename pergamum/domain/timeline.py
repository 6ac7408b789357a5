"""Events in words. One that has no wording here is still told, from its type and its payload."""

import re
from collections.abc import Mapping
from enum import StrEnum

from pergamum.domain.events import EventType


class Topic(StrEnum):
    SOURCE = "source"
    TRANSFORMATION = "transformation"
    PROPOSAL = "proposal"
    EVIDENCE = "evidence"
    DECISION = "decision"
    GATE = "gate"
    EXCEPTION = "exception"
    APPROVAL = "approval"
    CANONICAL_WRITE = "canonical_write"
    KNOWLEDGE = "knowledge"
    RIGHTS = "rights"
    WORK = "work"
    REFUSAL = "refusal"
    READ = "read"


_E = EventType
_WORDING: Mapping[EventType, str] = {
    _E.CASE_CREATED: "Source submitted",
    _E.CAPTURE_COMPLETED: "Source captured",
    _E.CASE_STATUS_CHANGED: "The case is now {status}",
    _E.CASE_RETURNED: "Returned from {from_stage} to {to_stage}",
    _E.STAGE_ENTERED: "Entered {stage}",
    _E.STAGE_APPROVED: "The stage {stage} has all its approvals",
    _E.DOCUMENT_ADMITTED: "Document admitted as knowledge",
    _E.CASE_DEAD_LETTERED: "The step {step} failed on every attempt",
    _E.CASE_REDRIVEN: "The step {step} was set to run again",
}
# By the first of these words that the event's type holds.
_TOPICS: Mapping[str, Topic] = {
    "exception": Topic.EXCEPTION,
    "hecate": Topic.GATE,
    "rights": Topic.RIGHTS,
    "knowledge_document": Topic.KNOWLEDGE,
    "promotion": Topic.KNOWLEDGE,
    "proposed": Topic.PROPOSAL,
    "approved": Topic.APPROVAL,
    "decision": Topic.DECISION,
    "transformation": Topic.TRANSFORMATION,
    "extraction": Topic.TRANSFORMATION,
    "ingest_case": Topic.SOURCE,
    "source": Topic.SOURCE,
}
_SPELLINGS = {"ast": "AST", "hecate": "HECATE", "mdx": "MDX", "ocr": "OCR", "url": "URL"}
_NAME = re.compile(r"[a-z]+(_[a-z]+)*")
_OF_THE_SYSTEM = ("stage", "status", "role", "step", "kind", "outcome", "cause", "purpose")


def words(name: str) -> str:
    return " ".join(_SPELLINGS.get(word, word) for word in re.split(r"[_.]", name))


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def counted(amount: int, one: str) -> str:
    many = f"{one[:-1]}ies" if one.endswith("ty") else f"{one}s"
    return f"{amount:,} {one if amount == 1 else many}"


def topic_of(event: EventType) -> Topic:
    return next((topic for word, topic in _TOPICS.items() if word in event), Topic.WORK)


def tell(event: EventType, payload: Mapping[str, str | int | None]) -> str:
    shown = {name: _shown(name, value) for name, value in payload.items()}
    wording = _WORDING.get(event, "")
    try:
        text = wording.format_map(shown)
    except KeyError:
        wording = text = ""
    rest = [
        f"{words(name)}: {shown[name]}" for name in sorted(shown) if f"{{{name}}}" not in wording
    ]
    text = text or words(event.removeprefix("pp."))
    return sentence(f"{text} ({', '.join(rest)})" if rest else text)


def _shown(name: str, value: str | int | None) -> str:
    """People's names stay as they are spelt."""
    if not isinstance(value, str):
        return "none" if value is None else f"{value:,}"
    if value.startswith("sha256:"):
        return f"{value[7:19]}…"
    return words(value) if name.endswith(_OF_THE_SYSTEM) and _NAME.fullmatch(value) else value
