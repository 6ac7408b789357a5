"""Replays: of the workflow and the extraction exactly, and of the meaning anew."""
