import json
import shutil

import pytest

from generator.problems import KitbagError, Position
from generator.resources import FontFile
from tests.conftest import contents


def titles(out):
    return [each["title"] for each in json.loads((out / "manifest.json").read_bytes())["documents"]]


def test_the_manifest_lists_each_paper(shop):
    shop.publish(shop.job("log", "form"), shop.job("map", audience="gm"))
    assert json.loads((shop.out / "manifest.json").read_bytes()) == {
        "format": 1,
        "print_files": [],
        "documents": [
            {
                "game": "game",
                "kind": "sheet",
                "title": "Log",
                "audience": "players",
                "pages": 1,
                "pdf": "game/players/log.pdf",
                "html": "game/players/html/log.html",
                "fillable": "game/players/log-fillable.pdf",
            },
            {
                "game": "game",
                "kind": "sheet",
                "title": "Map",
                "audience": "gm",
                "pages": 1,
                "pdf": "game/gm/map.pdf",
                "html": "game/gm/html/map.html",
                "fillable": None,
            },
        ],
    }
    players = set(contents(shop.out / "game/players"))
    assert players == {"log.pdf", "log-fillable.pdf", "html/log.html"}


def test_only_what_changed_is_printed_unless_forced(shop):
    shop.publish(shop.job("one"), shop.job("two"))
    jobs = shop.job("one"), shop.job("two", "edited")
    result = shop.publish(*jobs)
    assert (shop.printed, result.printed, len(result.documents)) == (["two"], 1, 2)
    shop.publish(*jobs, force=True)
    assert sorted(shop.printed) == ["one", "two"]


def test_the_biggest_paper_goes_first(shop):
    shop.publish(shop.job("small", "<p>"), shop.job("big", "<p>" * 3), shop.job("mid", "<p>" * 2))
    assert shop.printed == ["big", "mid", "small"]


def test_a_font_counts_by_its_bytes_and_not_its_place(shop):
    def job(folder, data):
        font = shop.folder / folder / "Mine.ttf"
        font.parent.mkdir(exist_ok=True)
        font.write_bytes(data)
        return shop.job("one", fonts=(FontFile("Mine", font),))

    shop.publish(job("here", b"1"))
    assert shop.publish(job("there", b"1")).printed == 0
    assert shop.publish(job("there", b"2")).printed == 1
    assert (shop.out / "fonts/Mine.ttf").read_bytes() == b"2"
    shop.publish(shop.job("one"))
    assert not (shop.out / "fonts/Mine.ttf").exists()


def test_different_fonts_of_one_name_get_a_warning(shop):
    fonts = [FontFile("Mine", shop.folder / game / "Mine.ttf") for game in "ab"]
    for font in fonts:
        font.path.parent.mkdir()
        font.path.write_text(font.path.parent.name)
    (problem,) = shop.publish(shop.job("one", fonts=tuple(fonts))).problems
    assert "share a name" in problem.message


def test_a_deleted_file_is_made_again(shop):
    shop.publish(shop.job("one"))
    before = contents(shop.out)
    (shop.out / "game/players/html/one.html").unlink()
    shop.publish(shop.job("one"))
    assert contents(shop.out) == before


def test_a_cached_note_follows_its_line(shop):
    def at(line):
        return (Position(shop.folder / "a.yaml"), Position(shop.folder / "a.yaml", line))

    shop.publish(shop.job("one", "note", sources=at(5)))
    result = shop.publish(shop.job("one", "note", sources=at(9)))
    assert result.printed == 0
    assert [(p.message, p.position.line) for p in result.problems] == [("too long", 9)]


def test_strict_fails_on_a_warning_even_when_cached_but_not_on_a_note(shop):
    assert shop.publish(shop.job("one", "note"), strict=True).problems
    shop.publish(shop.job("one", "warning"))
    with pytest.raises(KitbagError, match="too long"):
        shop.publish(shop.job("one", "warning"), strict=True)


def test_every_paper_that_fails_is_reported_and_nothing_changes(shop):
    shop.publish(shop.job("one"), shop.job("stale"))
    before = contents(shop.out)
    with pytest.raises(KitbagError) as raised:
        shop.publish(shop.job("one", "new"), shop.job("two", "error"), shop.job("three", "error"))
    assert len(raised.value.problems) == 2
    assert contents(shop.out) == before


def test_stale_papers_go_with_all_their_files_but_no_others(shop):
    shop.publish(shop.job("theirs", source="b.yaml"), roots=["b.yaml"])
    shop.publish(shop.job("one"), shop.job("old", "form picture", audience="gm"))
    (shop.out / "game/players/notes.pdf").write_text("mine")
    assert shop.publish(shop.job("one")).removed == 1
    assert titles(shop.out) == ["One", "Theirs"]
    assert not (shop.out / "game/gm").exists()
    assert (shop.out / "game/players/notes.pdf").read_text() == "mine"


def test_a_paper_that_becomes_secret_leaves_the_players_folder(shop):
    shop.publish(shop.job("clue"))
    shop.publish(shop.job("clue", audience="gm"))
    assert not (shop.out / "game/players").exists()


@pytest.mark.parametrize("how", [{"only": ("one",)}, {"roots": ()}])
def test_some_builds_remove_nothing(shop, how):
    shop.publish(shop.job("one"), shop.job("two"))
    shop.publish(shop.job("one", "edited"), **how)
    assert titles(shop.out) == ["One", "Two"]


def test_a_folder_does_not_own_the_games_of_a_kitbag_installed_in_it(shop):
    shop.publish(shop.job("stock", source=".venv/lib/game.yaml"), roots=[".venv/lib"])
    shop.publish(shop.job("one"), roots=["."])
    assert titles(shop.out) == ["One", "Stock"]


def test_the_order_of_builds_leaves_no_trace(shop):
    first, second = shop.job("one"), shop.job("two", source="b.yaml")
    shop.publish(first, second)
    together = contents(shop.out)
    shutil.rmtree(shop.out)
    shop.publish(second, roots=["b.yaml"])
    shop.publish(first)
    assert contents(shop.out) == together


def test_one_source_does_not_replace_anothers_paper_unless_forced(shop):
    shop.publish(shop.job("one"))
    rival = shop.job("one", "different", source="b.yaml")
    with pytest.raises(KitbagError, match=r"would replace .*one\.pdf, which was made from .*a\.y"):
        shop.publish(rival, roots=["b.yaml"])
    shop.publish(rival, roots=["b.yaml"], force=True)
    assert (shop.out / "game/players/one.pdf").read_text() == "different"


def test_a_renamed_source_and_house_rules_do_replace_papers(shop):
    shop.publish(shop.job("one"))
    (shop.folder / "a.yaml").unlink()
    assert shop.publish(shop.job("one", "moved", source="b.yaml"), roots=["b.yaml"]).printed
    ruled = shop.job("one", "ruled", source="c.yaml", house_rules=True)
    assert shop.publish(ruled, roots=["c.yaml"]).printed
    assert shop.publish(shop.job("one", "moved", source="b.yaml"), roots=["b.yaml"]).printed


@pytest.mark.parametrize("game", ["..", "../..", "..\\..", "C:"])
def test_no_name_leads_out_of_the_folder(shop, game):
    with pytest.raises(KitbagError, match="outside the output folder"):
        shop.publish(shop.job("one", game=game))
    assert not list(shop.folder.rglob("one.pdf"))


def test_the_index_keeps_titles_as_text_and_audiences_apart(shop):
    shop.publish(shop.job("one", title="<b>&"), shop.job("two", audience="gm", copies="one each"))
    *_, players, gm = (shop.out / "index.html").read_text("utf-8").split("<section")
    assert "&lt;b&gt;&amp;" in players
    assert "Two" not in players
    assert "One each" in gm
    assert 'src="game/thumbnails/gm-two.webp"' in gm
