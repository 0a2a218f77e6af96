"""Slots, colours and backs, and keeping a card on one card."""

import io
import json
import re
from random import Random

import pikepdf
import pytest
from PIL import Image

import generator
from generator.problems import KitbagError
from tests.pdfs import letters_of, pictures_of, text_of
from tests.places import SAMPLES
from tests.printing.paper import read
from tests.promises.printing import draft_all

SENTENCE = "when you roll against the river and it answers take one more question than before"
WORDS = SENTENCE.split()


def prose(characters, seed=0):
    chance = Random(seed)
    return " ".join(chance.choice(WORDS) for _ in range(characters))[:characters].strip()


def deck(*cards, **keys):
    return json.dumps({"deck": "Test", **keys, "cards": cards})


def drafts(tmp_path, text, **options):
    (tmp_path / "deck.yaml").write_text(text, "utf-8")
    _, drafted = draft_all(tmp_path / "deck.yaml", **options)
    return {each.paper.audience: each.draft.body for each in drafted}


def test_the_market_puts_each_column_where_it_is_wanted(tmp_path):
    result = generator.build(SAMPLES / "market", out=tmp_path, jobs=1, strict=True)
    pdfs = {each.audience: each.pdf for each in result.documents}
    page = read(pdfs["players"].read_bytes())[0]
    card = page.card_at(page.find("Boathook")[0])
    on_it = {word.text: word for word in page.words if card.holds(word)}
    assert on_it["COST"].left > card.middle[0] and on_it["COST"].top < card.top + 10
    tops = [on_it[word].top for word in ("Boathook", "WEAPON", "Roll", "Longer", "WEIGHT", "River")]
    assert tops == sorted(tops)
    assert not {"HARM", "hook"} & set(on_it)
    bands = [band.top - page.card_at(band).top for band in page.find("WEAPON|TOOL")]
    assert max(bands) - min(bands) < 0.1
    assert "can hear" in text_of(pdfs["gm"]) and "can hear" not in text_of(pdfs["players"])
    assert "continued" not in text_of(pdfs["gm"])


def test_each_gift_is_one_card_with_its_fields(printed):
    result = printed((SAMPLES / "long-oath/gifts.yaml").read_text("utf-8"))
    assert (len(result.faces), result.problems) == (2, ())
    with pikepdf.open(io.BytesIO(result.fillable)) as pdf:
        boxes = [f for f in pdf.Root.AcroForm.Fields if f.FT == "/Btn" and "/Kids" not in f]
        assert [box.get("/V") == "/Yes" for box in boxes] == [True, False, False] * 2


def test_a_value_that_does_not_suit_its_slot_is_a_labelled_line(printed):
    cards = [{"title": "Oar", "facts": {"Cost": "2"}}, {"title": "Net", "facts": {"Cost": "A day"}}]
    cards[1]["facts"]["Cost"] += " of your life"
    result = printed(deck(*cards, {"title": "Rope"}, layout={"top_right": "cost"}))
    assert "COST A day of your life" in text_of(result.pdf)


def test_an_icon_stands_for_a_label_and_keeps_its_name(tmp_path):
    card = {"title": "Oar", "facts": {"Harm": "2", "Noise": "Loud"}}
    body = drafts(tmp_path, deck(card, icons={"harm": "sword", "Noise": "bell"}))["players"]
    assert 'alt="Harm"' in body and 'alt="Noise"' in body
    assert not re.search(">(Harm|Noise)<", body)


def test_a_secret_changes_nothing_on_the_players_deck(tmp_path):
    def cards(*sides):
        secret = ({"title": "Oar", "gm": {"facts": {"Side": side}}} for side in sides)
        return *secret, {"title": "Net", "facts": {"Side": f"[gm: {sides[0]}]"}}

    keys = {"layout": {"banner": "Side"}, "colour": {"by": "Side", "Foe": "#123456"}}
    one, other = (drafts(tmp_path, deck(*cards(x, "Ally"), **keys)) for x in ("Foe", "Ally"))
    assert one["players"] == other["players"]
    assert "#123456" in one["gm"] and "#123456" not in one["players"]


def test_a_column_of_colours_gives_each_card_its_own(tmp_path):
    cards = ({"title": "Oar", "facts": {"Color": colour}} for colour in ("Teal", "#123456"))
    style, _, faces = drafts(tmp_path, deck(*cards))["players"].partition("</style>")
    assert "--fill: #008080" in style and "--fill: #123456" in style
    assert "Teal" in faces and "#123456" not in faces


def test_an_empty_column_may_have_a_slot(tmp_path):
    (tmp_path / "loot.csv").write_text("Name,Cost,Harm,Flavour\nOar,1,,\n")
    text = "deck: D\ncards: loot.csv\nlayout: {aside: Flavour, stats: [Cost, Harm]}"
    assert "card-stats" in drafts(tmp_path, text)["players"]


def test_a_back_does_not_have_its_cards_colour(tmp_path):
    cards = ({"title": kind, "facts": {"Type": kind}} for kind in ("Tool", "Relic"))
    faces = re.findall("<article[^>]*>", drafts(tmp_path, deck(*cards, back="Loot"))["players"])
    assert ["hue-" in face for face in faces[1:]] == [True, False, True, False]


@pytest.mark.parametrize(("colour", "lettering"), [("yellow", 0), ("navy", 1)])
def test_a_title_is_black_or_white_to_suit_its_colour(printed, colour, lettering):
    result = printed(deck({"title": "X", "text": "Row."}, colour=colour))
    ((_, letters),) = letters_of(io.BytesIO(result.pdf))
    assert set(letters[0]["non_stroking_color"]) == {lettering}


def test_one_picture_on_many_cards_and_backs_is_stored_once(printed, tmp_path):
    Image.new("RGB", (600, 840), "teal").save(tmp_path / "the back.png")
    cards = ({"text": prose(20 * n), "picture": "the back.png"} for n in (1, 9))
    result = printed(deck(*cards, back="the back.png"))
    assert "png" not in text_of(result.pdf)
    with pikepdf.open(io.BytesIO(result.pdf)) as pdf:
        streams = (each for each in pdf.objects if isinstance(each, pikepdf.Stream))
        assert sum(each.get("/Subtype") == "/Image" for each in streams) == 1
    back = picture_of(result.pdf, result.faces[-1])
    assert back.getpixel((back.width // 2, back.height * 9 // 10)) == (0, 128, 128)


def picture_of(pdf, face):
    page = pictures_of(pdf, 25.4)[face.page]
    return page.crop((face.x, face.y, face.x + face.width, face.y + face.height))


def test_900_characters_in_three_lines_fit_a_poker_card_at_7_points(printed):
    lines = [prose(300, seed) for seed in range(3)]
    card = {"title": "Salt-Speaker", "subtitle": "Path", "blocks": {"checklist": lines}}
    result = printed(deck(card, smallest_type=7, overflow="error"))
    ((_, letters),) = letters_of(io.BytesIO(result.pdf))
    assert len(result.faces) == 1 and min(letter["size"] for letter in letters) > 6.95
    (page,) = read(result.pdf)
    subtitle, first = page.find("PATH")[0], page.find(lines[0].split()[0])[0]
    assert first.top - subtitle.bottom < 5


def test_a_track_does_not_continue_alone(printed):
    blocks = {"track": {"min": 0, "max": 4}}
    cards = ({"title": "Oath", "text": prose(n), "blocks": blocks} for n in (660, 700, 740))
    result = printed(deck(*cards))
    (page,) = read(result.pdf)
    later = [page.card_at(word) for word in page.find("continued")]
    assert later
    assert all(any(card.holds(word) for word in page.find("|".join(WORDS))) for card in later)


@pytest.mark.parametrize("length", [800, 1500])
def test_cutting_as_many_words_as_the_error_says_is_enough(printed, length):
    def rows(words):
        card = {"title": "Long", "text": " ".join(words), "facts": {"Cost": 1, "Harm": 2}}
        return f"deck: Test\noverflow: error\ncards:\n  - Short\n  - {json.dumps(card)}"

    words = prose(length).split()
    with pytest.raises(KitbagError) as refusal:
        printed(rows(words))
    (problem,) = refusal.value.problems
    assert problem.position.line == 5 and "'Long'" in problem.message
    count = int(re.search(r"Cut about (\d+) words", problem.hint)[1])
    assert len(printed(rows(words[:-count])).faces) == 2
    with pytest.raises(KitbagError):
        printed(rows(words[: -count + 15 + count // 8]))


@pytest.mark.parametrize(("words", "places"), [(2, 2), (12, 1), (60, 1)])
def test_the_games_credit_is_printed_with_the_deck(tmp_path, words, places):
    game = {"title": "G", "credit": "Licensed" + " so" * words * 2, "timers": {"sizes": []}}
    game["decks"] = {"deck": "D", "cards": ["Oar", "Net"]}
    (tmp_path / "game.yaml").write_text(json.dumps(game))
    (body,) = (each.draft.body for each in draft_all(tmp_path)[1] if each.paper.kind == "deck")
    assert body.count(game["credit"]) == places


def test_large_print_has_the_decks_name_and_every_fact(printed):
    card = {"title": "Oar", "facts": {"Type": "Tool", "Cost": "2", "Harm": "3"}}
    result = printed(deck(card), large_print=True)
    assert text_of(result.pdf) == "Oar Tool Cost 2 Harm 3 Test"
