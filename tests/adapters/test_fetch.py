"""Every connection here goes to a loopback server that the test has started."""

import gzip
import socket
import ssl
import subprocess
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from pergamum.adapters import fetch as fetching
from pergamum.adapters.fetch_targets import is_public, web_url
from pergamum.domain.errors import Forbidden, Invalid, PergamumError, TooLarge, Unavailable


def answer(body=b"", status=200, **headers):
    lines = [f"{name.replace('_', '-')}: {value}\r\n" for name, value in headers.items()]
    return f"HTTP/1.1 {status} X\r\n{''.join(lines)}\r\n".encode() + body


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.seen.append(self.headers)
        with suppress(OSError):
            if self.path != "/drip":
                self.wfile.write(self.server.answers[self.path])
                return
            self.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
            while not self.server.stopped.wait(0.02):
                self.wfile.write(b"x")


@pytest.fixture
def serve():
    servers = []

    def serve(answers, tls=None):
        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.answers, server.seen, server.stopped = answers, [], threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        servers.append(server)
        return server

    yield serve
    for server in servers:
        server.stopped.set()
        server.shutdown()
        server.server_close()


@pytest.fixture
def into(tmp_path):
    return tmp_path / "body"


@pytest.fixture
def fetch(into):
    limits = {"max_bytes": 2000, "seconds": 60, "redirects": 2, "allow_private": True}
    return lambda url, **changed: fetching.fetch(url, into, **limits | changed)


@pytest.fixture
def lookups(monkeypatch):
    """Every name is the loopback address, and no resolver is asked."""
    names = []

    def getaddrinfo(host, port, *_, **__):
        names.append(host)
        return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", ("127.0.0.1", port or 0))]

    monkeypatch.setattr(socket, "getaddrinfo", getaddrinfo)
    return names


def test_redirects_are_followed_with_their_cookies(serve, fetch, into):
    server = serve(
        {
            "/": answer(status=302, location="acts/", set_cookie="seen=1"),
            "/acts/": answer(status=301, location="../water%20act#top"),
            "/water%20act": answer(b"text", content_type="Application/PDF; q=1"),
        }
    )
    assert fetch(server.url) == (
        f"{server.url}/water%20act",
        "water act.pdf",
        "application/pdf",
        None,
        (server.url, f"{server.url}/acts/", f"{server.url}/water%20act"),
    )
    assert into.read_bytes() == b"text"
    assert server.seen[-1]["cookie"] == "seen=1"


@pytest.mark.parametrize(
    ("disposition", "filename"),
    [
        ('attachment; filename="../../act.pdf"', "act.pdf"),
        ("attachment; filename*=UTF-8''r%C3%A8gle%00.pdf", "règle.pdf"),
        ('attachment; filename=".."', "download"),
    ],
)
def test_the_servers_filename_is_only_a_name(serve, fetch, disposition, filename):
    assert fetch(serve({"/": answer(content_disposition=disposition)}).url).filename == filename


def test_gzip_is_unpacked_up_to_the_limit(serve, fetch, into):
    fetch(serve({"/": answer(gzip.compress(b"a" * 2000), content_encoding="gzip")}).url)
    assert into.read_bytes() == b"a" * 2000


@pytest.mark.parametrize(
    ("answered", "refusal", "words"),
    [
        (answer(content_length=2001), TooLarge, "2,000 bytes"),
        (answer(b"a" * 2001), TooLarge, "2,000 bytes"),
        (answer(gzip.compress(b"a" * 2001, mtime=0), content_encoding="gzip"), TooLarge, "2,000"),
        (answer(gzip.compress(b"a", mtime=0)[:-4], content_encoding="gzip"), Invalid, "damaged"),
        (answer(b"a", content_encoding="gzip, gzip"), Invalid, "other than gzip"),
        (answer(b"a", content_length=5), Unavailable, "complete"),
        (answer(status=404), Invalid, "404 Not Found"),
        (answer(status=202), Invalid, "202"),
        (answer(status=503), Unavailable, "503"),
        (answer(status=302, location="/"), Invalid, "limit of 2"),
        (answer(status=302, location="ftp:act.pdf"), Invalid, "http and https"),
        (b"not HTTP\r\n\r\n", Unavailable, "could not be fetched"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_a_refusal_names_its_cause_and_leaves_no_file(serve, fetch, into, answered, refusal, words):
    with pytest.raises(refusal, match=words):
        fetch(serve({"/": answered}).url)
    assert not into.exists()


def test_a_server_that_drips_bytes_meets_the_time_limit(serve, fetch):
    with pytest.raises(Unavailable, match=r"0\.3 seconds"):
        fetch(serve({}).url + "/drip", seconds=0.3)


@pytest.mark.parametrize("host", ["127.0.0.1", "acts.test"])
def test_a_private_address_is_refused_before_connecting(serve, fetch, lookups, host):
    server = serve({"/": answer()})
    with pytest.raises(Forbidden, match="private address"):
        fetch(f"http://{host}:{server.server_port}", allow_private=False)
    assert not server.seen


def test_every_hop_is_checked(serve, fetch, monkeypatch):
    inner = serve({"/": answer()})
    outer = serve({"/": answer(status=302, location=inner.url)})
    monkeypatch.setattr(fetching, "is_public", lambda _: not outer.seen)
    with pytest.raises(Forbidden):
        fetch(outer.url, allow_private=False)
    assert (len(outer.seen), len(inner.seen)) == (1, 0)


def test_tls_verifies_the_name_which_is_looked_up_once(
    serve, fetch, lookups, tmp_path, monkeypatch
):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=a -addext subjectAltName=DNS:acts.test"
    command = ["openssl", *request.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    server = serve({"/": answer()}, tls)
    fetch(f"https://acts.test:{server.server_port}")
    assert lookups == [b"acts.test"]
    assert server.seen[0]["host"] == f"acts.test:{server.server_port}"
    with pytest.raises(Unavailable, match="Hostname mismatch"):
        fetch(f"https://other.test:{server.server_port}")


@pytest.mark.parametrize(
    "url",
    [
        *("", "act.pdf", "file:act.pdf", "ftp://acts.test", "http://", "http://[::1"),
        *("http://acts.test:99999", "http://acts.test/\0", "https://me:secret@acts.test"),
    ],
)
def test_a_bad_url_is_refused_without_being_repeated(url):
    with pytest.raises(PergamumError) as refusal:
        web_url(url)
    assert "secret" not in str(refusal.value)


def test_only_global_unicast_addresses_are_public():
    public = "8.8.8.8 2606:4700::1 ::ffff:8.8.8.8 64:ff9b::8.8.8.8"
    others = """0.0.0.0 10.0.0.1 100.64.0.1 127.0.0.1 169.254.0.1 172.16.0.1 192.0.0.192 192.168.0.1
        224.0.0.1 255.255.255.255 :: ::1 ::10.0.0.1 ::ffff:127.0.0.1 ::ffff:100.64.0.1 fc00::1
        fe80::1%1 fec0::1 ff0e::1 2001:db8::1 2001::1 2002:a00:1:: 64:ff9b::10.0.0.1 64:ff9b:1::1"""
    assert all(map(is_public, public.split()))
    assert not list(filter(is_public, others.split()))
