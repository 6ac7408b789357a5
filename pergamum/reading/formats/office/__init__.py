"""The formats that are ZIP packages."""
