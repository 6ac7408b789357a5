"""Watching the URL of a source for a later version."""
