"""A campaign's night, and its print file."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from generator.authoring.disk import refusal
from generator.documents import ONE_SIDED
from generator.night.progress import Night
from generator.pipeline.night import build_night
from generator.pipeline.printing.workers import Workers
from generator.pipeline.results import Progress
from generator.pipeline.settings import Settings
from generator.problems import KitbagError


@dataclass(frozen=True)
class Evening:
    """What the form needs to know of a campaign's night."""

    night: Night
    characters: list[str]
    """The titles of their sheets, by which `skip` leaves one out."""
    papers: list[str]
    """The titles of the others that `include` and `skip` can name."""


class NightPrinter:
    """Builds in a temporary folder, which keeps the pages that have not changed."""

    def __init__(self) -> None:
        self._temporary = TemporaryDirectory(prefix="kitbag-", ignore_cleanup_errors=True)
        # This process draws pictures with PDFium meanwhile, so it must not print as well.
        self._workers = Workers(1, prepare=None)
        self._lock = Lock()

    def close(self) -> None:
        self._workers.stop()
        self._temporary.cleanup()

    def print_file(self, campaign: Path, settings: Settings, one_sided: bool) -> tuple[str, bytes]:
        """Its name and its content."""
        settings = replace(settings, out=Path(self._temporary.name), only=(), strict=False)
        build = partial(build_night, settings=settings, progress=Progress())
        with self._lock:
            answer = self._workers.call(build, str(campaign))
            if isinstance(answer, KitbagError):
                raise answer
            if isinstance(answer, Exception):
                raise refusal("the print file took too long to make", "Try `kitbag night`.")
            files = [each.pdf for each in answer[1].print_files]
            pdf = max(files, key=lambda each: each.stem.endswith(ONE_SIDED) == one_sided)
            return pdf.name, pdf.read_bytes()
