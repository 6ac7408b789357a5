"""The Canonical Write Service. No other code takes the database role that writes its tables."""

from pergamum.services.canonical.admission import admit
from pergamum.services.canonical.fragments import write_fragments
from pergamum.services.canonical.stages import write_stage

__all__ = ["admit", "write_fragments", "write_stage"]
