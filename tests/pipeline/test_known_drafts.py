"""An edit drafts only the papers that it touches, and the others are what drafting would give."""

import random
import shutil
from pathlib import Path

import pytest

import generator
from generator.authoring import changes
from generator.entries import texts_in
from generator.html.draft import Drafter
from generator.pipeline.drafting import draft_sources
from generator.pipeline.known_drafts import KNOWN_DRAFTS, KnownDrafts
from generator.pipeline.settings import Settings
from tests.conftest import contents
from tests.places import ROOT

PATH = "path: Tides\nmissions:\n  - {title: Ebb, objective: Wait., gm: {truth: %s}}\n"


@pytest.fixture
def drafted(monkeypatch):
    """The names of the papers that have been drafted."""
    names, draft = [], Drafter.draft
    monkeypatch.setattr(Drafter, "draft", lambda self, x: names.append(x.name) or draft(self, x))
    return names


def as_tuples(value):
    if isinstance(value, dict):
        return {key: as_tuples(each) for key, each in value.items()}
    return tuple(map(as_tuples, value)) if isinstance(value, list) else value


@pytest.mark.parametrize("seed", range(3))
def test_after_any_edit_what_is_known_is_what_drafting_gives(workdir, drafted, seed):
    game = shutil.copytree(ROOT / "tests/games/latarnia", workdir / "game")
    files = [each for each in sorted(game.glob("*.yaml")) if each.name != "labels.yaml"]
    choose, known, spared = random.Random(seed).choice, KnownDrafts(), 0
    draft_sources(["game"], Settings(), known=known)
    for _ in range(8):
        before = (file := choose(files)).read_text("utf-8")
        text, keys, is_key = choose([*texts_in(as_tuples(changes.spelt_out(before)), ())])
        after = str(int(text) + 1) if text.isdigit() else f"{text} x"
        change = changes.rename_key if is_key else changes.set_value
        file.write_text(change(before, keys, after), "utf-8")
        fresh = draft_sources(["game"], Settings()).jobs
        if not fresh:
            file.write_text(before, "utf-8")
            continue
        drafted.clear()
        kept = draft_sources(["game"], Settings(), known=known).jobs
        assert [job.summary for job in kept] == [job.summary for job in fresh], (file, keys)
        spared += len(fresh) - len(drafted)
    assert spared


def test_an_edited_mission_drafts_only_its_path_and_equals_a_forced_build(tiny_game, drafted):
    (tiny_game / "tides.yaml").write_text(PATH % "Salt.")
    generator.build("tiny", jobs=1)
    (tiny_game / "tides.yaml").write_text(PATH % "Pepper.")
    drafted.clear()
    generator.build("tiny", jobs=1)
    assert "missions-tides" in drafted
    assert not {"notes", "plot", "briefings-tides"} & set(drafted)
    generator.build("tiny", out="forced", jobs=1, force=True)
    assert contents(Path("output")) == contents(Path("forced"))


@pytest.mark.parametrize("damage", [b"", b"[1]", b'{"tiny/players/notes": {"inputs": 1}}'])
def test_a_damaged_record_only_costs_drafting(tiny_game, drafted, damage):
    generator.build("tiny", jobs=1)
    Path("output", KNOWN_DRAFTS).write_bytes(damage)
    (tiny_game / "plot.yaml").write_text("sheet: Plot\naudience: gm\nblocks: {text: The cook.}\n")
    drafted.clear()
    assert generator.build("tiny", jobs=1).printed == 1
    assert {"notes", "plot"} <= set(drafted)
