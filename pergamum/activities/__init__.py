"""Temporal activities: ids in, ids out."""
