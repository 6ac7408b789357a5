-- Columns that change in place leave each of their states behind, in rows that are sealed.
CREATE FUNCTION pp.record_state() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    current jsonb := to_jsonb(NEW);
    state jsonb := (SELECT jsonb_object_agg(name, current -> name) FROM unnest(TG_ARGV) AS name);
BEGIN
    INSERT INTO pp.state_change (id, scope_id, case_id, table_name, row_id, state)
    VALUES (
        gen_random_uuid(), NEW.scope_id, coalesce((current ->> 'case_id')::uuid, NEW.id),
        TG_TABLE_SCHEMA || '.' || TG_TABLE_NAME, NEW.id, state
    );
    RETURN NULL;
END $$;

-- It follows the grants, which say what can change. A version only counts changes.
-- A change made outside any unit of work leaves no state, which is how `verify` finds it.
DO $$
DECLARE
    one record;
    in_a_unit constant text := $q$current_setting('pergamum.unit', true) <> ''$q$;
BEGIN
    FOR one IN
        SELECT attrelid::regclass AS name,
            string_agg(quote_literal(attname), ', ') AS columns,
            string_agg(format('OLD.%1$I IS DISTINCT FROM NEW.%1$I', attname), ' OR ') AS changed
        FROM pg_attribute
        WHERE attrelid = ANY ('{
                pp.ingest_case, pp.workflow_stage, pp.workflow_task, pp.proposal,
                pp.rights_record, pp.admission_decision, hecate.exception,
                pp.delegation, pp.checklist_item, pp.dependency, pp.review_request, pp.case_grant
            }'::regclass[])
            AND attnum > 0 AND attname <> 'version'
            AND has_column_privilege('pergamum_canonical', attrelid, attnum, 'UPDATE')
        GROUP BY attrelid
    LOOP
        EXECUTE format(
            'CREATE TRIGGER first_state AFTER INSERT ON %s FOR EACH ROW WHEN (%s) '
            'EXECUTE FUNCTION pp.record_state(%s)', one.name, in_a_unit, one.columns
        );
        EXECUTE format(
            'CREATE TRIGGER next_state AFTER UPDATE ON %s FOR EACH ROW WHEN (%s AND (%s)) '
            'EXECUTE FUNCTION pp.record_state(%s)', one.name, in_a_unit, one.changed, one.columns
        );
    END LOOP;
END $$;
