"""A press that costs nothing, for the tests of what happens around it."""

from pathlib import Path

import pytest

from generator.documents import Draft
from generator.options import PrintOptions
from generator.pipeline import publish
from generator.pipeline.drafting import Drafted
from generator.pipeline.known_drafts import Task
from generator.pipeline.output.ledger import Facts, Listing, origin_text
from generator.pipeline.printing.render import Rendered
from generator.pipeline.printing.workers import Workers
from generator.pipeline.results import Progress
from generator.pipeline.settings import Settings
from generator.problems import KitbagError, Problem


class Shop:
    """Publishes papers whose PDF is their text. A text can ask for an error, warning or note."""

    def __init__(self, folder: Path):
        self.folder = folder
        self.out = folder / "output"
        self.printed = []

    def job(self, name, text="text", source="a.yaml", sources=(), fonts=(), **listed):
        origin = self.folder / source
        origin.parent.mkdir(parents=True, exist_ok=True)
        origin.touch()
        listing = {
            "game": "game",
            "game_title": "Game",
            "audience": "players",
            "name": name,
            "kind": "sheet",
            "title": name.title(),
            "copies": "",
            "origin": origin_text(origin, self.out),
            "rank": 1,
            "house_rules": False,
        }
        draft = Draft(name, "en", text, "", fonts, PrintOptions(), None, sources)
        return Task.of(Listing(**listing | listed), draft)

    def publish(self, *jobs, roots=("a.yaml",), **settings):
        self.printed.clear()
        roots = [self.folder / root for root in roots]
        asked = Settings(self.out, **settings)
        return publish.publish(Drafted(list(jobs)), asked, Workers(1), Progress(), roots).result()

    def render(self, job):
        paper, text = job.listing, job.draft.body
        self.printed.append(paper.name)
        if text == "error":
            raise KitbagError(Problem(f"{paper.name} cannot be printed"))
        place = job.draft.sources[-1] if job.draft.sources else None
        problems = (Problem("too long", place, "Cut it.", text),) * (text in ("note", "warning"))
        files = dict.fromkeys([paper.pdf, paper.html, paper.thumbnail], text.encode())
        if "form" in text:
            files[paper.fillable] = text.encode()
        if "picture" in text:
            files[f"{paper.game}/{paper.audience}/png/{paper.name}.png"] = text.encode()
        return Rendered(files, Facts(1, None, 0, False, "letter", "duplex"), problems)


@pytest.fixture
def shop(tmp_path, monkeypatch):
    shop = Shop(tmp_path)
    monkeypatch.setattr(publish, "render", shop.render)
    return shop
