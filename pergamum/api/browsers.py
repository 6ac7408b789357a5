"""The cookie that ties a session, and a sign-in under way, to one browser.

A page's scripts can read the session's token but not this cookie, and other sites can send
neither, so one of the two is worth nothing without the other.
"""

import re
import secrets
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response

_SECRET = re.compile(r"[\w-]{43}", re.ASCII)
_LONGEST_SECONDS = 400 * 24 * 3600  # what browsers allow; the sessions expire by themselves


@dataclass(frozen=True)
class Browser:
    http: Request
    response: Response

    @property
    def site(self) -> str:
        url = self.http.app.state.runtime.settings.public_url or self.http.base_url
        return str(url).rstrip("/")

    @property
    def secret(self) -> str | None:
        sent = self.http.cookies.get(self._name, "")
        return sent if _SECRET.fullmatch(sent) else None

    def mark(self) -> str:
        """Keeps a secret that it has: two installations on one host share their cookies."""
        secret = self.secret or secrets.token_urlsafe(32)
        self.response.set_cookie(
            self._name,
            secret,
            max_age=_LONGEST_SECONDS,
            secure=self._secure,
            httponly=True,
            samesite="strict",
        )
        self.response.headers["Cache-Control"] = "no-store"
        return secret

    @property
    def _secure(self) -> bool:
        return self.site.startswith("https:")

    @property
    def _name(self) -> str:
        return "__Host-pergamum" if self._secure else "pergamum"


Browsing = Annotated[Browser, Depends()]
