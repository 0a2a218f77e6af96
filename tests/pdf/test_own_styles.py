"""What a user's stylesheet can do to the printing, and how they are told."""

from dataclasses import replace
from functools import partial

import pytest

from generator.layout import slicing
from generator.pdf import limits
from generator.pdf.press import press
from generator.pipeline.drafting import draft_sources
from generator.pipeline.printing.workers import Workers
from generator.pipeline.publish import publish
from generator.pipeline.results import Progress
from generator.pipeline.settings import Settings
from generator.problems import KitbagError
from tests.pipeline import tasks
from tests.promises.printing import draft_all


@pytest.fixture
def styled(tmp_path):
    def draft(css, words="Bring pencils."):
        (tmp_path / "templates/css").mkdir(parents=True, exist_ok=True)
        (tmp_path / "templates/css/custom.css").write_text(css)
        (tmp_path / "notes.yaml").write_text(f"sheet: Notes\nblocks: [{words}, {{lines: 2}}]")
        return draft_all(tmp_path / "notes.yaml")[1][0].draft

    return draft


def test_a_misspelt_property_is_a_warning_on_its_line_every_time(styled):
    draft = styled("h1 { color: teal }\n\nh2 { colr: teal }")
    for _ in range(2):
        (problem,) = press(draft).problems
        place = problem.position
        assert (place.file.name, place.line, place.column) == ("custom.css", 3, 6)
        assert problem.severity == "warning" and "colr" in problem.message


def test_the_html_holds_the_users_rules_and_not_where_they_are_kept(styled, tmp_path):
    html = press(styled("h1::after { content: '</style><script>' }")).html
    assert "h1::after" in html and "</style><script>" not in html
    assert "source:" not in html and tmp_path.name not in html


LAUGHS = "".join(f"--v{n + 1}: var(--v{n}) var(--v{n}) var(--v{n});" for n in range(30))


@pytest.mark.parametrize(
    "css",
    [
        f":root {{ --v0: a; {LAUGHS} }} h1 {{ font-family: var(--v30) }}",
        "main { display: grid; grid-template-columns: repeat(9999999, 1px) }",
        "h1 { font-size: 9000pt !important }",
    ],
    ids=["variables", "grid", "type"],
)
def test_a_runaway_stylesheet_is_a_clear_error(styled, css, tmp_path):
    styled(css)
    settings = Settings(tmp_path / "output", jobs=1)
    drafted = draft_sources([str(tmp_path / "notes.yaml")], settings)
    with (
        Workers(1, partial(tasks.set_seconds, (limits.__name__, 0.5))) as workers,
        pytest.raises(KitbagError, match=r"was stopped|cannot be made to fit"),
    ):
        publish(drafted, settings, workers, Progress())


def test_writing_lines_of_no_height_do_not_multiply(styled):
    html = press(styled(".line { min-height: 0; padding: 0; border: 0 }")).html
    assert html.count('class="line"') < 300


def test_a_crash_is_the_designs_fault_only_if_there_is_one(styled):
    def crash(draft):
        with limits.blaming_the_design(draft):
            raise ZeroDivisionError

    draft = styled("")
    with pytest.raises(KitbagError, match="could not be laid out"):
        crash(draft)
    with pytest.raises(ZeroDivisionError):
        crash(replace(draft, designs=()))


def test_hidden_text_is_not_lost_but_text_that_the_typesetter_drops_is(styled):
    words = "Bring pencils. " * 80
    assert press(styled("h1 { display: none }", words)).pages == 1
    with pytest.raises(KitbagError, match="cannot be made to fit"):
        press(styled("p { max-lines: 1; continue: discard }", words))


def test_a_fault_in_cutting_cannot_pass_unseen(styled, monkeypatch):
    monkeypatch.setattr(slicing._Excerpt, "_text", lambda self, text: "")
    with pytest.raises(KitbagError, match=r"lost \d+ letters"):
        press(styled("", "Bring pencils. " * 900))
