"""The embedded stack: provision, start, stop."""
