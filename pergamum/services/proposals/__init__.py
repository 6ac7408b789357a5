"""The Proposal Store."""
