"""A spreadsheet dropped on a deck, and where its columns go."""

import random

import pytest

from generator.authoring.columns import PLACES, columns_of, send_column, use_spreadsheet
from generator.model.secrets import public
from generator.problems import KitbagError
from generator.sources import load
from tests.conftest import contents

CSV = b"""\
Name,Cost,Wirkung,Qty,Twist,GM notes,#id
Oar,2,Rows.,3,Rotten,Hollow,1
Net,5,Wet.,1,Torn,,2
"""


@pytest.fixture
def send(desk):
    use_spreadsheet(desk, "d.yaml", "wares.csv", CSV, desk.put("d.yaml", "deck: D\n"))
    return lambda heading, place: send_column(
        desk, "d.yaml", heading, place, desk.version("d.yaml")
    )


def places(desk):
    return {each.heading: each.place for each in columns_of(desk, "d.yaml")}


def deck_of(desk):
    return desk.load().kits[0].game.decks[0]


def test_columns_are_listed_as_the_loader_takes_them(desk, send):
    assert list(places(desk).values()) == ["title", "fact", "fact", "count", "fact", "gm", "hidden"]
    assert columns_of(desk, "d.yaml")[0].samples == ("Oar", "Net")
    with pytest.raises(KitbagError, match="marked with #"):
        send("#id", "foot")


def test_a_column_goes_where_it_is_sent(desk, send):
    for heading, place in {
        "Wirkung": "text",
        "Twist": "gm",
        "Cost": "top_right",
        "Qty": "stats",
    }.items():
        send(heading, place)
    deck = deck_of(desk)
    oar = deck.cards[0]
    assert (oar.title, oar.text, oar.count, oar.facts) == (
        "Oar",
        "Rows.",
        1,
        {"Cost": "2", "Qty": "3"},
    )
    assert oar.gm.facts == {"Twist": "Rotten", "GM notes": "Hollow"}
    assert (deck.layout.top_right, deck.layout.stats) == ("Cost", ("Qty",))
    assert "Rotten" not in repr(public(desk.load().kits[0].game))
    assert contents(desk.root)["wares.csv"] == CSV


def test_sending_a_column_back_leaves_no_trace(desk, send):
    before = desk.text("d.yaml")
    for place in "stats", "hidden", "gm", "fact":
        send("Cost", place)
    assert desk.text("d.yaml").strip() == before.strip()


def test_any_run_of_choices_moves_only_that_column_and_the_one_that_it_ousts(desk, send):
    rng = random.Random(1)
    for _ in range(60):
        before = places(desk)
        heading = rng.choice(list(before)[:-1])
        place = rng.choice([each for each in PLACES if each not in ("picture", "count")])
        send(heading, place)
        is_shared = place in ("fact", "stats", "gm", "hidden")
        ousted = {name: "fact" for name, old in before.items() if old == place and not is_shared}
        assert places(desk) == before | ousted | {heading: place}
        assert [x.message for x in load([desk.root]).problems if x.severity == "error"] == []


@pytest.mark.parametrize(
    ("dropped", "place", "left"),
    [
        ("wares.csv", "fact", ["wares-2.csv"]),
        ("other.csv", "gm", ["other.csv"]),
        ("other.csv", "fact", ["other.csv", "wares.csv"]),
    ],
)
def test_the_spreadsheet_before_does_not_go_on_to_print_alone(desk, send, dropped, place, left):
    send("Twist", place)
    before = contents(desk.root)
    use_spreadsheet(desk, "d.yaml", dropped, CSV.replace(b"Oar", b"Sail"), desk.version("d.yaml"))
    assert [each.name for each in desk.files()] == ["d.yaml", *left]
    assert places(desk)["Twist"] == place
    desk.undo("d.yaml")
    assert contents(desk.root) == before


def test_a_starter_forgets_the_facts_that_the_spreadsheet_lacks(desk):
    name = desk.create("deck", "Loot")
    before = contents(desk.root)
    use_spreadsheet(desk, name, "wares.csv", CSV, desk.version(name))
    deck = deck_of(desk)
    assert [card.title for card in deck.cards] == ["Oar", "Net"]
    assert [name for name, _ in deck.layout.placed()] == ["Cost"]
    desk.undo()
    assert contents(desk.root) == before


@pytest.mark.parametrize(
    ("deck", "message"),
    [
        ("cards: wares.csv\ncolumns: {Twists: gm}", "no column called 'Twists'"),
        ("cards: [Oar]\ncolumns: {Twist: gm}", "no column called 'Twist'"),
        ("cards: wares.csv\ncolumns: {Twist: secret}", "not 'secret'"),
        ("cards: wares.csv\ncolumns: {Twist: text, Cost: text}", "'Twist' is the text already"),
    ],
)
def test_a_mistake_in_columns_stops_the_build(desk, deck, message):
    desk.put("wares.csv", CSV)
    desk.put("d.yaml", f"deck: D\n{deck}\n")
    (error,) = (each for each in load([desk.root]).problems if each.severity == "error")
    assert message in error.message
