"""Readers of the formats that have no pages. Each yields the same neutral elements."""
