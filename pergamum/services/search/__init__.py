"""Search over admitted knowledge, and the indexes behind it."""
