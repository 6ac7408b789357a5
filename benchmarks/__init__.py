"""Measures the reader on the corpus, beside other converters. Run it with `make bench`."""
