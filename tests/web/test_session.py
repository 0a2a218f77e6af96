"""What is drawn, and in what order. The tests share a session, and each leaves it up to date."""

import os
import shutil
from dataclasses import replace

import pytest

from generator.pipeline.settings import Settings
from generator.web.session import Session
from tests.web.conftest import until


def write_sheet(file, text="Words.", more=""):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"{more}sheet: {file.stem}\nblocks:\n  - text: {text}\n")


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    game = tmp_path_factory.mktemp("session") / "tiny"
    for name in "abc":
        write_sheet(game / f"{name}.yaml")
        os.utime(game / f"{name}.yaml", (1000, 2000 if name == "b" else 1000))
    (game / "game.yaml").write_text("title: Tiny\ntimers: {sizes: []}\n")
    os.utime(game / "game.yaml", (1000, 1000))
    return game


@pytest.fixture(scope="module")
def running(game, printing):
    with Session([str(game)], Settings(jobs=1), lambda problems: None) as session:
        yield session


@pytest.fixture
def session(running):
    settled(running)
    yield running
    running.switch(Settings().options)
    assert not settled(running).problems


def settled(session):
    until(lambda: not session.state.busy)
    return session.state


def drawn(session):
    return {paper["name"]: paper for paper in session.state.gallery.papers}


def test_the_newest_file_is_first_and_bundled_games_are_last(workdir, printing):
    ages = {"lone": 1000, "old": 2000, "new": 3000}
    for name, age in ages.items():
        write_sheet(workdir / f"{name}.yaml", more="game: carry\n" * (name == "old"))
        os.utime(workdir / f"{name}.yaml", (age, age))
    printing.hold("old-letter")
    with Session(["carry", *(f"{name}.yaml" for name in ages)], Settings(jobs=1), print) as session:
        until(lambda: drawn(session))
        state = session.state
    assert state.busy
    assert [(each["name"], each["file"]) for each in state.gallery.papers] == [("new", "new.yaml")]
    sections = [each["section"] for each in state.gallery.undrawn]
    assert sections[:2] == ["old.yaml", "lone.yaml"]
    assert set(sections[2:]) == {None}


def test_a_save_redraws_only_its_paper_and_moves_nothing(session, game, printing):
    before, count = drawn(session), len(printing.started)
    assert list(before) == ["b", "a", "c"]
    write_sheet(game / "c.yaml", "Other words.")
    until(lambda: drawn(session)["c"]["pdf"] != before["c"]["pdf"])
    settled(session)
    assert list(drawn(session)) == ["b", "a", "c"]
    assert printing.started[count:] == ["c-letter"]


def test_a_switch_abandons_a_paper_that_would_never_end(session, printing):
    letter = session.options
    printing.hold("b-a4")
    session.switch(replace(letter, paper="a4"))
    assert session.state.busy
    until(lambda: "b-a4" in printing.started)
    session.switch(replace(letter, ink_saver=True))
    settled(session)
    assert all(paper["options"]["ink_saver"] for paper in drawn(session).values())
    assert not {"a-a4", "c-a4"} & set(printing.started)
    printing.release("b-a4")

    count = len(printing.started)
    session.switch(letter)
    settled(session)
    assert printing.started[count:] == []


def test_an_awaited_paper_takes_the_worker_and_then_what_is_in_view_goes_first(session, printing):
    count = len(printing.started)
    printing.hold("b-a4")
    session.switch(replace(session.options, paper="a4"))
    until(lambda: printing.started[count:])
    session.look_at(["tiny/players/a"])
    session.hurry("tiny/players/c")
    until(lambda: drawn(session)["c"]["options"]["paper"] == "a4")
    printing.release("b-a4")
    settled(session)
    assert printing.started[count:] == ["b-a4", "c-a4", "a-a4", "b-a4"]
    session.look_at([])


def test_the_last_good_pages_stay_and_still_follow_the_switches(session, game):
    file, before = game / "a.yaml", drawn(session)["a"]["pdf"]
    good = file.read_text()
    file.write_text("sheet: a\nblokcs: []\n")
    (problem,) = until(lambda: [p for p in session.state.problems if "blokcs" in p.message])
    assert (problem.position.file, problem.position.line) == (file, 2)
    assert drawn(session)["a"]["pdf"] == before
    session.switch(replace(session.options, ink_saver=True))
    assert problem in settled(session).problems
    assert drawn(session)["a"]["options"]["ink_saver"]
    file.write_text(good)


@pytest.mark.parametrize("folder", ["Vol. 2", "__drafts/v1.0"])
def test_a_folder_of_any_name_is_watched_as_it_comes_moves_and_goes(session, game, folder):
    write_sheet(game / folder / "d.yaml")
    until(lambda: "d" in drawn(session))
    assert next(iter(drawn(session))) == "d"

    moved = (game / folder).rename(game / "Vol. 3")
    until(lambda: "Vol. 3" in drawn(session).get("d", {}).get("file", ""))
    before = drawn(session)["d"]["pdf"]
    write_sheet(moved / "d.yaml", "More.")
    until(lambda: drawn(session)["d"]["pdf"] != before)

    shutil.rmtree(moved)
    until(lambda: "d" not in drawn(session))


def test_a_kept_papers_note_follows_its_line(session, game, printing):
    file = game / "long.yaml"
    deck = f"deck: Long\nsize: mini\ncards:\n  - title: Saga\n    text: {'Many words. ' * 90}\n"
    file.write_text(deck)
    (note,) = until(lambda: session.state.problems)
    count = len(printing.started)
    file.write_text(f"\n\n{deck}")
    until(lambda: [p for p in session.state.problems if p.position.line == note.position.line + 2])
    assert printing.started[count:] == []

    # One paper's error leaves the others to be drawn.
    before = drawn(session)
    file.write_text(f"{deck}overflow: error\n")
    until(lambda: [paper for paper in drawn(session).values() if paper["failed"]])
    write_sheet(game / "c.yaml", "Still drawn.")
    until(lambda: drawn(session)["c"]["pdf"] != before["c"]["pdf"])
    changed = [
        name for name, paper in drawn(session).items() if paper["pdf"] != before[name]["pdf"]
    ]
    assert changed == ["c"]
    file.unlink()
