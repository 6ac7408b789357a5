-- A purge overwrites what may quote the source in rows that history refers to.
GRANT UPDATE (filename) ON pp.source_capture, pp.candidate_upload, pp.attachment TO pergamum_purge;
GRANT UPDATE (reasoning) ON pp.proposal TO pergamum_purge;
GRANT UPDATE (key) ON pp.proposal_evidence TO pergamum_purge;
GRANT UPDATE (message, remedy, address) ON hecate.finding TO pergamum_purge;
GRANT UPDATE (rights_holder, attribution) ON pp.rights_record, pp.promoted_source TO pergamum_purge;
GRANT UPDATE (reason) ON pp.case_closure TO pergamum_purge;
GRANT UPDATE (members) ON pp.conflict_set TO pergamum_purge;
