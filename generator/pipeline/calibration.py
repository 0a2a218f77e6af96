"""Writes the printer test sheet. It belongs to no game, so it is not in the manifest."""

from pathlib import Path

from generator.html.draft import Drafter
from generator.papers.calibration import calibration
from generator.pipeline.outcome import CALIBRATION
from generator.pipeline.output.folder import opened
from generator.pipeline.printing.engine import load_engine
from generator.pipeline.results import Progress
from generator.pipeline.settings import Settings


def write_calibration(settings: Settings, landscape: bool) -> Path:
    load_engine()
    from generator.pdf.press import press

    kit, paper, options = calibration(settings.options, landscape)
    printed = press(Drafter(kit, options).draft(paper))
    with opened(settings.out, Progress()) as (_, transaction):
        written = transaction.write(CALIBRATION, printed.pdf)
        transaction.commit()
    return settings.out / written
