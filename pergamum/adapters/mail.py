"""Hands a plain-text letter to the operator's mail server."""

import smtplib
import ssl
from contextlib import closing, suppress
from email.errors import MessageError
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import formatdate, parseaddr
from typing import NamedTuple

from pergamum.domain.deliveries import Undelivered
from pergamum.settings import Settings

_SECONDS = 15


class Letter(NamedTuple):
    id: str
    to: str
    subject: str
    text: str


def send(settings: Settings, letter: Letter) -> None:
    try:
        _send(settings, letter)
    except smtplib.SMTPAuthenticationError as error:
        raise Undelivered(f"The mail server refused the login ({error.smtp_code}).") from error
    except smtplib.SMTPRecipientsRefused as error:
        code = max(code for code, _ in error.recipients.values())
        cause = f"The mail server refused the address ({code})."
        raise Undelivered(cause, final=code >= 500) from error
    except smtplib.SMTPResponseException as error:
        raise Undelivered(f"The mail server answered {error.smtp_code}.") from error
    except smtplib.SMTPNotSupportedError as error:
        raise Undelivered(f"The mail server lacks what is needed: {error}") from error
    except ssl.SSLError as error:
        raise Undelivered(f"TLS with the mail server failed ({error.reason}).") from error
    except OSError as error:
        cause = error.strerror or type(error).__name__
        raise Undelivered(f"The mail server could not be reached: {cause}.") from error
    except (ValueError, MessageError) as error:
        raise Undelivered("An address or the login is malformed.", final=True) from error


def _send(settings: Settings, letter: Letter) -> None:
    domain = parseaddr(settings.smtp_from)[1].rpartition("@")[2]
    message = EmailMessage()
    message["From"], message["To"] = settings.smtp_from, Address(addr_spec=letter.to)
    message["Subject"], message["Date"] = letter.subject, formatdate()
    # The same at every attempt, so that a mailbox can drop a repeat.
    message["Message-ID"] = f"<{letter.id}@{domain}>"
    message["Auto-Submitted"] = "auto-generated"
    message.set_content(letter.text)
    with closing(_connect(settings, domain)) as server:
        if settings.smtp_security == "starttls":
            server.starttls(context=ssl.create_default_context())
        if settings.smtp_user:
            password = settings.smtp_password
            server.login(settings.smtp_user, password.get_secret_value() if password else "")
        server.send_message(message)
        with suppress(OSError):  # the server has taken the letter, however it says goodbye
            server.quit()


def _connect(settings: Settings, domain: str) -> smtplib.SMTP:
    if not (host := settings.smtp_host):
        raise Undelivered("The worker has no mail server (PERGAMUM_SMTP_HOST).")
    if settings.smtp_security == "tls":
        context = ssl.create_default_context()
        return smtplib.SMTP_SSL(host, settings.smtp_port, domain, timeout=_SECONDS, context=context)
    return smtplib.SMTP(host, settings.smtp_port, domain, _SECONDS)
