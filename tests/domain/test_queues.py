from pergamum.domain.fields import FIELDS, Field
from pergamum.domain.queues import OF_FIELD, Queue


def test_every_field_has_a_queue_and_only_the_sources_own_are_conflicts_of_identity():
    assert set(OF_FIELD) == set(Field)
    of_identity = (x for x, queue in OF_FIELD.items() if queue is Queue.SOURCE_IDENTITY_CONFLICT)
    assert {FIELDS[one].target for one in of_identity} == {"source_capture", "source_object"}
