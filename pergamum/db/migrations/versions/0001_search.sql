-- A scope that inherits knowledge must also see which of its rights were taken back.
CREATE POLICY inherited ON pp.rights_withdrawal FOR SELECT
    USING (rights_record_id IN (SELECT rights_record_id FROM pp.admission_decision));

DO $$
DECLARE name text; size int;
BEGIN
    FOREACH name IN ARRAY ARRAY['retrieval_index', 'lexical_posting', 'embedding_record'] LOOP
        EXECUTE format(
            'CREATE POLICY inherited ON pp.%I FOR SELECT '
            'USING (chunk_plan_id IN (SELECT chunk_plan_id FROM pp.admission_decision))', name
        );
    END LOOP;
    -- A deleted row stays in the table's files until a vacuum, which so follows every purge.
    FOREACH name IN ARRAY
        ARRAY['retrieval_index', 'lexical_entry', 'lexical_posting', 'embedding_record']
    LOOP
        EXECUTE format(
            'ALTER TABLE pp.%I SET (autovacuum_vacuum_threshold = 0, '
            'autovacuum_vacuum_scale_factor = 0, vacuum_index_cleanup = on)', name
        );
    END LOOP;
    FOREACH size IN ARRAY ARRAY[384, 512, 768, 1024, 1536, 3072] LOOP
        EXECUTE format(
            'CREATE INDEX embedding_record_%1$s_hnsw ON pp.embedding_record '
            'USING hnsw ((vector::halfvec(%1$s)) halfvec_ip_ops) WHERE dimensions = %1$s', size
        );
    END LOOP;
END $$;
