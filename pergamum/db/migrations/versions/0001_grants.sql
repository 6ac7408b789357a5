GRANT SELECT ON ALL TABLES IN SCHEMA pp, hecate, audit TO pergamum_app, pergamum_purge;
GRANT USAGE ON ALL SEQUENCES IN SCHEMA pp TO pergamum_app;

GRANT INSERT ON
    audit.chain, audit.checkpoint, audit.entry, hecate.conformance_receipt, hecate.exception,
    hecate.exception_end, hecate.finding, hecate.validation_execution, pp.actor,
    pp.actor_change, pp.actor_identity, pp.api_token, pp.assignment, pp.ast_edit, pp.attachment,
    pp.candidate_upload, pp.carried_decision, pp.case_blob, pp.case_closure, pp.case_grant,
    pp.checklist_item, pp.checklist_mark, pp.chunk_decision, pp.chunk_plan, pp.comment,
    pp.competence, pp.consultation, pp.correction, pp.countersignature, pp.dead_letter,
    pp.delegated_act, pp.delegation, pp.delivery, pp.delivery_attempt, pp.dependency,
    pp.embedding_record, pp.event, pp.external_decision, pp.fetch_trail, pp.graph_edge,
    pp.graph_node, pp.group_mapping, pp.idempotency_key, pp.index_rebuild, pp.ingest_case,
    pp.ingest_profile, pp.legal_hold, pp.legal_hold_release, pp.lexical_entry,
    pp.lexical_posting, pp.lock_break, pp.mail_preference, pp.malware_scan, pp.model_call,
    pp.notification, pp.object_lock, pp.openid_provider, pp.origin_signature, pp.outbox_event,
    pp.promoted_source, pp.promotion, pp.promotion_decision, pp.proposal, pp.proposal_evidence,
    pp.protected_content, pp.publication, pp.publisher_profile, pp.purge_decision,
    pp.purge_request, pp.purged_blob, pp.purged_row, pp.registry_version, pp.replay,
    pp.replay_result, pp.repository, pp.retention_policy, pp.retrieval_index,
    pp.review_decision, pp.review_opinion, pp.review_request, pp.rework, pp.rights_evidence,
    pp.rights_ground, pp.rights_reminder, pp.rights_renewal, pp.scope, pp.source_capture,
    pp.source_text, pp.source_watch, pp.stage_approval, pp.state_change, pp.step_attempt,
    pp.step_effect, pp.task_alert, pp.theme, pp.tombstone, pp.transformation,
    pp.version_comparison, pp.watch_check, pp.webhook, pp.workflow_instance, pp.workflow_stage,
    pp.workflow_task
TO pergamum_app;

GRANT INSERT ON
    pp.admission_decision, pp.change_candidate, pp.change_decision, pp.conflict_set,
    pp.crosswalk, pp.document_node, pp.embedding_decision, pp.follow_up,
    pp.follow_up_conclusion, pp.knowledge_assertion, pp.knowledge_chunk, pp.knowledge_document,
    pp.knowledge_document_version, pp.knowledge_entity, pp.mapping_object,
    pp.projection_manifest, pp.relationship, pp.rights_permission, pp.rights_record,
    pp.rights_withdrawal, pp.source_fragment, pp.source_object, pp.source_object_version,
    pp.source_series
TO pergamum_canonical;

GRANT UPDATE (length, head) ON audit.chain TO pergamum_app;
GRANT UPDATE (version, roles, email, deactivated_at) ON pp.actor TO pergamum_app;
GRANT UPDATE (superseded_by, withdrawn, rights_record_id) ON pp.admission_decision TO pergamum_canonical;
GRANT UPDATE (revoked_at) ON pp.api_token TO pergamum_app;
GRANT UPDATE (revoked_at) ON pp.case_grant TO pergamum_app;
GRANT UPDATE (checked_by, removed_by) ON pp.checklist_item TO pergamum_app;
GRANT UPDATE (revoked_by) ON pp.competence TO pergamum_app;
GRANT UPDATE (finished_at, proposals, dropped, reused, shortfall) ON pp.consultation TO pergamum_app;
GRANT UPDATE (redriven_by) ON pp.dead_letter TO pergamum_app;
GRANT UPDATE (revoked_by) ON pp.delegation TO pergamum_app;
GRANT UPDATE (status) ON pp.delivery TO pergamum_app;
GRANT UPDATE (removed_by) ON pp.dependency TO pergamum_app;
GRANT UPDATE (finished_at, failure) ON pp.index_rebuild TO pergamum_app;
GRANT UPDATE (version, status, stage, epoch) ON pp.ingest_case TO pergamum_app;
GRANT UPDATE (versions) ON pp.knowledge_document TO pergamum_canonical;
GRANT UPDATE (version, muted) ON pp.mail_preference TO pergamum_app;
GRANT UPDATE (outcome, tokens, http_status, answer_digest) ON pp.model_call TO pergamum_app;
GRANT UPDATE (read_at) ON pp.notification TO pergamum_app;
GRANT UPDATE (expires_at, ended_by) ON pp.object_lock TO pergamum_app;
GRANT UPDATE (client_secret) ON pp.openid_provider TO pergamum_app;
GRANT UPDATE (position, relayed_at) ON pp.outbox_event TO pergamum_app;
GRANT UPDATE (version, status, current_digest, needs_attention, escalated_to, blocking) ON pp.proposal TO pergamum_app;
GRANT UPDATE (verdict, cancelled_by) ON pp.review_request TO pergamum_app;
GRANT UPDATE (feed_position) ON pp.scope TO pergamum_app;
GRANT UPDATE (versions) ON pp.source_object TO pergamum_canonical;
GRANT UPDATE (version, every_seconds, status, owner, checks_asked) ON pp.source_watch TO pergamum_app;
GRANT UPDATE (finished_at, failure) ON pp.step_attempt TO pergamum_app;
GRANT UPDATE (swept_at) ON pp.tombstone TO pergamum_app;
GRANT UPDATE (version, types, status, secret) ON pp.webhook TO pergamum_app;
GRANT UPDATE (status, halted) ON pp.workflow_stage TO pergamum_app;
GRANT UPDATE (assigned_to, due_at, priority, escalated_to) ON pp.workflow_task TO pergamum_app;

GRANT DELETE ON
    pp.document_node, pp.embedding_record, pp.graph_edge, pp.graph_node, pp.idempotency_key,
    pp.knowledge_assertion, pp.knowledge_chunk, pp.knowledge_entity, pp.lexical_entry,
    pp.lexical_posting, pp.protected_content, pp.relationship, pp.retrieval_index,
    pp.source_fragment, pp.source_object_version, pp.source_text, pp.step_attempt
TO pergamum_purge;
