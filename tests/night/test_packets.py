"""What goes into each packet, before any layout."""

import re

import pytest

SECOND_NIGHT = """
path: Night Tide
done: Low Water
characters:
  - character: Ana
    player: Jo
    playbook: Pilot
    picks: lamp
    fields: {points: 9, move-sound-the-depth-use-1: yes, notes: Owes Bo}
  - {character: Bo, playbook: Clerk, tracks: {Favour: -2}}
  - playbook: Mate
"""


def bookmarks(paper):
    return [part.bookmark for part in paper.parts]


def ticked(html):
    return re.findall(r'data-field="([^"]+)"[^>]*?(?: data-value="([^"]*)")? data-checked', html)


def test_each_packet_has_its_things_in_order(table):
    papers = table.papers(SECOND_NIGHT)
    assert list(papers) == ["players-packet", "gm-packet", "ana", "bo", "mate"]
    assert bookmarks(papers["players-packet"]) == [
        "Ana (Pilot)",
        "Bo (Clerk)",
        "New player (Mate)",
        "Roll results (1/2)",
        "Roll results (2/2)",
        "Briefing: Slack Water",
        "Escalation",
        "Log",
        "Blank timers",
        "Handout 1: Ticket",
        "Handout 2: Chart",
    ]
    assert bookmarks(papers["gm-packet"]) == [
        "Before you play",
        "Mission: Slack Water",
        "Night Tide: timers",
        "Schemes",
        "Roster",
    ]


def test_players_see_tonights_sealed_mission_and_no_secret(table):
    papers = table.papers(SECOND_NIGHT)
    for paper in papers.values():
        draft = table.draft(paper)
        shown = f"{paper.name} {draft.title} {draft.body} {draft.form}"
        assert ("secret" in shown.lower().replace("secrets", "")) == (paper.audience == "gm")
        # A character's sheet is sent on before the night.
        assert ("Slack Water" in shown) == (paper.kind == "packet")
    assert "Row across." in table.draft(papers["players-packet"]).body


def test_the_countdown_and_escalation_are_marked(table):
    papers = table.papers(SECOND_NIGHT)
    players = ticked(table.draft(papers["players-packet"]).body)
    assert [name for name, _ in players if "countdown" in name] == [
        "slack-water-countdown-1",
        "slack-water-b-countdown-1",
    ]
    assert ("escalation", "Stormy") in players
    gm = [name for name, _ in ticked(table.draft(papers["gm-packet"]).body)]
    assert gm == ["countdown-1", "slack-water-countdown-1", "countdown-1"]


def test_a_sheet_has_tonights_pool_and_tracks_and_fresh_uses(table):
    papers = table.papers(SECOND_NIGHT)
    values = papers["ana"].parts[0].values
    assert values == papers["players-packet"].parts[0].values
    assert (values["points"], values["track-favour"], values["notes"]) == ("3", "-1", "Owes Bo")
    assert "move-sound-the-depth-use-1" not in values
    assert papers["mate"].parts[0].values == {}


def test_the_mission_record_lists_what_is_not_sealed(table):
    table.write("rules.yaml", "extends: ferry\nplaybook_pages: [{blocks: [{show: my_missions}]}]")
    values = table.papers(SECOND_NIGHT)["bo"].parts[0].values
    record = {name: value for name, value in values.items() if name.startswith("mission")}
    assert record == {"mission-1-title": "Low Water"}


def test_the_roster_and_log_are_filled_in(table):
    papers = table.papers(SECOND_NIGHT)
    cells = re.findall(r'data-field="roster-1-[^>]*>([^<]*)', table.draft(papers["gm-packet"]).body)
    assert cells == ["Ana", "Pilot", "+1", "−1", "−1", "1"]
    body = table.draft(papers["players-packet"]).body
    assert re.findall(r'data-field="(?:mission|night)"[^>]*>([^<]*)', body) == ["Slack Water", "2"]


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("duplex", "long edge"),
        ("duplex-short", "short edge"),
        ("fold", "on one side"),
        ("fronts", "The truth follows the briefing"),
    ],
)
def test_the_cover_says_how_to_print_and_when_to_hand_over_clues(table, cards, words):
    packet = table.papers(SECOND_NIGHT, cards=cards)["gm-packet"]
    cover = table.draft(packet).body.split("<section data-part")[1]
    for wanted in (words, "SECRET cue", "SECRET drip", "Jo", "Cut the cards apart"):
        assert wanted in cover
    assert "SECRET pour" not in cover


def test_players_of_one_playbook_get_a_file_each(table):
    names = list(table.papers("characters: [{playbook: Mate}, {playbook: Mate}]"))
    assert names[2:] == ["mate", "mate-2"]


def test_the_barest_game_gets_only_a_cover(table):
    table.write("ferry/game.yaml", "title: Ferry\ntimers: {sizes: []}")
    ((name, packet),) = table.papers("").items()
    assert (name, bookmarks(packet)) == ("gm-packet", ["Before you play"])
    assert "Fridays" in table.draft(packet).body
