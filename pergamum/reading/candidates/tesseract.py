"""Runs Tesseract on an image, in the language and the direction that read best."""

import os
import re
import subprocess
from io import BytesIO
from pathlib import Path

from PIL import Image

from pergamum.reading.candidates.hocr import Sight, read_hocr
from pergamum.reading.candidates.labels import mended
from pergamum.reading.candidates.languages import SCRIPTS, language_of

SURE = 70


class Engine:
    """Begins each page in the language of the one before."""

    def __init__(self, program: Path, seconds: float, language: str | None = None) -> None:
        self._program, self._seconds, self.language = program, seconds, language or "eng"

    @property
    def version(self) -> str:
        return self._run(b"", "--version").split()[1].decode()

    def read_page(self, image: Image.Image) -> Sight:
        sight = self.read(image)
        if sight.confidence < SURE or sight.is_sideways:
            turns, language = self._orientation(image)
            if turns or language != self.language:
                other = self.read(image, turns, language)
                if other.confidence > sight.confidence - 10 * sight.is_sideways:
                    sight, self.language = other, language
        if (language := language_of(sight.text) or self.language) != self.language:
            other = self.read(image, sight.turns, language)
            if other.confidence > sight.confidence - 1:
                sight, self.language = other, language
        upright = image.rotate(90 * sight.turns, expand=True)
        lines = mended(sight, upright, lambda strip: self.read_line(strip, self.language))
        return sight._replace(lines=lines)

    def read(self, image: Image.Image, turns: int = 0, language: str | None = None) -> Sight:
        upright = image.rotate(90 * turns, expand=True)
        sight = self._hocr(upright, "-l", language or self.language, "--psm", "3")
        return sight._replace(turns=turns)

    def read_picture(self, image: Image.Image) -> Sight:
        """For a picture, in which the search for columns would find nothing."""
        return self._hocr(image, "-l", self.language, "--psm", "11")

    def read_line(self, image: Image.Image, language: str) -> Sight:
        turned = image.rotate(-90, expand=True) if image.height > image.width else image
        return self._hocr(turned, "-l", language, "--psm", "7")

    def _orientation(self, image: Image.Image) -> tuple[int, str]:
        try:
            report = self._run(_pixels(image), "-", "-", "--psm", "0", "--dpi", "300").decode()
        except subprocess.CalledProcessError:  # It fails on a page with too few characters.
            return 0, self.language
        facts = dict(re.findall(r"^([\w ]+): (\S+)$", report, re.M))
        return -int(facts.get("Rotate", 0)) // 90 % 4, SCRIPTS.get(facts.get("Script", ""), "eng")

    def _hocr(self, image: Image.Image, *options: str) -> Sight:
        options = (*options, "--dpi", "300", "-c", "tessedit_create_hocr=1")
        return read_hocr(self._run(_pixels(image), "-", "-", *options))

    def _run(self, given: bytes, *arguments: str) -> bytes:
        environment = {**os.environ, "OMP_THREAD_LIMIT": "1"}
        if (models := self._program.parent.parent / "share" / "tessdata").is_dir():
            environment["TESSDATA_PREFIX"] = str(models)
        return subprocess.run(
            [self._program, *arguments],
            input=given,
            env=environment,
            capture_output=True,
            check=True,
            timeout=self._seconds,
        ).stdout


def _pixels(image: Image.Image) -> bytes:
    image.save(file := BytesIO(), "PPM")
    return file.getvalue()
