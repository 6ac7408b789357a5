"""The registries of a scope."""
