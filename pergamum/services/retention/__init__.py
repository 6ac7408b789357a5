"""Retention policies, legal holds and purges."""
