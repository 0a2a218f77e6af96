"""A long paper is laid out a run of sheets at a time, and comes out as if it were not."""

import gc
import io
from math import inf

import pikepdf
import pytest
from PIL import Image
from weasyprint.formatting_structure.boxes import PageBox

from generator.pdf import press
from generator.pdf.typesetter import Typesetter
from generator.pipeline.drafting import draft_sources
from generator.pipeline.settings import Settings
from tests.pdfs import pictures_of, text_of
from tests.printing.conftest import deck
from tests.printing.test_accessible import bookmarks, spoken

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
DECK = """\
deck: Test
size: 120x170mm
cards:
  - {title: One, text: "F0 {d6} ______", back: B0, picture: {file: a.png, size: 10mm}}
  - {title: Two, text: F1, back: B1, picture: round.svg, count: 2}
  - {title: Three, text: "F2 {skull}", back: B2, picture: square.svg}
  - {title: Four, text: F3, back: B3, picture: a.png}
  - {title: Five, text: "Жук {d6}", back: B4, blocks: [{checklist: [{text: Done, ticked: yes}]}]}
"""


@pytest.fixture
def in_runs_of(printed, monkeypatch):
    def print_it(elements, text, **options):
        monkeypatch.setattr(press, "RUN_ELEMENTS", elements)
        return printed(text, **options)

    return print_it


def fields(pdf):
    """Each widget's page, name, state and place, with the kind of tag that holds it."""
    with pikepdf.open(io.BytesIO(pdf)) as document:
        numbers = list(document.Root.StructTreeRoot.ParentTree.Nums)
        tags = dict(zip(numbers[::2], numbers[1::2], strict=True))
        return [
            (page.index, str(x.T), str(x.get("/AS")), list(x.Rect), str(tags[x.StructParent].P.S))
            for page in document.pages
            for x in page.get("/Annots", ())
            if "/StructParent" in x
        ]


def stored(pdf):
    """The widths of the pictures in it, and the names of its fonts."""
    with pikepdf.open(io.BytesIO(pdf)) as document:
        every = [x for x in document.objects if isinstance(x, pikepdf.Stream | pikepdf.Dictionary)]
        widths = [int(x.Width) for x in every if x.get("/Subtype") == "/Image"]
        return widths, sorted(str(x.FontName) for x in every if "/FontName" in x)


@pytest.mark.parametrize("cards", ["duplex", "shop"])
def test_runs_give_the_paper_that_one_layout_gives(in_runs_of, tmp_path, cards):
    Image.radial_gradient("L").resize((1000, 1000)).save(tmp_path / "a.png")
    (tmp_path / "round.svg").write_text(SVG.format('<circle cx="4" cy="4" r="4"/>'))
    (tmp_path / "square.svg").write_text(SVG.format('<rect width="8" height="8"/>'))
    whole, runs = (in_runs_of(elements, DECK, cards=cards) for elements in (inf, 1))
    assert runs.pages >= 6
    assert (runs.faces, runs.html, runs.problems) == (whole.faces, whole.html, whole.problems)
    for one, other in ((runs.pdf, whole.pdf), (runs.fillable, whole.fillable)):
        assert pictures_of(one, 40) == pictures_of(other, 40)
        for read in (bookmarks, stored):
            assert read(one) == read(other)
    assert spoken(runs.pdf) == spoken(whole.pdf)
    assert stored(runs.pdf)[0] == [1000]
    assert fields(runs.fillable) == fields(whole.fillable)
    first, *_, last = fields(runs.fillable)
    assert (first[0], last[0], last[2]) == (0, runs.pages - 2, "/Yes")


def test_only_one_run_has_boxes_at_a_time(in_runs_of, monkeypatch):
    held, lay_out = [], Typesetter.lay_out

    def counting(self, root, *more):
        result = lay_out(self, root, *more)
        if root.find("body/div[@class='sheet']") is not None:
            gc.unfreeze()
            held.append(sum(type(each) is PageBox for each in gc.get_objects()))
        return result

    gc.collect()
    monkeypatch.setattr(Typesetter, "lay_out", counting)
    assert in_runs_of(1, deck(cards=4, bare=()), cards="shop").pages == 8
    assert len(held) == 4 and max(held) == held[0]


def test_a_late_overflow_loses_and_repeats_nothing(in_runs_of):
    words = [f"word{number}x" for number in range(1500)]
    pages = "".join(f"- {{title: P, blocks: [{text}]}}\n" for text in ("alpha", " ".join(words)))
    result = in_runs_of(1, f"sheet: S\npages:\n{pages}")
    assert result.pages > 2
    found = [word for word in text_of(result.pdf).split() if word.startswith(("word", "alpha"))]
    assert found == ["alpha", *words]


def test_an_ordinary_stylesheet_changes_none_of_this(tmp_path):
    (tmp_path / "templates/css").mkdir(parents=True)
    (tmp_path / "templates/css/custom.css").write_text(".card h1 { color: teal }")
    (tmp_path / "deck.yaml").write_text(deck(cards=2, bare=(0, 1)) + "back: Same\n")
    (job,) = draft_sources([str(tmp_path / "deck.yaml")], Settings()).jobs
    assert job.draft.designs and press.sheets_stand_alone(job.draft)
    assert len({face.look for face in press.press(job.draft).faces}) == 3


def test_a_stylesheet_can_count_the_cards(in_runs_of, tmp_path):
    (tmp_path / "templates/css").mkdir(parents=True)
    (tmp_path / "templates/css/custom.css").write_text(
        "body { counter-reset: card } .card { counter-increment: card }"
        '.card main::after { content: "No" counter(card) }'
    )
    result = in_runs_of(1, deck(cards=3, bare=(0, 1, 2)), cards="shop")
    assert [word for word in text_of(result.pdf).split() if "No" in word] == ["No1", "No2", "No3"]
    assert not any(face.look for face in result.faces)
