"""Who has been told what."""

from tests.deadlines import relayed


def told(tenant, kind, summary=""):
    """A name for each notification of the kind."""
    relayed(tenant)
    return sorted(
        name
        for name in tenant.tokens
        for one in tenant.items("notifications", name)
        if one["kind"] == kind and summary in one["summary"]
    )
