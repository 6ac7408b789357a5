"""What the agents may show a language model in the current stage, and what they know already."""

from sqlalchemy import select

from pergamum.agents.assertions import PROFILE
from pergamum.agents.prompted.claims import gist
from pergamum.agents.prompted.tasks import Material
from pergamum.db import tables as t
from pergamum.domain.documents import Ast
from pergamum.domain.fields import Field
from pergamum.domain.steps import Step
from pergamum.profiles.lexicon import load_lexicon
from pergamum.services import texts
from pergamum.services.cases.current import Case
from pergamum.services.transformations import Method, extraction_of, inspection_of, made_by


def material_of(case: Case) -> Material:
    if not {Step.BUILD_AST, Step.PROPOSE_ASSERTIONS} & set(case.stage.steps):
        return Material(inspection_of(case), Ast(nodes=()))
    extraction, identity = extraction_of(case), case.one(t.SourceObjectVersion)
    # Only the rules' own count, so that asking again puts the same questions.
    assertions = case.here(t.Proposal).filter_by(field=Field.ASSERTION, agent_profile=PROFILE.name)
    values = texts.recall(case, (row.proposed_digest for row in case.all(assertions))).values()
    return Material(
        inspection_of(case),
        extraction.ast,
        extraction.conflicts,
        frozenset(int(str(one["position"])) for one in values if isinstance(one, dict)),
        load_lexicon().language(identity.language),
    )


def basis_of(case: Case) -> list[str]:
    """It changes when a curator edits the AST, and positions then mean something else."""
    return sorted(row.output_digest for row in made_by(case, Method.INSPECTION, Method.AST))


def already_proposed(case: Case) -> set[tuple[Field, str]]:
    """Rejected ones too, so that asking again does not bring them back."""
    query = select(t.Proposal.field, t.Proposal.proposed_digest).filter_by(stage_id=case.run.id)
    rows = case.session.execute(query).all()
    values = texts.recall(case, (digest for _, digest in rows))
    return {gist(field, values[digest]) for field, digest in rows if digest in values}
