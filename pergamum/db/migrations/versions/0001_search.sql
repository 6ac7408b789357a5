-- A scope that inherits knowledge must also see which of its rights were taken back.
CREATE POLICY inherited ON pp.rights_withdrawal FOR SELECT
    USING (rights_record_id IN (SELECT rights_record_id FROM pp.admission_decision));
