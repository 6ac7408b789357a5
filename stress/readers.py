"""Our own readers on damaged files: each reads or refuses, and none crashes or hangs"""

import io
import json
import random
import signal
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from zipfile import ZipFile

from pergamum.domain.errors import PergamumError
from pergamum.domain.extraction import Inspection, ReadingLimits, Unreadable, has_pages
from pergamum.profiles.ingest_profiles import read_profile
from pergamum.profiles.references import load_reference_words
from pergamum.profiles.wordbook import load_wordbook
from pergamum.reading.activity.files import read_file
from pergamum.reading.activity.harvest import Harvest
from pergamum.reading.activity.times import Clock
from pergamum.reading.candidates.tasks import inspect_image
from pergamum.reading.formats.detection import PDF, media_type_of
from pergamum.reading.registries import tasks as registries
from pergamum.reading.tasks import preview
from pergamum.reading.viewing.images import draw
from stress.seeds import ACTIVITY, DOCUMENTS, PROFILES, REGISTRIES
from tests.reading.formats.files import tree_of, zipped

MUTANTS, MOST_SECONDS = 400, 10
_PIECES = (
    *"<>&\"'[]{}|,;:#*`-\\\n\t\0\ufeff\u202e\U0001f600",
    *("-1", "0", "1e999", "99999999999999999999", "NaN", "null", "[]", "{}", "true"),
    *("0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59", "\\ud800", "&#0;", "</", "-->"),
)
_ODD = (None, True, -1, 1e308, "", "\ud800", [], {}, [[None]], {"text": {}}, "9999-12-31T23:59:59Z")


def _document(file: Path) -> None:
    if (media_type := media_type_of(file, file.name)) == PDF:
        preview([file], ReadingLimits(), media_type, False, load_wordbook())
    elif has_pages(media_type):
        _image(file, media_type)
    else:
        tree_of(file)


def _image(file: Path, media_type: str) -> None:
    """Up to the pixels that Tesseract and the viewer are given. Neither sees the file."""
    seen = Inspection.model_validate_json(inspect_image([file], ReadingLimits(), media_type))
    for number in range(1, seen.page_count + 1):
        draw([file], ReadingLimits(), number)


def _registry(file: Path) -> None:
    registries.read([file], ReadingLimits(), file.name, None, load_reference_words())


def _activity(file: Path) -> None:
    read_file(file, harvest := Harvest(Clock()))
    if harvest.problems:
        raise PergamumError(str(harvest.problems[0]))


def _profile(file: Path) -> None:
    read_profile(file.read_bytes())


def mutated(data: bytes, dice: random.Random) -> bytes:
    """A package is damaged inside one member, or its checksums would catch nearly all."""
    if data.startswith(b"PK") and dice.random() < 0.9:
        with ZipFile(io.BytesIO(data)) as packed:
            members = {name: packed.read(name) for name in packed.namelist()}
        name = dice.choice(sorted(members))
        return zipped(members | {name: mutated(members[name], dice)})
    if data.startswith(b"{") and dice.random() < 0.5:
        lines = (json.dumps(_retyped(json.loads(line), dice)) for line in data.splitlines())
        return "\n".join(lines).encode()
    for _ in range(dice.choice((1, 1, 2, 4))):
        start = dice.randrange(len(data) + 1)
        end = start + dice.choice((0, 1, 2, 8, 60))
        if dice.random() < 0.4 and (digits := [n for n, x in enumerate(data) if 48 <= x < 58]):
            start = dice.choice(digits)
            end = start + 1
        options = b"", data[start:end] * 3, dice.randbytes(1), dice.choice(_PIECES).encode()
        data = data[:start] + dice.choices(options, (2, 2, 1, 6))[0] + data[end:]
    return data


def _retyped(value: object, dice: random.Random) -> object:
    if dice.random() < 0.08:
        return dice.choice(_ODD)
    if isinstance(value, dict):
        return {name: _retyped(one, dice) for name, one in value.items()}
    return [_retyped(one, dice) for one in value] if isinstance(value, list) else value


class TooSlow(BaseException):
    pass


def _give_up(*_: object) -> None:
    raise TooSlow


def _outcome(reader: Callable[[Path], None], file: Path) -> str:
    signal.alarm(MOST_SECONDS)
    try:
        reader(file)
    except (Unreadable, PergamumError):
        return "refused"
    except (Exception, TooSlow) as error:
        own = [x for x in traceback.extract_tb(error.__traceback__) if "/pergamum/" in x.filename]
        place = f"{own[-1].filename.rpartition('/pergamum/')[2]}:{own[-1].lineno}"
        return f"{type(error).__name__} at {place}"
    finally:
        signal.alarm(0)
    return "read"


def run(folder: Path, seed: int) -> Iterator[str]:
    signal.signal(signal.SIGALRM, _give_up)
    readers = {_document: DOCUMENTS, _registry: REGISTRIES, _activity: ACTIVITY, _profile: PROFILES}
    outcomes = Counter[str]()
    for reader, seeds in readers.items():
        for name, content in seeds.items():
            (file := folder / name).write_bytes(
                data := content.encode() if isinstance(content, str) else content
            )
            if (outcome := _outcome(reader, file)) != "read":
                yield f"{name}, undamaged: {outcome}"
            for number in range(MUTANTS):
                file.write_bytes(mutated(data, random.Random(f"{seed}/{name}/{number}")))
                outcomes[outcome := _outcome(reader, file)] += 1
                if outcome not in ("read", "refused") and outcomes[outcome] == 1:
                    yield f"{name}, mutant {number}: {outcome}"
    files = sum(map(len, readers.values()))
    print(f"  {outcomes.total():,} mutants of {files} files: {dict(outcomes.most_common(2))}")
