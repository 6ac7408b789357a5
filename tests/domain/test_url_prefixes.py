import pytest

from pergamum.domain.url_prefixes import is_under

PREFIX = "https://docs.viroway.example/approved/"


@pytest.mark.parametrize(
    "url",
    [
        PREFIX + "a.pdf",
        PREFIX + "v1.2/.well-known/a%20b..pdf?raw=1",
        "https://DOCS.viroway.example:443/approved/a.pdf",
    ],
)
def test_a_url_under_the_prefix_is_under_it(url):
    assert is_under(url, PREFIX)


@pytest.mark.parametrize(
    "url",
    [
        "http://docs.viroway.example/approved/a.pdf",
        "https://docs.viroway.example:8443/approved/a.pdf",
        "https://docs.viroway.example.other.example/approved/a.pdf",
        "https://xdocs.viroway.example/approved/a.pdf",
        "https://docs.virow\u0430y.example/approved/a.pdf",
        "https://docs.viroway.example@other.example/approved/a.pdf",
        "https://other.example\\@docs.viroway.example/approved/a.pdf",
        "https://other.example/?https://docs.viroway.example/approved/",
        "https://docs.viroway.example/approved-not/a.pdf",
        "https://docs.viroway.example/approved%2fa.pdf",
        "https://docs.viroway.example:port/approved/a.pdf",
        *(
            f"{PREFIX}{climb}uploads/a.pdf"
            for climb in (
                "../",
                "%2e%2E/",
                "%252e%252e/",
                "..%2f",
                "..;/",
                "..%5c",
                "%c0%ae%c0%ae/",
            )
        ),
    ],
)
def test_a_look_alike_or_a_climb_is_not(url):
    assert not is_under(url, PREFIX)
