"""Puts before a curator, one by one, the assertions whose force has changed."""

from sqlalchemy import select

from pergamum.agents.change import signals_by_position
from pergamum.db.tables import Proposal, ProposalEvidence
from pergamum.domain.change import SignalKind
from pergamum.domain.evidence import EvidenceSource, statement
from pergamum.domain.fields import Field
from pergamum.domain.proposals import Pile
from pergamum.profiles.signals import load_signal_words
from pergamum.services.proposals import store
from pergamum.services.proposals.piles import PILES
from pergamum.services.succession import Succession
from pergamum.services.transformations import ast_of


def single_out_amended(since: Succession) -> None:
    """A point's evidence includes its lead-in, so a lead-in's new "shall" reaches it too."""
    case = since.later
    old, new = (ast_of(one).nodes for one in (since.earlier, case))
    signals, moved = signals_by_position(old, new, load_signal_words()), dict[Proposal, list[str]]()
    told = select(ProposalEvidence.proposal_id).filter_by(
        case_id=case.row.id, source=EvidenceSource.STATEMENT, added_by=store.ZARA
    )
    undecided = case.here(Proposal).where(
        Proposal.field == Field.ASSERTION,
        PILES[Pile.ROUTINE] | PILES[Pile.EXCEPTIONS],
        Proposal.id.not_in(told),
    )
    quoting = undecided.add_columns(ProposalEvidence.position).join(ProposalEvidence)
    for row, position in case.session.execute(quoting.order_by(ProposalEvidence.id)):
        for one in signals.get(position, ()):
            if one.kind is not SignalKind.REFERENCE:
                row.needs_attention = True
                moved.setdefault(row, []).append(f"{one.old or '(none)'} → {one.new or '(none)'}")
    name = since.earlier.row.public_id
    evidence = [
        (row.id, *statement(f"Since {name}: {'; '.join(dict.fromkeys(words))}"))
        for row, words in moved.items()
    ]
    store.attach(case, evidence, store.ZARA)
