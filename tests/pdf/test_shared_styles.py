"""Styles and lines that are kept between layouts give the PDF that WeasyPrint's own would."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from cssselect2 import ElementWrapper
from weasyprint.css import StyleFor
from weasyprint.layout import inline, preferred
from weasyprint.text.line_break import strut

from generator.pdf.press import press
from generator.pdf.private import lines
from generator.pdf.private.styles import Styles
from generator.pipeline.drafting import draft_sources
from generator.pipeline.settings import Settings
from tests.places import SAMPLES

OWN_CSS = """
main { border: 1mm solid #800; --gap: 2mm }
main * { border: inherit; margin-left: var(--gap) }
h1 + p, li:nth-child(2)::before { content: "x"; letter-spacing: .2em }
p { padding-inline-start: 3vw; font-size: 120%; text-decoration: underline }
b { font-size: 1.5rem }
"""


def own_styles(self, root, sheets, targets):
    html = SimpleNamespace(
        etree_element=root, wrapper_element=ElementWrapper.from_html_root(root), base_url=None
    )
    return StyleFor(html, sheets, False, self.fonts, targets)


def fresh_line(*how, is_line_start=True, minimum=False):
    return lines._split(*how, is_line_start, minimum)


def both_ways(drafts, monkeypatch):
    shared = [press(draft) for draft in (*drafts, drafts[0])]
    monkeypatch.setattr(Styles, "of", own_styles)
    monkeypatch.setattr(inline, "strut", strut)
    for module in (inline, preferred):
        monkeypatch.setattr(module, "split_first_line", fresh_line)
    return shared, [press(draft) for draft in (*drafts, drafts[0])]


@pytest.mark.parametrize(
    ("sample", "only"),
    [
        ("quiet-work", ("playbook",)),
        (
            "night-train",
            (
                "mission",
                "handout",
            ),
        ),
    ],
)
def test_samples_print_the_same_bytes(monkeypatch, sample, only):
    drafts = [job.draft for job in draft_sources([str(SAMPLES / sample)], Settings(only=only)).jobs]
    shared, own = both_ways(drafts, monkeypatch)
    assert [each.pdf for each in shared] == [each.pdf for each in own]


def test_a_users_styles_print_the_same_and_warn_every_time(monkeypatch, tmp_path):
    (tmp_path / "templates/css").mkdir(parents=True)
    (tmp_path / "templates/css/custom.css").write_text(OWN_CSS)
    (file := tmp_path / "notes.yaml").write_text(
        "sheet: Notes\nblocks:\n  - text: Bring **pencils**.\n  - steps: [One, Two]\n"
    )
    draft = draft_sources([str(file)], Settings()).jobs[0].draft
    slipped = replace(draft, body=draft.body.replace("<p>", '<p style="colour: red">'))
    shared, own = both_ways([slipped], monkeypatch)
    assert [(x.pdf, x.problems) for x in shared] == [(x.pdf, x.problems) for x in own]
    assert shared[0].problems == shared[-1].problems != ()
