"""Change intelligence: the comparison, its impact, and what follows from the Decision."""
