"""The shipped Chunking Profiles."""

from functools import cache
from importlib.resources import files

import yaml

from pergamum.domain.chunking import ChunkingProfile, ChunkPurpose


@cache
def shipped_chunking() -> dict[ChunkPurpose, ChunkingProfile]:
    written = yaml.safe_load((files("pergamum.profiles") / "chunking.yaml").read_bytes())
    return {profile.purpose: profile for profile in map(ChunkingProfile.model_validate, written)}
