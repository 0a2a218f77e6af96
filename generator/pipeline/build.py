"""The whole way from sources to output. Slow imports wait until there is work for them."""

from collections.abc import Sequence
from pathlib import Path

from generator.pipeline.cache.stamp import unchanged, write_stamp
from generator.pipeline.output.ledger import LEDGER
from generator.pipeline.results import Progress, Result
from generator.pipeline.settings import Settings


def build(sources: Sequence[str], settings: Settings, progress: Progress) -> Result:
    """Raises KitbagError with every problem, and then leaves the output as it was."""
    if not settings.force and (result := unchanged(sources, settings)):
        return result
    from generator.pipeline.printing.workers import Workers

    with Workers(settings.jobs) as workers:
        # They import WeasyPrint while this process reads the sources.
        workers.start(workers.jobs if _is_much_to_print(sources, settings) else 1)
        from generator.pipeline.drafting import draft_sources
        from generator.pipeline.publish import publish

        drafted, inputs = draft_sources(sources, settings, workers)
        outcome = publish(drafted, settings, workers, progress, inputs.roots)
    write_stamp(sources, settings, inputs, outcome)
    return outcome.result()


def _is_much_to_print(sources: Sequence[str], settings: Settings) -> bool:
    cold = settings.force or not (settings.out / LEDGER).exists()
    whole_games = not sources or not all(Path(source).suffix for source in sources)
    return cold and whole_games and not settings.only
