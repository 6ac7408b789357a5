"""HECATE at work: facts, receipts, Findings and exceptions."""
