from fastapi import APIRouter

from pergamum.api.calls import Paging, Reading, Writing
from pergamum.domain.wire import notifications as wire
from pergamum.services.notifications import inbox

router = APIRouter(tags=["Notifications"])


@router.get("/notifications")
def list_notifications(read: Reading, window: Paging, unread: bool = False) -> wire.Inbox:
    """The caller's own, newest first."""
    return read.record(lambda unit: inbox.list_own(unit, window, unread=unread))


@router.post("/notifications/read")
def mark_notifications_read(body: wire.MarkRead, write: Writing) -> wire.Unread:
    return write.apply(lambda unit: inbox.mark_all_read(unit, body), lambda one: one, wire.Unread)


@router.post("/notifications/{notification_id}/read")
def mark_notification_read(notification_id: str, write: Writing) -> wire.Unread:
    return write.apply(
        lambda unit: inbox.mark_read(unit, notification_id), lambda one: one, wire.Unread
    )


@router.get("/me/mail-preferences")
def read_mail_preferences(read: Reading) -> wire.MailPreferences:
    return read.record(inbox.preferences)


@router.post("/me/mail-preferences")
def set_mail_preferences(body: wire.SetMailPreferences, write: Writing) -> wire.MailPreferences:
    return write.apply(
        lambda unit: inbox.set_preferences(unit, body, write.expected),
        lambda one: one,
        wire.MailPreferences,
    )
