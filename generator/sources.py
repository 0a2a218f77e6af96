"""The entry point of loading: sources in; kits, nights and problems out."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.load.convert.attachments import Context
from generator.load.disk import Record, file_version, paths_in, recording
from generator.load.find.sources import resolve_sources
from generator.load.kits import check_alone, make_kit, read_game
from generator.load.merge.library import Library
from generator.load.report import GivenUpError, Report
from generator.model.kit import Kit
from generator.night.campaign_files import add_campaign_files
from generator.night.campaigns import read_campaigns, read_characters, read_forms
from generator.night.progress import Night
from generator.problems import Problem


@dataclass
class LoadResult:
    kits: list[Kit] = field(default_factory=list)
    """One for each game. If any problem is an error they are incomplete, and not to be printed."""
    nights: list[tuple[Kit, Night]] = field(default_factory=list)
    """One for each campaign."""
    problems: tuple[Problem, ...] = ()
    """In the order of files and lines."""
    roots: tuple[Path, ...] = ()
    """The file or folder of each source."""
    record: Record = field(default_factory=dict)
    """All that was looked up on disk."""

    @property
    def files(self) -> tuple[Path, ...]:
        """Every file that was read or tried, pictures and fonts too."""
        return paths_in(self.record, file_version)


def load(sources: Sequence[str | Path]) -> LoadResult:
    """Reads and checks the sources. A user's mistake is a problem in the result, never raised."""
    result, report = LoadResult(), Report()
    with recording(result.record), suppress(GivenUpError):
        result.roots = tuple(resolve_sources(sources, report))
        library = _gather(list(result.roots), report)
        context = Context(report, library.bounds)
        check_alone(library.gameless, context)
        for files in library.games.values():
            if scope := read_game(files, context):
                characters = read_characters(files, scope, context)
                forms = read_forms(files, context)
                nights = read_campaigns(files, result.roots, scope, context)
                context.glyphs.finish(scope.game.theme.fonts.body, report)
                kit = replace(make_kit(files, scope.game, characters, context), forms=forms)
                result.kits.append(kit)
                result.nights += ((kit, night) for night in nights)
    result.problems = report.problems
    return result


def _gather(roots: list[Path], report: Report) -> Library:
    """The sources' files, and the homebrew that their campaigns and characters need."""
    library = Library(roots, report)
    library.add_sources()
    for game in list(library.games.values()):
        for file in game.asked_for("campaign", "character", "form"):
            if file.kind == "campaign" and roots == [file.path]:
                add_campaign_files(file, game, library)
            else:
                library.add_named(file, game)
    library.settle_workbooks()
    library.report_games_of_one_name()
    return library
