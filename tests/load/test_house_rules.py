from generator.entries import find


def test_alone_they_print_the_whole_game_from_their_own_file(desk):
    kit = desk.read("extends: harbour\ncredit: Ours")
    assert (kit.origin, kit.game.credit, len(kit.playbooks)) == (
        desk.folder / "file.yaml",
        "Ours",
        2,
    )


def test_beside_the_game_they_change_it(desk):
    kit = desk.kit("harbour", desk.write("rules.yaml", "extends: harbour\ncredit: Ours"))
    assert (kit.origin, kit.game.credit) == (desk.game, "Ours")


def test_a_known_name_changes_one_field_and_a_new_name_adds(desk):
    rules = "extends: harbour\nreactions: [{name: DUCK, text: Get down.}, {name: Flee, stat: Wit}]"
    reactions = [(each.name, each.stat, each.text) for each in desk.read(rules).game.reactions]
    assert reactions == [("Brace", "Grit", ""), ("Duck", "Aim", "Get down."), ("Flee", "Wit", "")]


def test_a_list_of_plain_text_is_replaced(desk):
    rules = "extends: harbour\nescalation: {name: Calm, examples: A crab}"
    level = desk.read(rules).game.escalation[0]
    assert (level.text, level.examples) == ("Nothing stirs.", ("A crab",))


def test_a_changed_playbook_keeps_its_file_and_the_rest_of_itself(desk):
    kit = desk.read("""
        extends: harbour
        playbooks:
          - {name: pilot, gear: [Pistol, boathook], stats: {aim: -1}, tracks: {favour: {ask: Who?}}}
    """)
    pilot = find(kit.playbooks, "Pilot")
    assert pilot.source.file == desk.game / "playbooks/pilot.yaml"
    assert [item.name for item in pilot.gear] == ["pistol", "boathook"]
    assert pilot.stats == {"Grit": "0", "Aim": "-1"}
    assert (pilot.tracks["Favour"].start, pilot.tracks["Favour"].ask) == ("1", "Who?")


def test_missions_are_found_in_the_games_paths(desk):
    kit = desk.read("""
        extends: harbour
        missions:
          - {title: low water, support: A raft, gm: {note: Go slowly.}}
          - {title: High Water, rating: 2}
    """)
    low, high = kit.paths[0].missions
    assert (low.title, low.support, low.objective) == ("Low Water", "A raft", "Reach the wreck.")
    assert (low.gm.truth, low.gm.note, high.rating) == ("It is not empty.", "Go slowly.", 2)


def test_empty_quotes_and_empty_lists_clear_and_an_empty_key_does_not(desk):
    kit = desk.read("""
        extends: harbour
        moves: []
        missions: [{title: Low Water, support: "", objective: }]
    """)
    mission = kit.paths[0].missions[0]
    assert (kit.game.moves, mission.support, mission.objective) == ((), "", "Reach the wreck.")


def test_a_new_picture_is_found_beside_the_house_rules(desk):
    desk.write("badge.svg", '<svg viewBox="0 0 2 1"/>')
    kit = desk.read("extends: harbour\nplaybooks: [{name: Pilot, emblem: badge.svg}]")
    assert find(kit.playbooks, "Pilot").emblem.aspect == 2


def test_a_title_in_two_paths_is_ambiguous(desk):
    desk.write("harbour/paths/other.yaml", "path: Other\nmissions: High Water")
    problem = desk.problem("extends: harbour\nmissions: [{title: High Water, rating: 2}]")
    assert "night-tide.yaml:7" in problem.message
    assert "other.yaml:2" in problem.message


def test_new_bands_replace_the_old_and_known_bands_change_their_words(desk):
    desk.write("harbour/game.yaml", "title: H\nstats: [Grit, Aim, Wit]\ndice: {roll: 2d6}")
    desk.write("harbour/dice.yaml", "dice: {outcomes: {7+: Hit, 6-: Miss}}")
    desk.write("harbour/playbooks/pilot.yaml", "playbook: Pilot")
    changed = desk.read("extends: harbour\ndice: {outcomes: {6-: Ouch}}").game.dice
    replaced = desk.read("extends: harbour\ndice: {outcomes: {8+: Hit, 7-: Miss}}").game.dice
    assert changed.outcomes == {"7+": "Hit", "6-": "Ouch"}
    assert replaced.outcomes == {"8+": "Hit", "7-": "Miss"}


def test_a_track_can_become_another_kind(desk):
    track = desk.read("extends: harbour\ntracks: {Wounds: {steps: [Fine, Hurt]}}").game.tracks
    assert (track["Wounds"].boxes, track["Wounds"].steps) == (None, ("Fine", "Hurt"))
