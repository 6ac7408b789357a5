"""The bundled sample: a fictional draft standard, its source and its generator."""

from pathlib import Path

SAMPLE_PDF = Path(__file__).with_name("draft-standard.pdf")
