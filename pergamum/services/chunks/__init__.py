"""The review of a chunk plan, chunk by chunk."""
