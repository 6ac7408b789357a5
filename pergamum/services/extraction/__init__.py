"""The review of an extraction: its proposals, a curator's edits, and uploaded candidates."""
