"""Posts a CloudEvent, signed as Standard Webhooks says. It follows no redirect."""

import asyncio
from datetime import UTC, datetime

import httpx
from standardwebhooks import Webhook

from pergamum.adapters.fetch import USER_AGENT, exchange
from pergamum.adapters.fetch_targets import web_url
from pergamum.domain.deliveries import Undelivered
from pergamum.domain.errors import Forbidden, Unavailable

_SECONDS = 15


def post(url: str, secret: str, message_id: str, body: str, *, allow_private: bool) -> None:
    now = datetime.now(UTC)
    headers = {
        "User-Agent": USER_AGENT,
        "Content-Type": "application/cloudevents+json; charset=utf-8",
        "webhook-id": message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(secret).sign(message_id, now, body),
    }
    request = httpx.Request("POST", web_url(url), headers=headers, content=body)
    try:
        status = asyncio.run(asyncio.wait_for(_status(request, allow_private), _SECONDS))
    except TimeoutError as error:
        raise Undelivered(f"The endpoint did not answer in {_SECONDS} seconds.") from error
    except (Forbidden, Unavailable) as error:
        raise Undelivered(str(error), final=isinstance(error, Forbidden)) from error
    except httpx.ConnectError as error:
        raise Undelivered(f"The endpoint could not be reached: {error}") from error
    except httpx.HTTPError as error:
        raise Undelivered(f"The exchange broke off ({type(error).__name__}).") from error
    if not httpx.codes.is_success(status):
        cause = f"The endpoint answered with HTTP status {status}."
        raise Undelivered(cause, final=status == httpx.codes.GONE)


async def _status(request: httpx.Request, allow_private: bool) -> int:
    async with exchange(request, allow_private=allow_private) as response:
        return response.status_code
