"""The whole way from sources to output. Slow imports wait until they are needed."""

from collections.abc import Sequence

from generator.pipeline.ledger import LEDGER
from generator.pipeline.results import Progress, Result
from generator.pipeline.settings import Settings


def build(sources: Sequence[str], settings: Settings, progress: Progress) -> Result:
    """Raises KitbagError with every problem, and leaves the output as it was."""
    from generator.pipeline.workers import Workers

    with Workers(settings.jobs) as workers:
        cold = settings.force or not (settings.out / LEDGER).exists()
        workers.start(workers.jobs if cold and not settings.only else 1)
        from generator.load.sources import load
        from generator.pipeline.drafting import draft_papers, plan_kits
        from generator.pipeline.publish import publish

        loaded = load(sources)
        planned, problems = plan_kits(loaded.kits, settings)
        drafted = draft_papers(planned, settings)
        problems = [*loaded.problems, *problems, *drafted.problems]
        return publish(drafted.jobs, settings, workers, progress, problems, loaded.roots)[0]
