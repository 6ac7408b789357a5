"""Which URLs and addresses a fetch may go to."""

from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import httpx

from pergamum.domain.errors import Forbidden, Invalid

_GLOBAL_UNICAST = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")
# Reserved by IANA, though some releases of `ipaddress` call them global.
_RESERVED = tuple(map(ip_network, ("192.0.0.0/24", "192.88.99.0/24", "3fff::/20")))


def is_public(address: str) -> bool:
    """An IPv6 address that carries an IPv4 address is as public as that one."""
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        translated = IPv4Address(ip.packed[-4:]) if ip in _NAT64 else None
        if carried := ip.ipv4_mapped or ip.sixtofour or translated:
            ip = carried
        elif ip not in _GLOBAL_UNICAST:
            return False
    return ip.is_global and not ip.is_multicast and not any(ip in net for net in _RESERVED)


def web_url(text: str, base: httpx.URL | None = None) -> httpx.URL:
    """No refusal repeats the URL, which may hold a secret."""
    try:
        url = (base.join(text) if base else httpx.URL(text.strip())).copy_with(fragment=None)
        host = url.host
    except (httpx.InvalidURL, ValueError) as error:
        raise Invalid("The URL is malformed.") from error
    if url.scheme not in ("http", "https"):
        raise Invalid("Only http and https URLs are fetched.")
    if url.userinfo:
        raise Invalid("A URL may not hold credentials: download the file and upload it.")
    if not host or not (url.port is None or 0 < url.port < 65536):
        raise Invalid("The URL has no valid host and port.")
    return url


def private_address(url: httpx.URL) -> Forbidden:
    return Forbidden(f"{url.host} is a private address, which the operator has not allowed.")


def target_url(text: str, *, allow_private: bool) -> httpx.URL:
    """For a URL that is called later. A name can be judged only then, but an address now."""
    url = web_url(text)
    with suppress(ValueError):
        if not allow_private and not is_public(url.host):
            raise Invalid(str(private_address(url)))
    return url
