"""Fetches a URL that a user names, within limits, and from public addresses only."""

import asyncio
import gzip
import mimetypes
import re
import socket
import zlib
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from email.message import Message
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

import httpx

from pergamum import __version__
from pergamum.adapters.fetch_targets import is_public, private_address, web_url
from pergamum.domain.errors import Invalid, TooLarge, Unavailable

USER_AGENT = f"pergamum/{__version__}"
_HEADERS = {"User-Agent": USER_AGENT, "Accept": "*/*", "Accept-Encoding": "gzip"}
# A host's first address may be dead while its second answers.
_CONNECT_SECONDS = 10
_LONGEST_FILENAME = 200


class Fetched(NamedTuple):
    url: str
    filename: str
    media_type: str | None
    charset: str | None = None
    hops: tuple[str, ...] = ()  # every URL that was asked for, without its query


def fetch(
    url: str, into: Path, *, max_bytes: int, seconds: float, redirects: int, allow_private: bool
) -> Fetched:
    """Writes the body to the file `into`, or leaves none. It blocks: call it off the event loop."""
    # httpx times each read, so a server that drips bytes is stopped only by cancelling a task.
    download = _download(web_url(url), into, max_bytes, redirects, allow_private)
    try:
        try:
            return asyncio.run(asyncio.wait_for(download, seconds))
        except TimeoutError as error:
            raise Unavailable(f"The fetch passed the time limit of {seconds:g} seconds.") from error
        except httpx.HTTPError as error:
            cause = str(error) or type(error).__name__
            raise Unavailable(f"The URL could not be fetched: {cause}") from error
    except BaseException:
        into.unlink(missing_ok=True)
        raise


async def _download(
    url: httpx.URL, into: Path, max_bytes: int, redirects: int, allow_private: bool
) -> Fetched:
    cookies, hops = httpx.Cookies(), []
    for _ in range(redirects + 1):
        hops.append(str(url.copy_with(query=None)))
        request = httpx.Request("GET", url, headers=_HEADERS, cookies=cookies)
        async with exchange(request, allow_private=allow_private) as response:
            cookies.extract_cookies(response)
            if response.has_redirect_location:
                url = web_url(response.headers["location"], url)
                continue
            if (status := response.status_code) not in (200, 203):
                refusal = Unavailable if status >= 500 or status == 429 else Invalid
                answer = f"{status} {httpx.codes.get_reason_phrase(status)}".strip()
                raise refusal(f"{url.host} answered with HTTP status {answer}.")
            await _save(response, into, max_bytes)
            return _describe(url, response.headers)._replace(hops=tuple(hops))
    raise Invalid(f"The URL redirects more often than the limit of {redirects}.")


async def _resolve(url: httpx.URL) -> list[str]:
    # A look-up cannot be cancelled, and `asyncio.run` would wait for one in the loop's own pool.
    pool = ThreadPoolExecutor(1)
    try:
        lookup = pool.submit(socket.getaddrinfo, url.raw_host, None, type=socket.SOCK_STREAM)
        return list(dict.fromkeys(str(one[4][0]) for one in await asyncio.wrap_future(lookup)))
    except OSError as error:
        raise Unavailable(f"The host {url.host} was not found.") from error
    finally:
        pool.shutdown(wait=False)


@asynccontextmanager
async def exchange(named: httpx.Request, *, allow_private: bool) -> AsyncIterator[httpx.Response]:
    """Connects to an address that was checked: a second look-up could give another one."""
    addresses = await _resolve(url := named.url)
    if not allow_private and not all(map(is_public, addresses)):
        raise private_address(url)
    extensions = {"sni_hostname": url.raw_host.decode(), "timeout": {"connect": _CONNECT_SECONDS}}
    # A bare transport uses no proxy, and a new one no connection verified for another name.
    async with httpx.AsyncHTTPTransport() as transport:
        for address in addresses:
            pinned = url.copy_with(host=address)
            request = httpx.Request(
                named.method,
                pinned,
                headers=named.headers,
                content=named.content,
                extensions=extensions,
            )
            try:
                response = await transport.handle_async_request(request)
                break
            except (httpx.ConnectError, httpx.ConnectTimeout):
                if address == addresses[-1]:
                    raise
        response.request = named
        try:
            yield response
        finally:
            await response.aclose()


async def _save(response: httpx.Response, into: Path, max_bytes: int) -> None:
    """Unpacks by itself, since httpx would unpack a whole chunk in memory however large."""
    too_large = TooLarge(f"The file is larger than the limit of {max_bytes:,} bytes.")
    encoding = response.headers.get("content-encoding", "").lower() or "identity"
    if encoding not in ("identity", "gzip", "x-gzip"):
        raise Invalid("The server compressed the file with something other than gzip.")
    declared = response.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > max_bytes:
        raise too_large
    with TemporaryFile(dir=into.parent) as received, into.open("wb") as file:
        async for chunk in response.aiter_raw():
            if response.num_bytes_downloaded > max_bytes:
                raise too_large
            (file if encoding == "identity" else received).write(chunk)
        received.seek(0)
        try:
            with gzip.open(received) as unpacked:
                while chunk := unpacked.read(1024**2):
                    if file.tell() + len(chunk) > max_bytes:
                        raise too_large
                    file.write(chunk)
                    await asyncio.sleep(0)  # where the time limit can strike
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise Invalid("The server sent damaged gzip data.") from error


def _describe(url: httpx.URL, headers: httpx.Headers) -> Fetched:
    message = Message()
    message["Content-Disposition"] = headers.get("content-disposition", "")
    message["Content-Type"] = headers.get("content-type", "")
    media_type = headers.get("content-type", "").partition(";")[0].strip().lower()
    if not media_type.isprintable() or "/" not in media_type:
        media_type = ""
    path = (message.get_filename() or url.path).replace("\\", "/").rstrip("/")
    name = "".join(filter(str.isprintable, path.rpartition("/")[2])).strip(". ") or "download"
    if "." not in name:
        name += mimetypes.guess_extension(media_type) or ""
    return Fetched(str(url), name[-_LONGEST_FILENAME:], media_type or None, _charset(message))


def _charset(message: Message) -> str | None:
    """The encoding that the server names, if it is one that we know."""
    name = message.get_content_charset("")
    try:
        return name if re.fullmatch(r"[a-z0-9_-]+", name) and " ".encode(name) else None
    except (LookupError, UnicodeError):
        return None
