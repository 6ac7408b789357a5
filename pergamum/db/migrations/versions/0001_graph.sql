-- A scope may walk the graph of what it inherits. Its view of the admissions says what that is.
CREATE POLICY inherited ON pp.graph_node FOR SELECT
    USING (case_id IN (SELECT case_id FROM pp.admission_decision));
CREATE POLICY inherited ON pp.graph_edge FOR SELECT
    USING (case_id IN (SELECT case_id FROM pp.admission_decision));
