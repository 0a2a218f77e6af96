"""Makes the print file of a campaign's night, or of one mission, to download."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from generator.documents import ONE_SIDED
from generator.entries import find
from generator.night.stacks import mission_stack
from generator.pipeline.drafting import Drafted, plan_sources
from generator.pipeline.fingerprints import digest
from generator.pipeline.night import build_night
from generator.pipeline.printing.workers import Workers
from generator.pipeline.publish import publish
from generator.pipeline.results import Progress, raise_if_failed
from generator.pipeline.settings import Settings
from generator.pipeline.stack_drafting import draft_stacks
from generator.problems import KitbagError, refusal
from generator.wording import quote


class PrintFiles:
    """Builds in a temporary folder, which keeps the pages that have not changed."""

    def __init__(self) -> None:
        self._temporary = TemporaryDirectory(prefix="kitbag-", ignore_cleanup_errors=True)
        # This process draws pictures with PDFium meanwhile, so it must not print as well.
        self._workers = Workers(1, prepare=None)
        self._lock = Lock()

    def close(self) -> None:
        self._workers.stop()
        self._temporary.cleanup()

    def make(
        self, sources: Sequence[Path], mission: str | None, settings: Settings, one_sided: bool
    ) -> tuple[str, bytes]:
        """Its name and content. With no `mission`, the first source is a campaign."""
        out = Path(self._temporary.name, digest(bytes(sources[0]))[:8])
        if settings.options.cards == "shop":
            settings = replace(settings, options=replace(settings.options, cards="duplex"))
        build = partial(_build, sources, mission, replace(settings, out=out, only=(), strict=False))
        with self._lock:
            answer = self._workers.call(build, sources[0].name)
            if isinstance(answer, KitbagError):
                raise answer
            if isinstance(answer, Exception):
                raise refusal("the print file took too long to make", "Check your templates.")
            pdf = max(answer, key=lambda each: each.stem.endswith(ONE_SIDED) == one_sided)
            return pdf.name, pdf.read_bytes()


def _build(sources: Sequence[Path], mission: str | None, settings: Settings, _: str) -> list[Path]:
    if mission is None:
        result = build_night(str(sources[0]), settings, Progress())[1]
        return [each.pdf for each in result.print_files]
    with Workers(1) as workers:
        loaded = plan_sources([*map(str, sources)], settings, workers)
        raise_if_failed(loaded.problems, strict=False)
        for kit, papers in loaded.planned:
            own = (x for x in kit.paths if x.source and x.source.file == sources[0])
            if path := next((each for each in own if find(each.missions, mission)), None):
                drafted = Drafted()
                stack = mission_stack(kit, path, mission, papers, settings.options)
                prints = draft_stacks(kit, [stack], drafted, settings, workers)
                result = publish(drafted, settings, workers, Progress(), prints=prints).result()
                return [each.pdf for each in result.print_files]
    raise refusal(f"there is no mission called {quote(mission)}", "Give it a title first.")
