"""How headings and rows are taken, which is alike in every kind of spreadsheet."""

import json

import pytest

from generator.labels import languages, translation
from generator.model.secrets import public
from generator.sources import load


def read(desk, text, name="deck.csv", severities=("note",)):
    loaded = load([desk.write(name, text.encode())])
    assert {problem.severity for problem in loaded.problems} <= set(severities), loaded.problems
    return loaded.kits[0].decks[0].cards, loaded.problems


def test_usual_headings_and_one_note(desk):
    desk.write("img/oar.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    (card,), (note,) = read(
        desk,
        "#id,Card Name,Cost,Effect,Description,@count,Image,_todo,Spare,GM notes\n"
        "7,Oar,2,Row.,It is long.,x3,oar.svg,redo,,Cursed\n",
    )
    assert (card.title, card.text, card.count) == ("Oar", "It is long.", 3)
    assert (card.picture.file, card.facts) == ("img/oar.svg", {"Cost": "2", "Effect": "Row."})
    assert card.gm.facts == {"GM notes": "Cursed"}
    assert note.message == (
        "'Card Name' is the title; 'Description' is the text; 'count' is the count; "
        "'Image' is the picture; skipped: #id, _todo; facts: Cost, Effect; empty: Spare; "
        "for the GM alone: GM notes"
    )


@pytest.mark.parametrize(
    ("text", "title", "facts"),
    [
        ("Name,Title\nAna,Captain", "Captain", {"Name": "Ana"}),
        ("Name,Art,Count\nOar,Jane Doe,1d6", "Oar", {"Art": "Jane Doe", "Count": "1d6"}),
        ("Name,Picture,Qty\nOar,A boat,a few", "Oar", {"Picture": "A boat", "Qty": "a few"}),
        ("No,Beast,HP\n1,Rat,3", "Rat", {"No": "1", "HP": "3"}),
        ("Beast;HP\nRat;3,5", "Rat", {"HP": "3,5"}),
        ("Beast,Kind\nRat,Effect\nOwl,Bird", "Rat", {"Kind": "Effect"}),
        ("My beasts\n\nBeast,HP,AC\nRat,3,9", "Rat", {"HP": "3", "AC": "9"}),
        ("Secrets of the Marsh,,\nName,HP,AC\nRat,3,9", "Rat", {"HP": "3", "AC": "9"}),
        (",Secrets of the Marsh,\nName,HP,AC\nRat,3,9", "Rat", {"HP": "3", "AC": "9"}),
        ("Set,Name,Type\n,Pit,Secret\nA,Owl,Bird", "Pit", {"Type": "Secret"}),
        ("Name,Weight,Qty\n,kg,pcs\nOar,2,1", "Oar", {"Weight kg": "2"}),
        ("Spell,Description\nFog,It hides.", "Fog", {}),
        ("Artist,text\nAna,It hides.", "", {"Artist": "Ana"}),
        ("sep=;\nName;Cost, each\nOar;2", "Oar", {"Cost, each": "2"}),
        ("Name,,Cost,cost\nOar,a,1,2", "Oar", {"Column B": "a", "Cost": "1", "cost 2": "2"}),
        ("Name,Cost,\nOar,1,wet", "Oar", {"Cost": "1", "Column C": "wet"}),
        ("Name,Stats,\n,Hit,Dodge\nRat,1,2", "Rat", {"Stats Hit": "1", "Stats Dodge": "2"}),
        (
            "Name,Secretary,DMG,Admin\nRat,a,b,c",
            "Rat",
            {"Secretary": "a", "DMG": "b", "Admin": "c"},
        ),
    ],
)
def test_what_is_the_title_and_what_is_a_fact(desk, text, title, facts):
    card = read(desk, text)[0][0]
    assert (card.title, list(card.facts.items())) == (title, list(facts.items()))
    assert (card.count, card.gm) == (1, None)


SECRET_HEADINGS = [
    *("GM", "gm_notes", "GMNotes", "gmnotes", "DM's", "DM’s notes", "DMs only", "Secrets"),
    *("Notes (G.M.)", "spoiler2", "secretText", "Game Master", "@gm", "Secret name", "GM-Text"),
    *(translation(code)[key] for code in languages() for key in ("gm_short", "gm_only", "gm_note")),
    *("SL-Notizen", "notes_mj", "Notes (MJ)", "Spielleiter", "Maître du jeu", "Mistrz Gry"),
    *("Geheimnis", "Secreto", "Segreti", "Segredo", "Tajne"),
]


@pytest.mark.parametrize(
    "text",
    [
        *(f"Name,{heading}\nRat,TRAITOR" for heading in SECRET_HEADINGS),
        "Secret,Beast\nTRAITOR,Rat",
        "Name,GM notes,\nRat,a,TRAITOR",
        "Name,Cost,,GM notes\nRat,1,TRAITOR,a",
        "Name,Notes,GM,Notes\nRat,a,b,TRAITOR",
        ",,GM only,\nName,Cost,Description,Motive\nRat,1,TRAITOR,TRAITOR",
        "Players,,GM only,\nBeast,HP,Motive,Fear\nRat,1,TRAITOR,TRAITOR",
        "GM only,,Public\nText,Motive,Name\nTRAITOR,TRAITOR,Rat",
        "SL,,Spieler\nText,Motiv,Name\nTRAITOR,TRAITOR,Rat",
        "Name,Cost,Notes\n,,(nur SL)\nRat,1,TRAITOR",
        "Name,Cost,GM,\n,,Motive,Description\nRat,1,TRAITOR,TRAITOR",
        "Name,Notes,\n,Public,GM\nRat,a,TRAITOR",
        "Name,Cost,Notes\n,,(GM only)\nRat,1,TRAITOR",
        "Name,Cost,GM\nRat,1,a\nName,GM,Cost\nOwl,TRAITOR,2",
        "Name,Notes\nRat,a\n,GM only\nName,Notes\nOwl,TRAITOR",
        "Beast,HP,GM\nRat,1,a\nBeast,HP,GM\nOwl,2,TRAITOR",
    ],
)
def test_a_secret_column_is_the_gms_alone(desk, text):
    cards, _ = read(desk, text)
    assert {card.title for card in cards} - {""} <= {"Rat", "Owl"}
    assert "TRAITOR" in repr(cards) and "TRAITOR" not in repr(public(cards))


def test_milligrams_and_a_card_called_mg_are_no_secrets(desk):
    cards, _ = read(desk, "Weapon,Dose (mg),Slot\nMG,,\nDart,5,DJ\n")
    assert [(card.title, card.facts, card.gm) for card in cards] == [
        ("MG", {}, None),
        ("Dart", {"Dose (mg)": "5", "Slot": "DJ"}, None),
    ]


@pytest.mark.parametrize(
    "value",
    [
        {"gm": {"text": "TRAITOR"}},
        {"lore": {"dmNotes": ["a", "TRAITOR"]}},
        {"moves": [{"name": "Bite", "secret": "TRAITOR"}]},
        {"notes": [{"text": "a"}, {"text": "TRAITOR", "secret": True}]},
        {"notes": [{"for": "GM", "text": "TRAITOR"}]},
    ],
)
def test_a_secret_key_at_any_depth_is_the_gms_alone(desk, value):
    cards, _ = read(desk, json.dumps([{"name": "Rat", **value}]), "deck.json")
    assert "TRAITOR" in repr(cards) and "TRAITOR" not in repr(public(cards))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Name,Secret\nRat,yes\nOwl,no", "marks are still printed for players"),
        ("Name,HP\nRat,1\nGM ONLY,\nOwl,2", "below 'GM ONLY' are still printed for players"),
        ("GM only\nName,HP\nRat,1", "below 'GM only' are still printed for players"),
        ("Rat,3\nOwl,4", "looks like a card"),
        ("Name,Qty\nRat,2\nOwl,lots", "'lots' is not a number of copies"),
        ("Name,Image\nRat,rat.png\nOwl,owl.png", "there is no picture 'rat.png'"),
        ("Name,Image\nRat,https://example.com/rat.png", "never uses the network"),
        ("Name,Cost\nRat,#NAME?", "shows the error #NAME?"),
    ],
)
def test_warnings(desk, text, words):
    _, problems = read(desk, text, severities=("note", "warning"))
    (warning,) = (problem for problem in problems if problem.severity == "warning")
    assert words in warning.message


def test_a_stray_comma_cannot_move_a_secret_into_the_open(desk):
    problems = load([desk.write("deck.csv", "Name,GM,Cost\nRat,Sly, and a traitor,2")]).problems
    assert [p.message for p in problems if p.severity == "error"] == [
        "'2' is in a column with no heading"
    ]


@pytest.mark.parametrize(
    ("last_rows", "titles"),
    [
        ("Grand Total,,5", []),
        ("TOTAL:,9,4", []),
        (",9,5", []),
        (",Total,5", []),
        ("Total cards,,5", []),
        ("Subtotal,,5\nNet,1,1\nSubtotal,,1\nTotal,,6", ["Net"]),
        ("Total Recall,1,5", ["Total Recall"]),
        ("Sum,1,2", ["Sum"]),
        ("Total,,", ["Total"]),
    ],
)
def test_totals_are_not_cards(desk, last_rows, titles):
    cards, _ = read(desk, f"Name,Cost,Qty\nOar,4,3\nRope,5,2\n{last_rows}")
    assert [card.title for card in cards] == ["Oar", "Rope", *titles]


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("title,Kind,Use\nName,Effect,Back\nOar,Name,Secret", ["Name", "Oar"]),
        ("Beast,Kind,Use\nRat,Bite,Hide\nOwl,Effect,Secret", ["Rat", "Owl"]),
        ("Name,Text\nOar,Row\nSecret,\nNet,Name", ["Oar", "Secret", "Net"]),
    ],
)
def test_a_card_with_a_headings_word_is_still_a_card(desk, text, titles):
    assert [card.title for card in read(desk, text)[0]] == titles


def test_lists_and_objects_in_json(desk):
    records = [
        {"name": "Rat", "tags": ["small", "wet"], "stats": {"hp": 3.0, "_raw": 1}, "lair": None},
        {"name": "Owl", "moves": [{"move": "Peck", "harm": 1}, {"move": "Fly"}], "code": "3.0"},
    ]
    (rat, owl), _ = read(desk, json.dumps(records, indent=2), "beasts.json")
    assert (rat.title, rat.facts) == ("Rat", {"tags": "small, wet", "stats hp": "3"})
    assert owl.facts == {"moves": "move: Peck, harm: 1  \nmove: Fly", "code": "3.0"}


def test_a_die_column_makes_a_random_table(desk):
    text = "d20,Weather,Secret cause\n03-Jan,Fog,a] TRAITOR\nApr-11,Rain,\n12+,,b"
    (sheet,) = load([desk.write("sea_weather.csv", text)]).kits[0].sheets
    table = sheet.blocks[0].table
    assert (sheet.name, [c.name for c in table.columns]) == (
        "Sea weather",
        ["d20", "Weather", "GM"],
    )
    assert [row[:2] for row in table.rows] == [("1-3", "Fog"), ("4-11", "Rain"), ("12+", "–")]
    assert "TRAITOR" in repr(sheet) and "TRAITOR" not in repr(public(sheet))


def test_a_csv_with_a_die_and_a_text_is_still_a_deck(desk):
    (card,), _ = read(desk, "d6,text\n1-6,Fog")
    assert (card.title, card.text, card.facts) == ("", "Fog", {"d6": "1-6"})


WARES = "Name,Cost,Spare,GM notes\nOar,2,,Cursed\nNet,3,,\n"


def errors(*sources):
    return [(p.message, p.hint) for p in load(sources).problems if p.severity != "note"]


@pytest.mark.parametrize("folder", ["shop", "harbour"])
@pytest.mark.parametrize("name", ["a.csv", "z.json"])
def test_a_decks_spreadsheet_is_not_also_built_alone(desk, folder, name):
    records = '[{"name": "Oar"}, {"name": "Net"}]'
    desk.write(f"{folder}/data/{name}", WARES if name == "a.csv" else records)
    desk.write(f"{folder}/market.yaml", f"deck: Market\ncards: data/{name}")
    assert errors(folder) == []
    decks = [d for d in load([folder]).kits[0].decks if d.cards and d.cards[0].title == "Oar"]
    assert [(deck.name, len(deck.cards)) for deck in decks] == [("Market", 2)]


def test_naming_a_games_spreadsheet_builds_the_deck_that_uses_it(desk):
    desk.write("harbour/wares.yaml", "deck: Wares\nsize: tarot\ncards: wares.csv")
    (kit,) = load([desk.write("harbour/wares.csv", WARES)]).kits
    assert [(deck.name, deck.size) for deck in kit.decks] == [("Wares", "tarot")]


@pytest.mark.parametrize(("written", "title"), [("One", "One"), ("[keys.csv]", "keys.csv")])
def test_a_card_alone_is_still_a_card(desk, written, title):
    (card,) = desk.read(f"deck: Mine\ncards: {written}").decks[0].cards
    assert card.title == title


def test_hidden_facts(desk):
    desk.write("wares.csv", WARES)
    file = desk.write("deck.yaml", "deck: Mine\ncards: wares.csv\nhide: [cost, Spare, GM notes]")
    assert errors(file) == []
    cards = load([file]).kits[0].decks[0].without_hidden_facts().cards
    assert [(card.title, card.facts, card.gm) for card in cards] == [
        ("Oar", {}, None),
        ("Net", {}, None),
    ]


@pytest.mark.parametrize(
    ("keys", "message", "hint"),
    [
        ("cards: wares.csv\nhide: Cots", "has a fact called 'Cots'", "Did you mean 'Cost'?"),
        ("cards: ware.csv\nhide: Cost", "no spreadsheet 'ware.csv'", "Did you mean 'wares.csv'?"),
        ("cards: ../wares.csv", "outside this source's folder", "Put the spreadsheet beside"),
        ("cards: wares.csv\nworksheet: A", "wares.csv has no worksheets", "Remove `worksheet`."),
        ("cards: One\nworksheet: A", "needs a workbook", "Name one"),
    ],
)
def test_mistakes_in_naming_a_spreadsheet(desk, keys, message, hint):
    desk.write("wares.csv", WARES)
    desk.write("shop/wares.csv", WARES)
    (found,) = errors(desk.write("shop/deck.yaml", f"deck: Mine\n{keys}"))
    assert message in found[0] and hint in found[1]


def test_house_rules_change_a_spreadsheets_list_by_name(desk):
    desk.write("harbour/wares.csv", WARES)
    desk.write("harbour/more.yaml", "lists: {Wares: wares.csv}")
    rules = "extends: harbour\nlists:\n  Wares: [{name: net, facts: {Cost: 9}}]"
    file = desk.write("rules.yaml", rules)
    assert errors(file) == []
    game = load([file]).kits[0].game
    costs = [(card.title, card.facts["Cost"]) for card in game.lists["Wares"]]
    assert costs == [("Oar", "2"), ("Net", "9")]
    assert "Wares" not in [deck.name for deck in game.decks]
