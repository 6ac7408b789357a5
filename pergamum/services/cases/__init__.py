"""Ingest Cases: opening, advancing, returning and closing them."""
