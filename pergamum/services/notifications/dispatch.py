"""Turns events into notifications and deliveries, in the transaction that puts them on the feed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID, uuid5

import structlog
from sqlalchemy import select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.exc import OperationalError

from pergamum.db import tables as t
from pergamum.domain.deliveries import Channel, UseStatus, subscribes
from pergamum.domain.events import EventType
from pergamum.domain.notifications import Rule, rule_for, summarise
from pergamum.services import errands
from pergamum.services.cases.current import Case
from pergamum.services.changes import announce
from pergamum.services.errands import Errand
from pergamum.services.notifications.audience import Circle
from pergamum.services.people import active_people
from pergamum.services.unit import Unit

log = structlog.get_logger()


def send(unit: Unit, delivery: t.Delivery) -> t.Delivery:
    delivery.created_at = unit.now
    errands.request(unit, Errand.DELIVERY, unit.add(delivery).id)
    return delivery


def dispatch(unit: Unit, events: Sequence[t.Event]) -> None:
    dispatcher = _Dispatcher(unit)
    for event in events:
        dispatcher.to_webhooks(event.event_type, event.id, event)
        if rule := rule_for(event.event_type, event.payload):
            # The relay carries every scope's work, so one event must never be able to stop it.
            try:
                with unit.session.begin_nested():
                    dispatcher.to_people(event, rule)
            except OperationalError:
                raise
            except Exception:
                log.exception("notification_failed", event_id=str(event.id))
    announce(unit)


@dataclass
class _Dispatcher:
    unit: Unit

    def to_people(self, event: t.Event, rule: Rule) -> None:
        if not (made := self._notify(event, rule)):
            return
        if event.case_id not in self.unit.cases:
            self.unit.cases.append(event.case_id)
        self.to_webhooks(rule.kind.cloud_type, uuid5(event.id, rule.kind), event)
        for notification in made:
            self._by_mail(notification)

    def _notify(self, event: t.Event, rule: Rule) -> list[t.Notification]:
        case, payload = Case.of(self.unit, event.case_id), event.payload
        stage = str(payload.get("stage") or payload.get("to_stage") or case.row.stage)
        if event.event_type is EventType.STAGE_ENTERED and case.plan.stage(stage).steps:
            return []  # it is ready when they have run
        if event.event_type is EventType.STAGE_APPROVED and stage == case.plan.stages[-1].name:
            return []  # the admission is the news
        circle = Circle(case, stage, payload, self._people)
        names = {name for audience in rule.audience for name in circle.names(audience)}
        if not rule.also_to_actor:
            names.discard(event.actor)
        if not names:
            return []
        shared = {
            "case_id": event.case_id,
            "event_id": event.id,
            "occasion": f"{stage}/{case.row.epoch}" if rule.once_a_stage else event.unit_id.hex,
            "kind": rule.kind,
            "summary": summarise(rule, stage),
            "created_at": self.unit.now,
        }
        new = insert(t.Notification).on_conflict_do_nothing().returning(t.Notification)
        rows = [shared | {"recipient": name} for name in sorted(names)]
        return list(self.unit.session.scalars(new, rows))

    def to_webhooks(self, cloud_type: str, message_id: UUID, event: t.Event) -> None:
        for webhook in self._webhooks:
            if subscribes(webhook.types, cloud_type):
                delivery = t.Delivery(
                    message_id=message_id,
                    channel=Channel.WEBHOOK,
                    message_type=cloud_type,
                    event_id=event.id,
                    webhook_id=webhook.id,
                )
                send(self.unit, delivery)

    def _by_mail(self, notification: t.Notification) -> None:
        name = notification.recipient
        if not (self.unit.runtime.settings.smtp_host and self._people[name].email):
            return
        muted = self.unit.session.scalar(select(t.MailPreference.muted).filter_by(actor=name))
        if notification.kind not in (muted or ()):
            delivery = t.Delivery(
                message_id=notification.id,
                channel=Channel.MAIL,
                message_type=notification.kind.cloud_type,
                event_id=notification.event_id,
                notification_id=notification.id,
            )
            send(self.unit, delivery)

    @cached_property
    def _people(self) -> dict[str, t.Actor]:
        return {person.name: person for person in self.unit.session.scalars(active_people())}

    @cached_property
    def _webhooks(self) -> list[t.Webhook]:
        return list(self.unit.session.scalars(select(t.Webhook).filter_by(status=UseStatus.ACTIVE)))
