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

-- A scope without a theme of its own wears its operator's, or the global scope's.
CREATE POLICY inherited ON pp.theme FOR SELECT USING (scope_id IN (SELECT pp.scopes_above()));

-- What bears authority is decided by a person, one at a time, or by a standing grant.
CREATE FUNCTION pp.refuse_grouped_authority() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (
        SELECT FROM pp.proposal WHERE id = NEW.proposal_id AND automation_class IN ('A1', 'A2')
    ) AND NOT pp.is_by_standing_grant(NEW) THEN
        RAISE check_violation USING MESSAGE = 'no group or policy decides an A1 or A2 proposal';
    END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER authority_is_decided_singly BEFORE INSERT ON pp.review_decision FOR EACH ROW
    WHEN (NEW.grouped OR NEW.actor_kind <> 'person') EXECUTE FUNCTION pp.refuse_grouped_authority();
