"""The vocabulary and the rules: pure, with no I/O and no clock."""
