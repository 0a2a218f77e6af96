"""A night as one PDF: what is in the stack, in which order, and on which sheet."""

import json
from pathlib import Path

import pikepdf
import pytest

import generator
from generator.night.stacks import build_stacks, plan_night
from generator.options import PrintOptions
from generator.papers.plan import plan
from generator.sources import load
from tests.pdfs import pages_of

pytestmark = pytest.mark.usefixtures("print_once")
TONIGHT = Path("output/ferry/gm/fridays-tonight-print.pdf")
ONE_SIDED = Path("output/ferry/gm/fridays-tonight-one-sided-print.pdf")
SQUAD = "characters:\n- {character: Ana, playbook: Pilot}\n- {character: Bo, playbook: Clerk}\n"
SECOND = "path: Night Tide\ndone: Low Water\n"


def stack_of(table, text, **options):
    kit, night, _ = table.read(text)
    return plan_night(kit, night, PrintOptions(**options))[1]


def titles(stack, pile=None):
    items = (item for item in stack.items if pile in (None, item.pile))
    return [item.paper.title for item in items for _ in range(item.copies)]


def cover_of(stack):
    return stack.editions[0].cover.parts[0].context


def sheets_of(file):
    pages = pages_of(file)
    return list(zip(pages[::2], pages[1::2], strict=True))


def print_files(out="output"):
    return json.loads(Path(out, "manifest.json").read_text("utf-8"))["print_files"]


def test_a_first_night_offers_every_playbook_to_those_who_have_not_chosen(table):
    stack = stack_of(table, "path: Night Tide\nplayers: 3\n")
    assert titles(stack, "yours") == ["Mission: Low Water"]
    assert titles(stack, "hand_out") == [
        *("Menu", "Pilot", "Clerk", "Mate", "Roll results", "Roll results"),
        *("Escalation", "Log", "Blank timers", "Briefing: Low Water"),
    ]
    assert [(paper.title, size) for paper, size in cover_of(stack)["apart"]] == [("Schemes", "A5")]


@pytest.mark.parametrize(
    ("seats", "playbooks"),
    [
        ("players: 2\n" + SQUAD, ["Pilot", "Clerk"]),
        ("players: 3\n" + SQUAD, ["Pilot", "Clerk", "Mate"]),
        (SQUAD + "- player: Jo\n", ["Pilot", "Clerk", "Mate"]),
        (SQUAD + "- {player: Jo, character: '', playbook: }\n", ["Pilot", "Clerk", "Mate"]),
        ("players: 5\n", ["Pilot", "Pilot", "Clerk", "Clerk", "Mate", "Mate"]),
    ],
)
def test_every_seat_gets_a_playbook(table, seats, playbooks):
    stack = stack_of(table, "path: Night Tide\n" + seats)
    assert [each for each in titles(stack) if each in ("Pilot", "Clerk", "Mate")] == playbooks


def test_a_later_night_holds_only_what_is_new(table):
    stack = stack_of(table, SECOND + "players: 3\n" + SQUAD)
    assert titles(stack) == [
        *("Mission: Slack Water", "Pilot", "Clerk", "Log", "Briefing: Slack Water", "Handouts")
    ]
    bring = {"Playbooks", "Roll results", "Escalation", "Blank timers", "Menu"}
    assert set(cover_of(stack)["bring"]) == bring


def test_a_sheet_that_is_reused_or_not_for_the_first_night_says_so(table):
    table.write("ferry/odds.yaml", "sheet: Odds\nevery_night: yes\nreuse: yes\nblocks: [Even]")
    table.write("ferry/end.yaml", "sheet: End\nfirst_night: no\nblocks: [Fin]")
    first, second = stack_of(table, "path: Night Tide\n"), stack_of(table, SECOND)
    assert {"Odds", "End"} & set(titles(first)) == {"Odds"}
    assert "End" in [paper.title for paper in cover_of(first)["elsewhere"]]
    assert {"Odds", "End"} & set(titles(second)) == set()
    assert {"Odds", "End"} & set(cover_of(second)["bring"]) == {"Odds"}


@pytest.mark.parametrize(
    ("words", "added", "dropped"),
    [
        ("include: [rolls, menu.pdf]", {"Roll results", "Menu"}, set()),
        ("include: Rumours", {"Rumours"}, set()),
        ("skip: [handout, log]", set(), {"Handouts", "Log"}),
        ("skip: briefings-night-tide", set(), {"Briefing: Slack Water"}),
        ("skip: Ana", set(), {"Pilot"}),
        ("skip: playbook\ninclude: Mate", {"Mate"}, {"Pilot", "Clerk"}),
    ],
)
def test_include_and_skip_take_the_words_of_only(table, words, added, dropped):
    table.write("rumours.yaml", "game: ferry\ndeck: Rumours\ncards: [A ghost]")
    usual, asked = (set(titles(stack_of(table, SECOND + SQUAD + more))) for more in ("", words))
    assert (asked - usual, usual - asked) == (added, dropped)


def test_a_character_who_is_skipped_is_not_at_the_table(table):
    stack = stack_of(table, "players: 3\nskip: Ana\n" + SQUAD)
    assert [member.character.name for member in cover_of(stack)["squad"]] == ["Bo"]
    assert titles(stack).count("Roll results") == 1


def test_one_clue_can_be_skipped(table):
    stack = stack_of(table, SECOND + "skip: [Chart]")
    assert [clue.handout.title for clue in stack.items[-1].paper.parts[0].context["clues"]] == [
        "Ticket"
    ]


@pytest.mark.parametrize("command", ["night", "check"])
def test_a_word_that_picks_nothing_is_an_error_at_its_line(table, kitbag, command):
    ran = kitbag(command, table.campaign("path: Night Tide\nskip:\n- log\n- blank-timer\n"))
    assert ran.status == 1
    assert "fridays.yaml:6:3: error: 'blank-timer' matches no paper" in ran.out + ran.err
    assert "Did you mean 'blank-timers'?" in ran.out + ran.err


def test_a_person_gets_a_card_once(table):
    table.write(
        "inn.yaml",
        """
        game: ferry
        path: Inn
        npcs: [{name: Host, gm: SECRET debt}, {name: Spy}]
        missions:
          - {title: Supper, npcs: [Host]}
          - {title: Breakfast, npcs: [Host], gm: {npcs: [Spy]}}
        """,
    )
    first, second = (stack_of(table, f"path: Inn\n{done}") for done in ("", "done: Supper"))

    def cards(stack, pile):
        decks = (i.paper.parts[0].context.get("deck") for i in stack.items if i.pile == pile)
        return [[card.title for card in deck.cards] for deck in decks if deck]

    assert cards(first, "hold_back") == [["Host"]]
    assert cards(second, "hold_back") == [["Spy"]]
    assert "People: Host" in cover_of(second)["bring"]


def test_at_a_fork_each_briefing_is_held_back(table):
    table.write(
        "fork.yaml",
        """
        game: ferry
        path: Fork
        missions:
          - {title: Start, gm: {leads: [Left, Right]}}
          - {title: Left}
          - {title: Right, spoiler: yes}
        """,
    )
    stack = stack_of(table, "path: Fork\ndone: Start\n")
    assert titles(stack, "hold_back") == ["Briefing 2a: Left", "Briefing 2b: Right"]
    assert titles(stack, "yours") == ["Mission 2a: Left", "Mission 2b: Right"]


def test_no_sheet_has_both_a_secret_and_a_page_for_players(table, kitbag):
    table.write("ferry/plot.yaml", "sheet: Plot\naudience: gm\nevery_night: yes\nblocks: [SECRET]")
    ran = kitbag("night", table.campaign(SECOND + SQUAD), "--jobs", "1")
    assert ran.out.splitlines()[-1] == f"Print {TONIGHT} (7 sheets)"
    sheets = ["\n".join(sheet) for sheet in sheets_of(TONIGHT)]
    assert ["SECRET" in sheet for sheet in sheets] == [True, True] + [False] * 5
    assert "SECRET cue" in sheets[0] and "SECRET truth" in sheets[1]
    for sheet, words in zip(sheets[2:], ["Ana", "Bo", "Slack", "Row across", "sand"], strict=True):
        assert words.lower() in sheet.lower()
    assert [(each["pdf"], each["pages"], each["sheets"]) for each in print_files()] == [
        ("ferry/gm/fridays-tonight-print.pdf", 14, 7),
        ("ferry/gm/fridays-tonight-one-sided-print.pdf", *[len(pages_of(ONE_SIDED))] * 2),
    ]
    assert pages_of(ONE_SIDED)[1:] == [page for page in pages_of(TONIGHT)[1:] if page.strip()]
    assert "on one side" in pages_of(ONE_SIDED)[0] and "long edge" in sheets[0]


@pytest.mark.parametrize(
    ("cards", "edge", "upright", "landscape"),
    [
        ("duplex", "/DuplexFlipLongEdge", [0, 0], [90, 270]),
        ("duplex-short", "/DuplexFlipShortEdge", [0, 180], [90, 90]),
        ("fold", "/Simplex", [0, 0], [90, 90]),
    ],
)
def test_backs_are_turned_to_read_like_a_book(tiny_game, cards, edge, upright, landscape):
    two = "sides: 2\npages: [{blocks: [Front]}, {blocks: [Back]}]"
    (tiny_game / "notes.yaml").write_text(f"sheet: A\n{two}")
    (tiny_game / "plot.yaml").write_text(f"sheet: B\norientation: landscape\n{two}")
    result = generator.build(tiny_game, cards=cards, jobs=1)
    assert len(result.print_files) == (1 if cards == "fold" else 2)
    with pikepdf.open(result.print_files[0].pdf) as pdf:
        assert [page.obj.get("/Rotate", 0) for page in pdf.pages][-4:] == [*upright, *landscape]
        assert pdf.Root.ViewerPreferences.Duplex == edge
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"


def test_a_print_file_is_never_left_outdated(tiny_game):
    first = generator.build(tiny_game, jobs=1)
    file = first.print_files[0].pdf
    assert file == Path("output/tiny/gm/first-night-print.pdf")
    assert generator.build(tiny_game, jobs=1).print_files == first.print_files

    assert generator.build(tiny_game, only="notes", jobs=1).problems == ()
    assert file.exists()
    (tiny_game / "notes.yaml").write_text("sheet: Notes\nblocks: [Bring dice.]")
    (note,) = generator.build(tiny_game, only="notes", jobs=1).problems
    assert "removed the print file" in note.message
    assert (file.exists(), print_files()) == (False, [])

    generator.build(tiny_game, jobs=1)
    assert "Bring dice." in "".join(pages_of(file))
    file.unlink()
    assert generator.build(tiny_game, jobs=1).print_files == first.print_files
    assert file.exists()
    assert generator.build(tiny_game, cards="shop", jobs=1).print_files == ()
    assert not file.exists()
    assert list(Path("output/.kitbag").glob("pieces/*")) == []


def test_a_paper_cannot_take_a_print_file_s_name(tiny_game):
    (tiny_game / "plot.yaml").write_text("sheet: First night print\naudience: gm\nblocks: [x]")
    with pytest.raises(generator.KitbagError, match=r"first-night-print\.pdf"):
        generator.build(tiny_game, jobs=1)


def test_each_path_has_a_first_night_and_a_path_alone_its_mission(table):
    homebrew = table.write("inn.yaml", "game: ferry\npath: Inn\nmissions: [{title: Supper}]")
    table.write("rumours.yaml", "game: ferry\ndeck: Rumours\ncards: [A ghost]")

    def stacks(source):
        (kit,) = load([source]).kits
        found = build_stacks(kit, plan(kit, PrintOptions()), PrintOptions())
        return {stack.editions[0].name: titles(stack) for stack in found}

    whole = stacks(table.folder)
    assert set(whole) == {"first-night-night-tide-print", "first-night-inn-print", "screen-print"}
    assert {"Pilot", "Mission: Supper", "Rumours"} - set(whole["first-night-inn-print"]) == {
        "Rumours"
    }
    assert whole["screen-print"] == ["GM screen (landscape)"]
    assert stacks(homebrew) == {"first-mission-inn-print": ["Mission: Supper", "Briefing: Supper"]}
