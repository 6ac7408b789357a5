"""Mail goes to a real SMTP server on loopback."""

import pytest
from aiosmtpd.smtp import AuthResult

from pergamum.adapters.mail import Letter, send
from pergamum.domain.deliveries import Undelivered
from pergamum.settings import Settings
from tests.receivers import loopback_tls, mail_server

LETTER = Letter("1", "curator@example.test", "Révision", "One.\n.\nTwo.")
pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data:DeprecationWarning")


@pytest.fixture(scope="module")
def tls(tmp_path_factory):
    return loopback_tls(tmp_path_factory.mktemp("tls"))


def settings(mailbox, **more):
    return Settings(**mailbox.settings | {"smtp_from": "Library <library@example.test>"} | more)


def authenticate(server, session, envelope, mechanism, login):
    return AuthResult(success=tuple(login) == (b"pergamum", b"right"), handled=False)


def test_the_login_goes_only_over_tls_that_is_verified(tls, monkeypatch):
    context, certificate = tls
    with mail_server(tls_context=context, auth_required=True, authenticator=authenticate) as box:
        login = {"smtp_security": "starttls", "smtp_user": "pergamum"}
        with pytest.raises(Undelivered, match="CERTIFICATE_VERIFY_FAILED"):
            send(settings(box, **login, smtp_password="right"), LETTER)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        with pytest.raises(Undelivered, match=r"refused the login \(535\)"):
            send(settings(box, **login, smtp_password="wrong"), LETTER)
        send(settings(box, **login, smtp_password="right"), LETTER)
    (letter,) = box.letters
    assert (letter["Subject"], letter["Message-ID"]) == ("Révision", "<1@example.test>")
    assert letter.get_content().splitlines() == ["One.", ".", "Two."]


def test_a_server_may_speak_tls_from_the_start(tls, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(tls[1]))
    with mail_server(ssl_context=tls[0]) as box:
        send(settings(box, smtp_security="tls"), LETTER)
    assert len(box.letters) == 1


def test_each_failure_names_its_cause_and_sends_nothing():
    with mail_server() as box:
        with pytest.raises(Undelivered, match="STARTTLS"):
            send(settings(box, smtp_security="starttls"), LETTER)
        with pytest.raises(Undelivered, match="malformed"):
            send(settings(box), LETTER._replace(to="a@example.test\r\nBcc: b@example.test"))
        for refusal, final in (("451 Later", False), ("550 Unknown", True)):
            box.refusals.append(refusal)
            with pytest.raises(Undelivered, match=refusal[:3]) as raised:
                send(settings(box), LETTER)
            assert raised.value.final is final
    assert box.letters == []
