"""A Publisher Profile: the terms on which a publisher's works usually come. It grants nothing."""

import re
from collections.abc import Iterable
from enum import StrEnum

from pydantic import Field

from pergamum.domain.rights import CopyrightState, Permission, ProcessingRight, RightsTerms
from pergamum.domain.url_prefixes import UrlPrefix, is_under
from pergamum.domain.values import Line, Prose, Value

_LEGAL_FORMS = re.compile(r"(?: (?:ltd|limited|inc|llc|plc|gmbh|ag|sa|bv|nv))+$")


class PublisherTerms(Value):
    publisher: Line
    aliases: tuple[Line, ...] = Field((), max_length=50, description="Its other names.")
    url_prefixes: tuple[UrlPrefix, ...] = Field((), max_length=50)
    terms: RightsTerms
    evidence: Prose = Field(description="Where the terms are stated, and in what words.")


class MatchedBy(StrEnum):
    FETCHED_URL = "fetched_url"
    PUBLISHER = "publisher"
    STATED_URL = "stated_url"


def same_name(one: str, other: str) -> bool:
    """Whatever the case, the punctuation and the legal form."""
    return _bare(one) == _bare(other)


def _bare(name: str) -> str:
    words = " ".join(re.findall(r"\w+", name.casefold().replace(".", "")))
    return _LEGAL_FORMS.sub("", words.removeprefix("the "))


def match(
    profile: PublisherTerms, publisher: str | None, fetched: str | None, stated: str | None
) -> tuple[MatchedBy, int] | None:
    """How the profile fits a source, and how closely."""

    def longest(url: str | None) -> int:
        return max((len(p) for p in profile.url_prefixes if url and is_under(url, p)), default=0)

    names: Iterable[str] = (profile.publisher, *profile.aliases)
    ways = {
        MatchedBy.FETCHED_URL: longest(fetched),
        MatchedBy.PUBLISHER: int(any(publisher and same_name(publisher, one) for one in names)),
        MatchedBy.STATED_URL: 0 if fetched else longest(stated),
    }
    return next(((way, closeness) for way, closeness in ways.items() if closeness), None)


def prefilled(noticed: RightsTerms, usual: RightsTerms) -> RightsTerms:
    """The profile fills only what the source's own notices leave open."""
    permissions = {
        name: usual.permissions[name] if state is Permission.UNKNOWN else state
        for name, state in noticed.permissions.items()
    }
    processing = {right: permissions.pop(right) for right in ProcessingRight}
    stated = noticed.model_dump(exclude_none=True)
    if noticed.copyright_state is CopyrightState.UNKNOWN:
        del stated["copyright_state"]
    if noticed.permission_basis and usual.permission_basis:
        stated["permission_basis"] = f"{noticed.permission_basis}. {usual.permission_basis}"[
            :20_000
        ]
    merged = usual.model_dump() | stated | permissions | {"processing_rights": processing}
    return RightsTerms.model_validate(merged)
