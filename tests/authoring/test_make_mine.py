"""Copies of bundled paths, and house rules for the rest."""

import pytest
from pydantic import BaseModel

from generator.authoring import changes
from generator.authoring.bundled import bundled_entries
from generator.authoring.make_mine import make_mine
from generator.problems import KitbagError
from generator.sources import load
from tests.conftest import contents


def content_of(value):
    """Without where it was written, or what its pictures' files are called."""
    if isinstance(value, BaseModel):
        skipped = ("source", "found", "file", "position")
        return {k: content_of(x) for k, x in vars(value).items() if not k.endswith(skipped)}
    if isinstance(value, dict):
        return {name: content_of(each) for name, each in value.items()}
    return [content_of(each) for each in value] if isinstance(value, tuple) else value


def test_a_copied_path_loads_beside_the_original_with_its_pictures(desk):
    paths = [each.name for each in bundled_entries("harriers") if each.key == "paths"]
    names = [make_mine(desk, "harriers", "paths", name)[0] for name in (paths[0], *paths[:2])]
    assert names == ["my-biological.yaml", "my-biological-2.yaml", "my-occult.yaml"]
    (kit,) = desk.load("harriers").kits
    loaded = {path.name: content_of(path) | {"name": ""} for path in kit.game.paths}
    assert loaded["My Biological"] == loaded["My Biological 2"] == loaded["Biological"]
    assert loaded["My Occult"] == loaded["Occult"]
    assert "&clobber" in desk.text(names[0])
    for _ in names:
        desk.undo()
    assert list(desk.root.iterdir()) == []


@pytest.mark.parametrize("game", ["harriers", "carry"])
def test_a_new_house_rule_changes_nothing_yet(desk, game):
    for thing in {x.key: x for x in bundled_entries(game) if x.key != "paths"}.values():
        make_mine(desk, game, thing.key, thing.name)
    assert [each.kind for each in desk.files()] == ["extends"]
    assert content_of(desk.load(game).kits[0].game) == content_of(load([game]).kits[0].game)


def test_a_house_rule_joins_the_users_own_and_is_written_once(desk):
    desk.put("ours.yaml", "extends: harriers  # Ours.\n")
    name, keys = make_mine(desk, "harriers", "playbooks", "Pilot")
    before = contents(desk.root)
    assert make_mine(desk, "harriers", "playbooks", "pilot") == ("ours.yaml", keys)
    assert contents(desk.root) == before
    desk.put(name, changes.set_value(desk.text(name), (*keys, "intro"), "Up."))
    assert desk.load().kits[0].game.playbook("Pilot").intro == "Up."


def test_an_unknown_thing_is_refused(desk):
    with pytest.raises(KitbagError, match="no bundled game has 'Nope'"):
        make_mine(desk, "harriers", "paths", "Nope")
