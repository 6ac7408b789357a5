"""Knows a proposed value again in the next version of its document."""

from collections.abc import Mapping

from pydantic import JsonValue

from pergamum.domain.values import Digest, digest_of

# These say where a value stands, or how sure its agent was, and not what it is.
_CIRCUMSTANCES = frozenset(
    {"address", "pdf_page", "number", "node_id", "parent_id", "fragment_id", "confidence"}
)


class Changed(Exception):
    """The value rests on a node that is not in the next version as it was."""


def relocated(value: JsonValue, positions: Mapping[int, int]) -> JsonValue:
    """An object with a `case_id` is a place in another document, and stays."""
    if isinstance(value, list):
        return [relocated(one, positions) for one in value]
    if not isinstance(value, dict) or value.get("case_id"):
        return value
    moved = {key: relocated(one, positions) for key, one in value.items()}
    if isinstance(position := value.get("position"), int):
        if position not in positions:
            raise Changed
        moved["position"] = positions[position]
    return moved


def substance(value: JsonValue) -> Digest:
    return digest_of(_bare(value))


def _bare(value: JsonValue) -> JsonValue:
    if isinstance(value, list):
        return [_bare(one) for one in value]
    if isinstance(value, dict):
        return {key: _bare(one) for key, one in value.items() if key not in _CIRCUMSTANCES}
    return value


def modified_again(proposed: JsonValue, before: JsonValue, decided: JsonValue) -> JsonValue:
    """`proposed` with the changes by which a curator made `decided` out of `before`."""
    if isinstance(proposed, dict) and isinstance(before, dict) and isinstance(decided, dict):
        return proposed | {key: one for key, one in decided.items() if one != before.get(key)}
    return decided
