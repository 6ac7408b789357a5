-- The one Decision on an A1 proposal that is not a person's: a standing grant accepts, unchanged,
-- the Rights Record that was proposed from it, while two people's approval of it stands.
CREATE FUNCTION pp.is_by_standing_grant(decision pp.review_decision) RETURNS boolean
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT decision.actor_kind = 'policy' AND decision.action = 'accept' AND NOT decision.grouped
        AND EXISTS (
            SELECT FROM pp.rights_ground AS ground
            JOIN pp.proposal ON proposal.id = ground.proposal_id
            JOIN pp.repository ON repository.id = ground.repository_id
            JOIN pp.countersignature AS asked
                ON asked.subject = repository.public_id AND asked.deed = 'request'
            JOIN pp.countersignature AS approved
                ON approved.subject = asked.subject AND approved.deed = 'approve'
            WHERE proposal.id = decision.proposal_id AND proposal.field = 'rights_record'
                AND proposal.proposed_digest = decision.value_digest
                AND ground.proof IS NOT NULL AND cardinality(ground.doubts) = 0
                AND repository.public_id = decision.actor AND approved.actor <> asked.actor
                AND NOT EXISTS (
                    SELECT FROM pp.countersignature AS later
                    WHERE later.subject = asked.subject AND later.number > approved.number
                )
        );
END;
