"""A local OpenID provider. It checks the client, the redirect URI and PKCE, as a real one does."""

import hashlib
import secrets
import socket
import time
from base64 import b64encode, urlsafe_b64encode
from contextlib import contextmanager
from threading import Thread
from uuid import uuid4

import httpx
import uvicorn
from joserfc import jwt
from joserfc.jwk import KeySet, RSAKey
from starlette.applications import Starlette
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse
from starlette.routing import Route

from tests.tenants import ADMINISTRATOR, ok

GROUPS = {
    "curators": ["knowledge_curator"],
    "lawyers": ["rights_curator"],
    "admins": ["platform_administrator"],
}
FORM = """<!doctype html><html lang="en"><title>Local ID</title><form method="post">
<input name="sub" placeholder="sub"><button>Authorize</button><button name="deny">Deny</button>"""


def _base64url(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def _sha256(text):
    return hashlib.sha256(text.encode()).digest()


class LocalProvider:
    """`forge(claims, key)`, if set, gives the ID token to send in place of the honest one."""

    def __init__(self):
        self.forge, self.verified = None, 0
        self._people, self._clients, self._codes, self._bearers = {}, {}, {}, {}
        self._key = RSAKey.generate_key(2048, auto_kid=True)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=120)

    @contextmanager
    def running(self):
        routes = [
            Route("/.well-known/openid-configuration", self._describe),
            Route("/keys", lambda _: JSONResponse(KeySet([self._key]).as_dict(private=False))),
            Route("/authorize", self._authorize, methods=["GET", "POST"]),
            Route("/token", self._redeem, methods=["POST"]),
            Route(
                "/userinfo", lambda ask: JSONResponse(self._bearers[ask.headers["authorization"]])
            ),
        ]
        server = uvicorn.Server(uvicorn.Config(Starlette(routes=routes), log_config=None))
        thread = Thread(target=server.run, args=([self._listener],), daemon=True)
        thread.start()
        try:
            yield self
        finally:
            self.http.close()
            server.should_exit = True
            thread.join()

    def knows(self, subject, *groups, **claims):
        self._people[subject] = {"sub": subject, "preferred_username": subject, "groups": groups}
        self._people[subject] |= claims
        return subject

    def register(self, tenant, public=False):
        """The settings of a new client, whose one redirect URI is the tenant's."""
        client_id, secret = uuid4().hex, None if public else secrets.token_hex()
        self._clients[client_id] = secret, ok(tenant.get("sso", ADMINISTRATOR))["sign_in_url"]
        return {"issuer": self.url, "client_id": client_id, "client_secret": secret}

    def serve(self, tenant, groups=GROUPS, public=False):
        """Becomes the tenant's provider, and gives the address of its sign-in page."""
        version = ok(tenant.get("sso", ADMINISTRATOR))["version"]
        settings = self.register(tenant, public) | {"groups": groups, "label": "Local ID"}
        return ok(tenant.post("sso", ADMINISTRATOR, version, **settings))["sign_in_url"]

    def sign_in(self, page, url, subject):
        """In a browser, from the sign-in page to the Workbench."""
        page.goto(url)
        page.get_by_role("button", name="Continue with Local ID").click()
        page.get_by_placeholder("sub").fill(subject)
        page.get_by_role("button", name="Authorize").click()

    def _describe(self, _):
        paths = {"authorization": "authorize", "token": "token", "userinfo": "userinfo"}
        endpoints = {f"{name}_endpoint": f"{self.url}/{path}" for name, path in paths.items()}
        return JSONResponse({"issuer": self.url, "jwks_uri": f"{self.url}/keys"} | endpoints)

    async def _authorize(self, request):
        asked, form = request.query_params, await request.form()
        assert asked["redirect_uri"] == self._clients[asked["client_id"]][1]
        assert (asked["response_type"], asked["code_challenge_method"]) == ("code", "S256")
        assert "openid" in asked["scope"].split()
        if request.method == "GET":
            return HTMLResponse(FORM)
        answer = {"error": "access_denied"} if "deny" in form else {"code": uuid4().hex}
        if "code" in answer:
            self._codes[answer["code"]] = asked, self._people[form["sub"]]
        answer |= {"state": asked["state"], "iss": self.url}
        return RedirectResponse(str(httpx.URL(asked["redirect_uri"], params=answer)), 303)

    async def _redeem(self, request):
        form = await request.form()
        asked, person = self._codes.pop(form["code"], (None, None))
        if not asked or _base64url(_sha256(form["code_verifier"])) != asked["code_challenge"]:
            return JSONResponse({"error": "invalid_grant"}, 400)
        secret, redirect_uri = self._clients[client_id := asked["client_id"]]
        assert (form["grant_type"], form["redirect_uri"]) == ("authorization_code", redirect_uri)
        basic = "Basic " + b64encode(f"{client_id}:{secret}".encode()).decode()
        known = request.headers.get("authorization") == basic
        if not (known if secret else form.get("client_id") == client_id):
            return JSONResponse({"error": "invalid_client"}, 401)
        self.verified += 1
        self._bearers[f"Bearer {(bearer := uuid4().hex)}"] = person
        claims = {
            "iss": self.url,
            "aud": client_id,
            "iat": int(time.time()),
            "exp": int(time.time()) + 600,
            "nonce": asked["nonce"],
            "at_hash": _base64url(_sha256(bearer)[:16]),
        }
        id_token = (self.forge or signed)(person | claims, self._key)
        return JSONResponse({"token_type": "Bearer", "access_token": bearer, "id_token": id_token})


def signed(claims, key, alg="RS256"):
    return jwt.encode({"alg": alg, "kid": key.kid}, claims, key)


class Visitor:
    """A browser without the pages: it has a cookie jar, and then perhaps a session."""

    def __init__(self, tenant, provider=None):
        self.provider, self.path = provider, f"/pp/sign-in/{tenant.scope.name}"
        self.http = httpx.Client(base_url=tenant.system.url, trust_env=False, timeout=120)

    def start(self):
        return httpx.URL(ok(self.http.post(f"{self.path}/start", json={}))["authorization_url"])

    def answer(self, subject, url=None):
        back = self.provider.http.post(url or self.start(), data={"sub": subject})
        return dict(httpx.URL(back.headers["location"]).params)

    def finish(self, answer):
        return self._keep(self.http.post(f"{self.path}/finish", json=answer))

    def sign_in(self, subject):
        return self.finish(self.answer(subject))

    def trade(self, token):
        self.http.headers["Authorization"] = f"Bearer {token}"
        return self._keep(self.post("session"))

    def post(self, path, **body):
        return self.http.post(f"/pp/{path}", json=body, headers={"Idempotency-Key": uuid4().hex})

    def me(self):
        return self.http.get("/pp/me")

    def _keep(self, reply):
        if reply.is_success:
            self.http.headers["Authorization"] = f"Bearer {reply.json()['token']}"
        return reply
