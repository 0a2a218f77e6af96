"""The whole way from sources to output, and the Python API. Slow imports wait for their work."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import get_args

from generator.options import CardMode, PaperSize, PrintOptions
from generator.pipeline.output.ledger import LEDGER
from generator.pipeline.printing.workers import Workers
from generator.pipeline.results import Progress, Result
from generator.pipeline.settings import MOST_OFFSET_MM, Settings, is_usable_offset
from generator.pipeline.stamp import unchanged, write_stamp
from generator.problems import Problem

Source = str | os.PathLike[str]


def build(
    sources: Source | Iterable[Source] = (),
    *,
    out: Source = "output",
    paper: PaperSize = "letter",
    only: str | Iterable[str] = (),
    ink_saver: bool = False,
    large_print: bool = False,
    cards: CardMode = "duplex",
    back_offset: tuple[float, float] = (0.0, 0.0),
    png: bool = False,
    jobs: int | None = None,
    force: bool = False,
    strict: bool = False,
) -> Result:
    """Does what `kitbag build` does, but prints nothing and does not read kitbag.yaml.

    Raises KitbagError for problems in the files or the machine, with the output left as it was,
    and ValueError for an option that makes no sense.
    """
    for name, value, kind in (("paper", paper, PaperSize), ("cards", cards, CardMode)):
        if value not in get_args(kind):
            raise ValueError(f"{name} must be one of {', '.join(get_args(kind))}, not {value!r}")
    x, y = map(float, back_offset)
    if not is_usable_offset((x, y)):
        raise ValueError(f"back_offset must be within {MOST_OFFSET_MM:g} mm each way")
    if jobs is not None and jobs < 1:
        raise ValueError("jobs must be 1 or more")
    options = PrintOptions(paper, ink_saver, large_print, cards, (x, y))
    settings = Settings(Path(out), options, _texts(only), png, jobs, force, strict)
    return build_sources(_texts(sources), settings, Progress())


def check(sources: Source | Iterable[Source] = ()) -> list[Problem]:
    """Every problem that `kitbag check` reports. It writes nothing, and raises for none."""
    from generator.pipeline.drafting import check_sources

    return check_sources(_texts(sources), Settings()).problems


def _texts(values: Source | Iterable[Source]) -> tuple[str, ...]:
    listed = [values] if isinstance(values, str | os.PathLike) else values
    return tuple(os.fspath(value) for value in listed)


def build_sources(sources: Sequence[str], settings: Settings, progress: Progress) -> Result:
    """Raises KitbagError with every problem, and then leaves the output as it was."""
    if not settings.force and (result := unchanged(sources, settings)):
        return result
    with Workers(settings.jobs) as workers:
        # They import WeasyPrint while this process reads the sources.
        workers.start(workers.jobs if _is_much_to_print(sources, settings) else 1)
        from generator.pipeline.drafting import draft_sources
        from generator.pipeline.known_drafts import KnownDrafts
        from generator.pipeline.publish import publish
        from generator.pipeline.stack_drafting import draft_first_nights

        known = KnownDrafts() if settings.force else KnownDrafts.read(settings.out)
        drafted = draft_sources(sources, settings, workers, known)
        prints = draft_first_nights(drafted, settings, workers)
        outcome = publish(drafted, settings, workers, progress, drafted.roots, prints=prints)
    known.write(settings.out)
    write_stamp(sources, settings, drafted.record, outcome)
    return outcome.result()


def _is_much_to_print(sources: Sequence[str], settings: Settings) -> bool:
    cold = settings.force or not (settings.out / LEDGER).exists()
    whole_games = not sources or not all(Path(source).suffix for source in sources)
    return cold and whole_games and not settings.only
