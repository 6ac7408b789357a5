"""A tenant's board, as an actor sees it."""

from tests.tenants import CURATOR, ok


def board(tenant, actor=CURATOR, **query):
    return ok(tenant.get("board", actor, **query))


def cards(tenant, actor=CURATOR, **query):
    return [card for one in board(tenant, actor, **query)["columns"] for card in one["cards"]]


def shown(tenant, actor=CURATOR, **query):
    return [card["case_id"] for card in cards(tenant, actor, **query)]


def card_of(tenant, case, actor=CURATOR):
    return next(card for card in cards(tenant, actor) if card["case_id"] == case.case_id)
