"""Showing a source to people. Nothing made here is stored."""
