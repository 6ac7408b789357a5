"""Reads of an AST by window, whose cost does not grow with the document."""
