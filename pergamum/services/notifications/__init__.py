"""Telling people and their systems what has happened."""
