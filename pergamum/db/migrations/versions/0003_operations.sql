ALTER TABLE pp.outbox_event ADD COLUMN traceparent TEXT;

CREATE INDEX workflow_stage_scope_id_id_idx ON pp.workflow_stage (scope_id, id);

GRANT SELECT ON pergamum_version TO pergamum_app;

-- It looks past row level security, and so gives counts alone.
CREATE FUNCTION pp.workload() RETURNS jsonb
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = '' AS $$
    SELECT jsonb_build_object(
        'cases', (
            SELECT coalesce(jsonb_object_agg(status, cases), '{}')
            FROM (SELECT status, count(*) AS cases FROM pp.ingest_case GROUP BY status) counted
        ),
        'dead_letters', (
            SELECT count(*) FROM pp.dead_letter letter
            JOIN pp.ingest_case own ON own.id = letter.case_id AND own.status = 'blocked'
            JOIN pp.workflow_stage run ON run.id = letter.stage_id AND run.status <> 'expired'
            WHERE letter.redriven_by IS NULL
        ),
        'outbox_events', count(*),
        'outbox_oldest_seconds', coalesce(extract(epoch FROM now() - min(recorded_at)), 0),
        'windows_due', (
            SELECT count(*) FROM pp.gator_window
            WHERE state IN ('waiting', 'extracting', 'persisted')
        ),
        'windows_failed', (SELECT count(*) FROM pp.gator_window WHERE state = 'failed')
    )
    FROM pp.outbox_event entry JOIN pp.event ON event.id = entry.event_id
    WHERE entry.relayed_at IS NULL
$$;
REVOKE EXECUTE ON FUNCTION pp.workload FROM PUBLIC;
GRANT EXECUTE ON FUNCTION pp.workload TO pergamum_app;
