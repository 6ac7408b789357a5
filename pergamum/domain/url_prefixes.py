"""Whether a URL lies under a prefix, however its server may read it."""

import re
from typing import Annotated, NamedTuple
from urllib.parse import unquote, urlsplit

from pydantic import AfterValidator

from pergamum.domain.values import WebUrl

_PORTS = {"http": 80, "https": 443}
_HOST = re.compile(r"[a-z0-9.:-]+")
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
# Some servers take `..;` and `.. ` for `..`, and a backslash for a slash.
_CLIMBS = re.compile(r"(?:^|/)\.[.\s]*(?:[/;]|$)|[\\\x00-\x1f]")


class _Place(NamedTuple):
    origin: tuple[str, str, int]
    path: str


def _place(url: str) -> _Place | None:
    """None for a URL that two parsers might read differently."""
    if not (url.isascii() and url.isprintable()) or "\\" in url:
        return None
    try:
        parts = urlsplit(url)
        origin = parts.scheme, parts.hostname or "", parts.port or _PORTS[parts.scheme]
    except (ValueError, KeyError):
        return None
    plain = parts.path
    while plain != (plain := unquote(plain, errors="replace")):
        pass
    if "@" in parts.netloc or not _HOST.fullmatch(origin[1]) or _CLIMBS.search(plain):
        return None
    return None if "\ufffd" in plain else _Place(origin, parts.path or "/")


def is_under(url: str, prefix: str) -> bool:
    place, root = _place(url), _place(prefix)
    if not (place and root):
        return False
    return place.origin == root.origin and place.path.startswith(root.path.rstrip("/") + "/")


def is_authenticated(prefix: str) -> bool:
    """Over plain HTTP, anyone on the way can answer in the host's place."""
    parts = urlsplit(prefix)
    return parts.scheme == "https" or parts.hostname in _LOOPBACK


def _as_prefix(url: str) -> str:
    if _place(url) is None or "?" in url or "#" in url:
        raise ValueError(
            "a prefix is a scheme, a host and a path in ASCII (xn-- for other hosts), with no "
            "credentials, query, fragment or dot segments"
        )
    return url.rstrip("/") + "/"


UrlPrefix = Annotated[WebUrl, AfterValidator(_as_prefix)]
