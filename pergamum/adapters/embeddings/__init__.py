"""Embedding models: one that runs here, or a provider's."""
