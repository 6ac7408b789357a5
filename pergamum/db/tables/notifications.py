"""What people are told, and the messages that leave by mail and by webhook."""

from datetime import datetime
from uuid import UUID

from sqlalchemy import ARRAY, ForeignKey, Index, Text, UniqueConstraint, text
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfCase, Record, Scoped, choice, governed_id
from pergamum.domain.deliveries import Channel, DeliveryStatus, UseStatus
from pergamum.domain.notifications import NotificationKind


class Notification(OfCase, Scoped):
    __tablename__ = "notification"
    __table_args__ = (
        UniqueConstraint("case_id", "occasion", "kind", "recipient"),
        Index(None, "scope_id", "recipient", "id"),
        Index(None, "scope_id", "recipient", postgresql_where=text("read_at IS NULL")),
    )
    mutable = ("read_at",)

    public_id: Mapped[str] = governed_id("NTF")
    event_id: Mapped[UUID] = mapped_column(ForeignKey("pp.event.id"), index=True)
    occasion: Mapped[str]
    kind: Mapped[NotificationKind] = choice(NotificationKind, "kind")
    recipient: Mapped[str]
    summary: Mapped[str]
    created_at: Mapped[datetime]
    read_at: Mapped[datetime | None]


class MailPreference(Scoped):
    __tablename__ = "mail_preference"
    __table_args__ = (UniqueConstraint("scope_id", "actor"),)
    mutable = ("version", "muted")

    version: Mapped[int]
    actor: Mapped[str]
    muted: Mapped[list[str]] = mapped_column(ARRAY(Text))


class Webhook(Record):
    """Signing needs the secret itself, so it cannot be kept as a digest."""

    __tablename__ = "webhook"
    mutable = ("version", "types", "status", "secret")

    public_id: Mapped[str] = governed_id("WH")
    version: Mapped[int] = mapped_column(default=1)
    url: Mapped[str]
    types: Mapped[list[str]] = mapped_column(ARRAY(Text))
    status: Mapped[UseStatus] = choice(UseStatus, "status", UseStatus.ACTIVE)
    secret: Mapped[str]
    added_by: Mapped[str]


class Delivery(Scoped):
    """A message on its way. A redelivery is another row with the same `message_id`."""

    __tablename__ = "delivery"
    __table_args__ = (Index(None, "scope_id", "status", "id"), Index(None, "scope_id", "id"))
    mutable = ("status",)

    public_id: Mapped[str] = governed_id("DLV")
    message_id: Mapped[UUID] = mapped_column(index=True)
    channel: Mapped[Channel] = choice(Channel, "channel")
    message_type: Mapped[str]
    event_id: Mapped[UUID | None] = mapped_column(ForeignKey("pp.event.id"))
    notification_id: Mapped[UUID | None] = mapped_column(ForeignKey(Notification.id))
    webhook_id: Mapped[UUID | None] = mapped_column(ForeignKey(Webhook.id), index=True)
    status: Mapped[DeliveryStatus] = choice(DeliveryStatus, "status", DeliveryStatus.PENDING)
    created_at: Mapped[datetime]


class DeliveryAttempt(Scoped):
    __tablename__ = "delivery_attempt"

    delivery_id: Mapped[UUID] = mapped_column(ForeignKey(Delivery.id), index=True)
    attempted_at: Mapped[datetime]
    failure: Mapped[str | None]
