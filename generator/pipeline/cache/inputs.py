"""Everything on disk that a build depends on: what the loader looked up, and the templates."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from generator.load.disk import Lookup, Record, file_version, paths_in, recorded, recording
from generator.load.find import named_files, sources  # noqa: F401 (both define lookups)
from generator.pipeline.cache.fingerprints import digest, file_digest, files_under
from generator.resources import TEMPLATES


@dataclass(frozen=True)
class Inputs:
    roots: tuple[Path, ...]
    """The sources. Papers that came from under these go stale with them."""
    record: Record

    def add_templates(self, folders: Iterable[Path]) -> None:
        """Call it before drafting, so that a template saved meanwhile is not missed."""
        with recording(self.record):
            for folder in (TEMPLATES, *folders):
                _templates_in(folder)

    @property
    def files(self) -> tuple[Path, ...]:
        return paths_in(self.record, file_version)

    @property
    def folders(self) -> tuple[Path, ...]:
        """A new file anywhere below these could join the build."""
        return paths_in(self.record, sources.scan) + paths_in(self.record, _templates_in)

    def survey(self) -> str:
        return _digest(self.record.values())


def survey_again(lookups: Iterable[Lookup]) -> str:
    """Equal to the `survey` that these lookups came from, unless the disk has changed."""
    return _digest(lookup.run() for lookup in lookups)


def _digest(answers: Iterable[object]) -> str:
    return digest(ascii(list(answers)).encode())


@recorded
def _templates_in(folder: Path) -> list[tuple[Path, str | None]]:
    return [(file, file_digest(file)) for file in files_under(folder)]
