"""Users' own facts, blocks, lists and secrets, as they come out of a small game."""

import re

import pytest

import generator
from generator.forms.reading import read_form
from tests.pdfs import raw_pages_of
from tests.promises.marking import marked_picture
from tests.promises.printing import draft_all, sure_text
from tests.promises.test_no_secret_leaks import marks_in

HEAD = "title: Void\ntimers: {sizes: []}\n"


@pytest.fixture
def drafts(folder):
    """Each paper's draft, by its audience and name."""

    def make(text, **options):
        drafted = draft_all(folder({"game.yaml": HEAD + text}), **options)[1]
        return {f"{each.paper.audience}/{each.paper.name}": each.draft for each in drafted}

    return make


@pytest.fixture
def problems(folder):
    def check(text):
        found = generator.check(folder({"game.yaml": HEAD + text}))
        return [(each.position.line - HEAD.count("\n"), each.message) for each in found]

    return check


def words(draft):
    return " ".join(sure_text(draft).split())


def fields(draft):
    return re.findall('data-field="([^"]*)"', draft.body)


def mission(keys):
    return f"paths: {{name: P, missions: [{{title: M, {keys}}}]}}"


def test_facts_print_in_order_and_an_empty_one_is_a_blank(drafts):
    briefing = drafts(mission("facts: {Weather: Fog, Pay: 05, Guide: , Deadline: Dawn}"))
    assert "weather fog pay 05 guide deadline dawn" in words(briefing["players/briefings-p"])
    assert "m-guide" in fields(briefing["players/briefings-p"])


def test_an_enemy_changes_one_fact_of_its_kind_and_keeps_the_rest(drafts):
    cards = drafts("""
paths:
  name: P
  bestiary: {name: Crab, facts: {Armour: 2, Speed: Slow}}
  missions: {title: M, gm: {enemies: {use: Crab, facts: {armour: 4, Mood: Sour}}}}
""")
    assert "armour 4 speed slow mood sour" in words(cards["gm/missions-p"])


@pytest.mark.parametrize(
    ("game", "printed"),
    [
        (mission("objective: Go"), []),
        (mission("location: Deck nine"), ["location"]),
        (mission("}, {title: N, support: A tug"), ["support"]),
        (mission("objective: Go") + "\nlabels: {location: Location}", ["location"]),
    ],
)
def test_location_and_support_print_only_in_a_game_that_has_them(drafts, game, printed):
    papers = drafts(game.replace(", }", "}"))
    for name in ("players/briefings-p", "gm/missions-p", "gm/blank-mission-cards"):
        assert re.findall("location|support", words(papers[name]))[:1] == printed, name


def test_a_cards_fields_keep_their_names_when_another_card_is_added(drafts):
    heron = "{title: Heron, blocks: [{fields: [Name]}, {track: {boxes: 1}}]}"
    alone = fields(drafts(f"decks: {{name: D, cards: [{heron}]}}")["players/deck-d"])
    both = drafts(f"decks: {{name: D, cards: [{heron.replace('Heron', 'Owl')}, {heron}]}}")
    assert alone == ["heron-name", "heron-notes-1"]
    assert fields(both["players/deck-d"])[2:] == alone


def test_open_entries_are_fields_of_the_fillable_copy(folder, tmp_path):
    card = "{title: Heron, facts: {Owner: }, blocks: {fields: {name: Mood, value: Grim}}}"
    source = folder({"d.yaml": f"deck: D\ncards: [{card}]"})
    (deck,) = generator.build(source, out=tmp_path / "out", jobs=1).documents
    assert read_form(deck.fillable).values == {"heron-owner": "", "heron-mood": "Grim"}


LISTS = """
lists:
  Gear:
    - {name: Mite, text: Small., facts: {Cost: 2}, count: 2}
    - {name: Mule, facts: {Cost: 4}, gm: A spy.}
"""


@pytest.mark.parametrize("large_print", [False, True])
def test_a_list_is_shown_and_made_into_cards_under_a_stock_lists_name(drafts, large_print):
    game = LISTS + "sheets: {name: S, blocks: {show: gear}}\ndecks: {name: D, from: GEAR}"
    papers = drafts(game, large_print=large_print)
    for name in ("s", "deck-d"):
        assert re.search("mite.*small.*mule", words(papers[f"players/{name}"]))
        assert "spy" not in papers[f"players/{name}"].body
        assert "a spy" in words(papers[f"gm/{name}-gm"])
    assert 'data-copies="2"' in papers["players/deck-d"].body


def test_a_list_that_nothing_prints_goes_on_the_screen(drafts):
    assert "mule" in words(drafts(LISTS)["gm/gm-screen-portrait"])


def test_a_paper_without_secrets_has_no_copy_for_the_gm(drafts):
    game = mission("handouts: {title: H, reveal: At once}") + "\ndecks: {name: D, cards: C}"
    assert [name for name in drafts(game) if name.endswith("-gm")] == []


def test_a_bar_does_not_give_away_the_length_of_its_secret(folder, tmp_path):
    def pdf(secret):
        source = folder(
            {"s.yaml": f'sheet: S\nblocks: {{title: "A {secret}", text: "B {secret}."}}'}
        )
        result = generator.build(source, out=tmp_path / "out", jobs=1)
        return {each.audience: each.pdf for each in result.documents}

    short = pdf("[gm: x]")["players"].read_bytes()
    long = pdf("[ GM : a **long** one [with brackets]\\n\\nand paragraphs]")
    assert long["players"].read_bytes() == short
    assert "B [GM: a long one [with brackets] and paragraphs]." in " ".join(
        raw_pages_of(long["gm"])[0].split()
    )


def test_what_waits_to_be_handed_over_has_bars_too(drafts):
    clue = 'handouts: {title: H, text: "To [gm: Aal]"}'
    papers = drafts(mission(f'spoiler: yes, intel: "Ask [gm: Voss]", {clue}'))
    for name in ("gm/sealed-briefings-p", "gm/handout-p-h"):
        assert 'class="redacted"' in papers[name].body
        assert not re.search("Aal|Voss", papers[name].body)
    assert "Voss" in papers["gm/missions-p"].body
    assert "Aal" in papers["gm/handout-p-h-gm"].body


def test_the_gms_packet_has_the_words_behind_tonights_bars(folder, kitbag):
    game = HEAD + mission('handouts: {title: H, text: "To [gm: Aal]"}')
    source = folder({"game.yaml": game, "c.yaml": "campaign: C\npath: P"})
    assert kitbag("night", source / "c.yaml", "--jobs", 1).status == 0
    packets = {who: f"output/source/{who}/c-{who}-packet.pdf" for who in ("players", "gm")}
    assert [who for who, pdf in packets.items() if "Aal" in "".join(raw_pages_of(pdf))] == ["gm"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('rules: {title: R, text: "A [gm: b"}', "the secret '[gm: b' is never closed"),
        ('gear: "A [gm: b]"', "'A [gm: b]' is a name, so it cannot hold a secret"),
        (mission('facts: {"[gm: A]": b}'), "'[gm: A]' is a name, so it cannot hold a secret"),
        ('labels: {notes: "[gm: b]"}', "'[gm: b]' is a name, so it cannot hold a secret"),
        ("decks: {name: D, from: Loot}", "Void has no list called 'Loot'"),
        ("lists: {L: {name: A, blocks: {show: L}}}", "this never ends: 'L' shows 'L'"),
        (mission("weather: Fog"), "unknown key 'weather' in a mission"),
        ("decks: {name: D, cards: {title: A, gmm: B}}", "unknown key 'gmm' in a card"),
    ],
)
def test_a_mistake_is_explained(problems, text, message):
    assert problems(text) == [(1, message)]


@pytest.mark.parametrize(
    ("text", "is_refused"),
    [
        (mission("blocks: {show: Plot}"), True),
        (mission("handouts: {title: H, blocks: {show: Plot}}"), True),
        ("decks: {name: D, cards: {blocks: {show: Plot}}}", True),
        ("lists: {L: {blocks: {show: Plot}}}", True),
        (mission("gm: {blocks: {show: Plot}}"), False),
        (mission("gm: {enemies: {name: E, blocks: {show: Plot}}}"), False),
        ("decks: {name: D, cards: {gm: {blocks: {show: Plot}}}}", False),
        ("decks: {name: D, audience: gm, cards: {blocks: {show: Plot}}}", False),
    ],
)
def test_only_a_secret_block_can_show_a_secret_rule(problems, text, is_refused):
    refusal = (1, "'Plot' is one of the GM's rules, and players would see it here")
    assert problems(text + "\ngm: {rules: {title: Plot, text: X}}") == [refusal] * is_refused


def test_the_gms_copy_of_a_picture_has_its_own_file_and_caption(folder):
    picture = "{file: a.svg, caption: Yard, gm: {file: b.svg, caption: Tunnel}}"
    files = {"a.svg": marked_picture("qaaaax"), "b.svg": marked_picture("qbbbbx")}
    players, gm = draft_all(folder({"s.yaml": f"sheet: S\npicture: {picture}", **files}))[1]
    assert (marks_in(players.draft.body), marks_in(gm.draft.body)) == ({"qaaaax"}, {"qbbbbx"})
    assert "tunnel" not in words(players.draft) and "yard [gm: tunnel]" in words(gm.draft)


SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h3v2H0z"/></svg>'


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("[**GM:** mole]", "mole"),
        ("[**gm**: mole]", "mole"),
        ("[gm:*mole*]", "mole"),
        ("[gm&nbsp;: mole]", "mole"),
        ("[\u200cg\xadm\u200d: mole]", "mole"),
        ("[<br>gm: mole]", "mole"),
        (r"\[gm: mole \[1\] mole\]", "mole [1] mole"),
        (r"[gm: a \] mole]", "a ] mole"),
        ("[gm: mole](https://example.com/mole)", "mole"),
        ("![gm: mole](mole.svg)", ""),
    ],
)
def test_a_secret_in_other_notation_is_still_hidden_whole(folder, typed, read):
    files = {"s.yaml": f"sheet: S\nblocks: [{{text: 'Ask {typed} now'}}]", "mole.svg": SVG}
    players, gm = draft_all(folder(files))[1]
    assert "mole" not in players.draft.body and "ask now" in words(players.draft)
    assert f"ask [gm: {read}] now" in words(gm.draft)
    assert (len(players.draft.icons), len(gm.draft.icons)) == (0, "svg" in typed)


@pytest.mark.parametrize("typed", ["[gm&#58; mole]", "&#91;gm: mole&#93;"])
def test_a_secret_whose_signs_are_entities_gets_a_warning(problems, typed):
    assert problems(f"rules: {{title: R, text: 'A {typed}'}}") == [
        (1, "'[gm: mole]' looks like a secret, but players will see it")
    ]


@pytest.mark.parametrize(
    ("cell", "read"),
    [("[mole](https://example.com)", "mole"), ("a ] mole [", "a ] mole ["), ("mole\\", "mole\\")],
)
def test_a_random_tables_secret_cell_keeps_its_brackets(folder, cell, read):
    players, gm = draft_all(folder({"t.csv": f"d6,Weather,GM\n1-6,Fog,{cell}\n"}))[1]
    assert "mole" not in players.draft.body and f"[gm: {read}]" in words(gm.draft)


def test_a_soft_hyphen_does_not_open_a_secret_column(folder):
    players, gm = draft_all(folder({"t.csv": "Name,Text,Se\xadcret\nOar,Row,mole\n"}))[1]
    assert "mole" not in players.draft.body and "mole" in words(gm.draft)


def test_the_file_of_a_picture_within_text_names_no_field_or_paper(folder):
    sheet = "sheet: 'S ![a](mole.svg)'\nblocks: [{title: 'T ![b](mole.svg)', lines: 1}]"
    (only,) = draft_all(folder({"s.yaml": sheet, "mole.svg": SVG}))[1]
    assert (only.paper.name, fields(only.draft), len(only.draft.icons)) == ("s-a", ["t-b"], 1)


def test_the_address_of_a_link_within_a_secret_goes_with_it(folder):
    text = r"[gm: [Map][m]] [Rules][r]\n\n[m]: https://example.com/mole\n[r]: rules.md"
    players, _ = draft_all(folder({"s.yaml": f'sheet: S\nblocks: [{{text: "{text}"}}]'}))[1]
    assert "mole" not in players.draft.body and "rules s" in words(players.draft)


def test_hide_works_on_a_deck_of_the_games_gear(drafts):
    game = "gear: {name: Oar, facts: {Cost: 77, Wood: Ash}}\n"
    game += "decks: {name: D, from: gear, hide: cost}"
    printed = words(drafts(game)["players/deck-d"])
    assert "ash" in printed and "77" not in printed
