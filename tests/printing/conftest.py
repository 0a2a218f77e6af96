import pytest

from generator.options import PrintOptions
from generator.pdf.press import press
from generator.pipeline.drafting import draft_sources
from generator.pipeline.settings import Settings

PATH = """\
path: Tides
game: harriers
missions:
  - {title: F0, objective: Wait., gm: {truth: B0}}
  - {title: F1, objective: Wait., gm: {truth: B1}}
  - {title: F2, objective: Wait., gm: {truth: B2}}
"""


def deck(size="poker", cards=4, bare=(1,)):
    """Card n says Fn on its front and, unless it is bare, Bn on its back."""
    rows = (f"  - {{text: F{n}{'' if n in bare else f', back: B{n}'}}}\n" for n in range(cards))
    return f"deck: Test\nsize: {size}\ncards:\n{''.join(rows)}"


@pytest.fixture
def printed(tmp_path):
    """Prints the one paper that this text makes, or the one of that kind."""

    def print_it(text, only=(), name="source.yaml", **options):
        (tmp_path / name).write_text(text, encoding="utf-8")
        settings = Settings(options=PrintOptions(**options), only=only)
        drafted = draft_sources([str(tmp_path / name)], settings)
        assert not drafted.problems
        (job,) = drafted.jobs
        return press(job.draft)

    return print_it
