"""Where the readings of a source disagree, and what is wrong with the one that we keep."""
