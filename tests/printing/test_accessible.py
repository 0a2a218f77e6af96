"""Tags, reading order and bookmarks."""

import io
import json
import re
import shutil
import subprocess
from collections import defaultdict

import pdfplumber
import pikepdf
import pypdfium2
import pytest

from tests.places import SAMPLES
from tests.printing.conftest import PATH, deck

SHEET = """\
sheet: Guide
pages:
  - {title: One, blocks: [{title: Heading, aside: Aside, text: First}]}
  - {title: Two, blocks: [{text: Second}]}
"""


def spoken(pdf):
    """The text that a screen reader finds by following the tags."""
    texts = defaultdict(str)
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        for number, page in enumerate(document.pages):
            for letter in page.chars:
                texts[number, letter["mcid"]] += letter["text"]

    def walk(tag):
        for kid in tag.get("/K", ()):
            if isinstance(kid, int):
                yield texts[pages[tag.Pg.objgen], kid]
            else:
                yield from walk(kid)

    with pikepdf.open(io.BytesIO(pdf)) as document:
        pages = {page.objgen: number for number, page in enumerate(document.pages)}
        return " ".join(walk(document.Root.StructTreeRoot))


def bookmarks(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [(mark.level, mark.get_title()) for mark in document.get_toc()]


def test_a_card_is_read_front_then_back(printed):
    heard = spoken(printed(deck(cards=3), cards="duplex-short").pdf)
    assert heard.split() == ["F0", "B0", "F1", "F2", "B2"]


def test_headings_lead_and_feet_do_not_interrupt(printed):
    pdf = printed(SHEET).pdf
    heard = re.findall(r"One|Heading|Aside|First|Two|Second|Guide$", spoken(pdf))
    assert heard == ["One", "Heading", "Aside", "First", "Two", "Second", "Guide"]
    # Between the pages stands only the second one's kicker.
    assert re.search(r"First(.*)Two", spoken(pdf))[1].title().count("Guide") == 1
    assert bookmarks(pdf) == [(0, "One"), (1, "Heading"), (0, "Two")]


def test_each_card_has_one_bookmark(printed):
    cards = "deck: Test\nback: B\ncards: [{title: Twice, text: A, count: 2}, {text: No title}]\n"
    assert bookmarks(printed(cards).pdf) == [(0, "Twice"), (0, "No title")]


@pytest.mark.skipif(not shutil.which("verapdf"), reason="veraPDF is not on PATH")
def test_pdf_ua(kitbag, workdir):
    (workdir / "tides.yaml").write_text(PATH)
    rumours, sapper = SAMPLES / "rumours.yaml", SAMPLES / "sapper.yaml"
    calls = {
        "kit": ("build", "harriers", "--only", "rolls", "--only", "escalation"),
        "own": ("build", sapper, rumours, "tides.yaml", "--cards", "duplex-short"),
        "editions": ("build", sapper, rumours, "--large-print", "--ink-saver", "--cards", "shop"),
        "night": ("night", SAMPLES / "thursday.yaml", "--only", "packet"),
    }
    for out, call in calls.items():
        assert kitbag(*call, "--out", out, "--jobs", "1").status == 0
    assert kitbag("calibrate").status == 0
    # A print file is for the printer alone, and has no tags.
    files = sorted({*workdir.rglob("*.pdf")} - {*workdir.rglob("*-print.pdf")})
    assert all(any(word in file.name for file in files) for word in ("fillable", "deck", "packet"))

    command = [shutil.which("verapdf"), "--flavour", "ua1", "--format", "json", *files]
    report = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)["report"]
    failures = {
        job["itemDetails"]["name"]: [
            rule["description"] for rule in job["validationResult"][0]["details"]["ruleSummaries"]
        ]
        for job in report["jobs"]
        if not job["validationResult"][0]["compliant"]
    }
    assert (failures, len(report["jobs"])) == ({}, len(files))
    assert all(bookmarks(file) for file in files)
