"""Profiles as YAML, and the code that loads them."""
