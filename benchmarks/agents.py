"""How the agents that read a source do on the corpus. The right answers are model-labelled."""

from collections.abc import Iterator

from benchmarks.checks import Bench, Row
from pergamum.agents.classification import propose_authority
from pergamum.agents.identity import propose_identity
from pergamum.domain.extraction import ReadingLimits
from pergamum.profiles.handbook import load_handbook
from pergamum.profiles.lexicon import load_lexicon
from pergamum.reading import isolated
from pergamum.reading.formats.detection import media_type_of

# The ESRS files of July 2023 are annexes to a regulation that call themselves standards.
_STANDARD = ("standard", "legislation")
AUTHORITY = {
    "acts/ai-act-en-consolidated-2026.html": ("legislation",),
    "acts/ai-act-en.html": ("legislation",),
    "acts/ai-act-en.pdf": ("legislation",),
    "acts/eprivacy-en-2006.fmx.xml": ("legislation",),
    "acts/eprivacy-en-2009.fmx.xml": ("legislation",),
    "acts/gdpr-de.pdf": ("legislation",),
    "acts/gdpr-en.html": ("legislation",),
    "acts/gdpr-en.pdf": ("legislation",),
    "esrs/efrag-draft-oil-gas-2024-09.pdf": ("standard",),
    "esrs/esrs-1-2023-07.pdf": _STANDARD,
    "esrs/esrs-1-fr-2023.docx": _STANDARD,
    "esrs/esrs-1-fr-2023.pdf": _STANDARD,
    "esrs/esrs-2-2023-07.pdf": _STANDARD,
    "esrs/esrs-e1-2023-07.pdf": _STANDARD,
    "esrs/esrs-g1-2023-07.pdf": _STANDARD,
    "esrs/esrs-set1-oj-2023-12.pdf": ("legislation",),
    "other/manual-olimex-esp32-poe.pdf": ("informative",),
    "other/mutual-nda.md": ("contract",),
    "other/paper-jats-plos.xml": ("research",),
    "other/paper-two-column-dpr.pdf": ("research",),
}


def classification(bench: Bench) -> Iterator[Row]:
    """Authority classes by rule (the answers are model-labelled)"""
    lexicon, proposed = load_lexicon(), {}
    for name in AUTHORITY:
        path = bench.corpus / name
        inspection = isolated.inspect(path, ReadingLimits(), media_type_of(path, path.name))
        identity = propose_identity(inspection, lexicon, None)
        if found := propose_authority(identity, lexicon, load_handbook()):
            proposed[name] = found.value
    right = sum(value in AUTHORITY[name] for name, value in proposed.items())
    yield Row(f"documents with a proposed class, of {len(AUTHORITY)}", str(len(proposed)))
    yield Row("of those, right", str(right))
