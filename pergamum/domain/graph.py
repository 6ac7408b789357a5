"""The vocabulary of the graph projection."""

from enum import StrEnum


class GraphNodeType(StrEnum):
    DOCUMENT = "document"
    PROVISION = "provision"
    ASSERTION = "assertion"
    ENTITY = "entity"
    CONFLICT_SET = "conflict_set"
    CROSSWALK = "crosswalk"


class EdgeKind(StrEnum):
    """In the order in which a walk shows them. Each reads from its source to its target."""

    PREVAILS = "prevails"  # a conflict set, and the assertion that governs
    DISPUTES = "disputes"  # a conflict set, and any other of its assertions
    STATES = "states"
    DEFINES = "defines"
    BINDS = "binds"  # an assertion, and the actor that is its subject
    KIND_OF = "kind_of"
    AMENDS = "amends"
    REPEALS = "repeals"
    DEROGATES_FROM = "derogates_from"
    WITHOUT_PREJUDICE_TO = "without_prejudice_to"
    EQUIVALENT = "equivalent"
    BROADER = "broader"
    NARROWER = "narrower"
    SIMILAR = "similar"
    COMPARES = "compares"  # a crosswalk, and each of its two documents
    SAME_AS = "same_as"  # a cited instrument, and that instrument as an admitted document
    ELABORATES = "elaborates"  # an Application Requirement, and its paragraph
    REFERS_TO = "refers_to"
    CITES = "cites"
    MENTIONS = "mentions"
    PART_OF = "part_of"
