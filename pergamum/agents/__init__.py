"""ZARA: evidence in, proposals out. No agent holds a database handle."""
