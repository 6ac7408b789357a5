"""Admitted and approved knowledge: its documents, its index and search."""
