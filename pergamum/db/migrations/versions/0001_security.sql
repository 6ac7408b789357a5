-- Every table shows a transaction the rows of its own scope.
DO $$
DECLARE one record;
BEGIN
    FOR one IN SELECT * FROM pg_tables WHERE schemaname IN ('pp', 'hecate', 'audit') LOOP
        EXECUTE format('ALTER TABLE %I.%I ENABLE ROW LEVEL SECURITY', one.schemaname, one.tablename);
        EXECUTE format(
            'CREATE POLICY own_scope ON %I.%I USING (%I = (SELECT pp.current_scope()))',
            one.schemaname, one.tablename,
            CASE one.tablename WHEN 'scope' THEN 'id' ELSE 'scope_id' END
        );
    END LOOP;
END $$;

-- The relay learns which scopes have work, and then enters each in turn.
CREATE POLICY relay ON pp.scope FOR SELECT USING (pp.is_relay());
CREATE POLICY relay ON pp.outbox_event FOR SELECT USING (pp.is_relay());

CREATE FUNCTION pp.scopes_above() RETURNS SETOF uuid
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = ''
BEGIN ATOMIC
    SELECT above.id FROM pp.scope AS above, pp.scope AS own
    WHERE own.id = pp.current_scope() AND above.id <> own.id
        AND (above.kind = 'global' OR (above.kind = 'operator' AND above.name = own.operator));
END;

-- A scope may search what the global scope and its operator have admitted, and nothing else.
CREATE POLICY inherited ON pp.admission_decision FOR SELECT USING (
    confidentiality IN ('public', 'internal') AND scope_id IN (SELECT pp.scopes_above())
);
CREATE POLICY inherited ON pp.lexical_entry FOR SELECT
    USING (chunk_plan_id IN (SELECT chunk_plan_id FROM pp.admission_decision));
CREATE POLICY inherited ON pp.rights_record FOR SELECT
    USING (id IN (SELECT rights_record_id FROM pp.admission_decision));
CREATE POLICY inherited ON pp.rights_permission FOR SELECT
    USING (rights_record_id IN (SELECT rights_record_id FROM pp.admission_decision));

-- What bears authority is decided by a person, one at a time.
CREATE FUNCTION pp.refuse_grouped_authority() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (
        SELECT FROM pp.proposal WHERE id = NEW.proposal_id AND automation_class IN ('A1', 'A2')
    ) THEN
        RAISE check_violation USING MESSAGE = 'no group or policy decides an A1 or A2 proposal';
    END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER authority_is_decided_singly BEFORE INSERT ON pp.review_decision FOR EACH ROW
    WHEN (NEW.grouped OR NEW.actor_kind <> 'person') EXECUTE FUNCTION pp.refuse_grouped_authority();

GRANT SELECT ON ALL TABLES IN SCHEMA pp, hecate, audit TO pergamum_app, pergamum_purge;
GRANT USAGE ON ALL SEQUENCES IN SCHEMA pp TO pergamum_app;

GRANT INSERT ON
    audit.chain, audit.entry, hecate.conformance_receipt, hecate.exception, hecate.finding,
    hecate.validation_execution, pp.actor, pp.api_token, pp.ast_edit, pp.candidate_upload,
    pp.case_closure, pp.chunk_decision, pp.chunk_plan, pp.comment,
    pp.dead_letter, pp.event, pp.idempotency_key, pp.ingest_case, pp.ingest_profile,
    pp.lexical_entry, pp.malware_scan, pp.outbox_event, pp.proposal, pp.proposal_evidence,
    pp.review_decision, pp.rework, pp.scope, pp.source_capture, pp.source_text,
    pp.stage_approval, pp.step_attempt, pp.step_effect, pp.transformation,
    pp.version_comparison, pp.workflow_instance, pp.workflow_stage, pp.workflow_task
TO pergamum_app;

GRANT INSERT ON
    pp.admission_decision, pp.change_decision, pp.document_node, pp.knowledge_assertion,
    pp.knowledge_chunk, pp.knowledge_document, pp.knowledge_document_version,
    pp.rights_permission, pp.rights_record, pp.source_fragment, pp.source_object,
    pp.source_object_version, pp.source_series
TO pergamum_canonical;

GRANT UPDATE (length, head) ON audit.chain TO pergamum_app;
GRANT UPDATE (superseded_by) ON pp.admission_decision TO pergamum_canonical;
GRANT UPDATE (revoked_at) ON pp.api_token TO pergamum_app;
GRANT UPDATE (redriven_by) ON pp.dead_letter TO pergamum_app;
GRANT UPDATE (version, status, stage, epoch) ON pp.ingest_case TO pergamum_app;
GRANT UPDATE (versions) ON pp.knowledge_document TO pergamum_canonical;
GRANT UPDATE (position, relayed_at) ON pp.outbox_event TO pergamum_app;
GRANT UPDATE (version, status, current_digest, needs_attention, escalated_to, blocking) ON pp.proposal TO pergamum_app;
GRANT UPDATE (feed_position) ON pp.scope TO pergamum_app;
GRANT UPDATE (versions) ON pp.source_object TO pergamum_canonical;
GRANT UPDATE (finished_at, failure) ON pp.step_attempt TO pergamum_app;
GRANT UPDATE (status, halted) ON pp.workflow_stage TO pergamum_app;
GRANT UPDATE (assigned_to) ON pp.workflow_task TO pergamum_app;

GRANT DELETE ON
    pp.document_node, pp.idempotency_key, pp.knowledge_assertion, pp.knowledge_chunk,
    pp.lexical_entry, pp.source_fragment, pp.source_object_version, pp.source_text,
    pp.step_attempt
TO pergamum_purge;
