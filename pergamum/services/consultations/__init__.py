"""Asking a language model about a stage: when, within what budget, and with what result."""
