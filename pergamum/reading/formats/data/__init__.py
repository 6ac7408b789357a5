"""Sheets, and trees of named values."""
