"""Nights on a path that forks, joins again and loops."""

import pytest

PATH = """
game: ferry
path: Delta
countdown: Silt
missions:
  - title: Quay
    gm:
      leads:
        - {to: Reeds, when: SECRET they wade}
        - {to: Sluice, when: SECRET they row}
  - title: Reeds
    handouts: [{title: Feather, text: Grey.}]
    gm: {leads: Inn, timers: [{name: Heron, boxes: 3}]}
  - title: Sluice
    spoiler: yes
    objective: Open the gates.
    handouts: [{title: Crank, text: Rusty.}]
    gm: {leads: Inn, timers: [{name: Surge, boxes: 3}]}
  - {title: Inn, gm: {leads: [Cellar, Loft, Sea]}}
  - {title: Cellar, gm: {leads: Inn}}
  - {title: Loft, gm: {leads: [Inn, Low Water]}}
  - Sea
"""


@pytest.fixture(autouse=True)
def delta(table):
    table.write("delta.yaml", PATH)


def after(done, more=""):
    return f"path: Delta\ndone: [{done}]\n{more}"


@pytest.mark.parametrize(
    ("done", "more", "titles"),
    [
        ("", "", ["Quay"]),
        ("Quay", "", ["Reeds", "Sluice"]),
        ("Quay", "next: Sluice", ["Sluice"]),
        ("Quay, sluice", "", ["Inn"]),
        ("Sluice, Quay", "", ["Inn"]),
        ("Quay, Sluice, Slack Water", "", ["Inn"]),
        ("Quay, Reeds, Inn, Cellar", "", ["Loft", "Sea"]),
        ("Quay, Reeds, Inn, Cellar", "next: Inn", ["Inn"]),
    ],
)
def test_tonight_is_where_the_last_mission_leads(table, done, more, titles):
    assert [each.title for each in table.night(after(done, more)).missions] == titles


def test_an_ending_finishes_the_path_with_branches_unplayed(table):
    problem = table.error(after("Quay, Sluice, Inn, Sea"))
    assert (
        problem.message == "the path Delta is finished: after 'Sea', its route has no mission left"
    )


def test_a_mission_on_a_loop_counts_each_time(table):
    night = table.night(after("Quay, Reeds, Inn, Cellar, Inn"))
    assert (night.number, night.countdown, night.path.countdown_length) == (6, 5, 6)


def test_a_lead_to_another_path_is_pointed_out(table):
    _, night, (note,) = table.read(after("Quay, Reeds, Inn, Loft"))
    assert (note.severity, note.message) == ("note", "'Loft' leads off this path, to 'Low Water'")
    assert [each.title for each in night.missions] == ["Cellar", "Sea"]


def test_a_fork_prepares_each_alternative_and_unseals_none_for_the_players(table):
    papers = table.papers(after("Quay", "characters: [{playbook: Clerk}]"))
    players, gm = (papers[f"{audience}-packet"] for audience in ("players", "gm"))
    assert [part.bookmark for part in players.parts][-2:] == [
        "Briefing 2a: Reeds",
        "Handout 1 (2a): Feather",
    ]
    bookmarks = [part.bookmark for part in gm.parts]
    assert bookmarks[1:3] == ["Mission 2a: Reeds", "Mission 2b: Sluice"]
    assert bookmarks[-2:] == ["Briefing 2b: Sluice", "Handout 1 (2b): Crank"]
    behind_screen = table.draft(gm).body
    for words in ("SECRET they wade", "SECRET they row", "Heron", "Surge", "Rusty."):
        assert words in behind_screen
    for paper in (players, papers["clerk"]):
        seen = repr(paper) + table.draft(paper).body
        assert [x for x in ("SECRET", "Sluice", "Open the gates", "Rusty") if x in seen] == []
    assert "SECRET they" not in repr(gm.parts[-2:])


def test_a_chosen_alternative_is_an_ordinary_night(table):
    players = table.papers(after("Quay", "next: Sluice"))["players-packet"]
    body = table.draft(players).body
    assert "Open the gates." in body
    assert '<span class="lettered">2b</span> of 5' in body
    assert "Reeds" not in body


def test_at_a_fork_each_alternative_has_its_own_people(table):
    people = "npcs: [{name: Eel, gm: SECRET teeth}, {name: Warden, text: Stern.}]\nmissions:"
    path = PATH.replace("missions:", people).replace("title: Reeds", "title: Reeds\n    npcs: Eel")
    table.write("delta.yaml", path.replace("spoiler: yes", "spoiler: yes\n    npcs: Warden"))
    papers = table.papers(after("Quay"))
    players, gm = (table.draft(papers[f"{x}-packet"]).body for x in ("players", "gm"))
    assert "Eel" in players and not any(x in players for x in ("SECRET", "Warden", "Stern"))
    assert all(x in gm for x in ("SECRET teeth", "Warden", "Stern"))
