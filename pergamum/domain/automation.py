"""The automation policy: the only thing that accepts a proposal without a person."""

from pydantic import Field as Constraint
from pydantic import field_validator

from pergamum.domain.evidence import Confidence, ConfidenceMethod
from pergamum.domain.fields import FIELDS, Field
from pergamum.domain.values import Line, Value, Version


class AutomationPolicy(Value):
    """Whatever the policy does not accept falls back to the stage's curator."""

    policy_id: Line
    policy_version: Version
    accepts: tuple[Field, ...] = Constraint((), description="D1, D2 and P1 fields only.")
    min_confidence: float = Constraint(0.9, ge=0.5, le=1)
    methods: tuple[ConfidenceMethod, ...] = (ConfidenceMethod.RULE, ConfidenceMethod.CALIBRATED)
    standing_grants: bool = Constraint(
        False, description="An approved repository's grant accepts the rights of its documents."
    )

    @field_validator("accepts")
    @classmethod
    def _within_its_authority(cls, fields: tuple[Field, ...]) -> tuple[Field, ...]:
        for field in fields:
            if not (found := FIELDS[field].automation_class).may_be_automatic:
                raise ValueError(f"{field} is class {found}; a policy accepts only D1, D2 and P1")
        return fields

    def would_accept(
        self, field: Field, confidence: Confidence, *, evidenced: bool, needs_attention: bool
    ) -> bool:
        return (
            field in self.accepts
            and confidence.score >= self.min_confidence
            and confidence.method in self.methods
            and evidenced
            and not needs_attention
        )
