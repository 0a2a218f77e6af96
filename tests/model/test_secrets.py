"""Fills every field of the model with a marker, so that a new field cannot be forgotten."""

import re
from itertools import count

from generator.model.deck import Deck
from generator.model.game import Game
from generator.model.path import Mission, MissionPath
from generator.model.secrets import public
from generator.model.sheet import Sheet
from generator.shapes import ByName, Keyed, ListOf, Text, keys_of, models_under

SECRET_WORDS = ("gm", "bestiary", "reveal")
NUMBERS = count()


def marked(shape, secret=False, within=()):
    """A value of this shape. Which texts are secret is decided by the keys' words alone."""
    match shape:
        case Text():
            return f"{'SECRET' if secret else 'OPEN'}{next(NUMBERS)}"
        case ListOf(item):
            return (inner,) if (inner := marked(item, secret, within)) else ()
        case ByName(value):
            return {"name": marked(value, secret, within)}
        case Keyed(model) if model not in within:
            values = {
                field: marked(key.shape, secret or key.word in SECRET_WORDS, (*within, model))
                for field, key in keys_of(model).items()
            }
            return model.model_construct(**{key: value for key, value in values.items() if value})
    return None


def markers(value, kind):
    return set(re.findall(rf"{kind}\d+", repr(value)))


def test_the_fields_marked_secret_are_those_that_the_format_names():
    keys = [key for model in models_under(Game) for key in keys_of(model).values()]
    assert [key.word for key in keys if key.secret != (key.word in SECRET_WORDS)] == []


def test_public_removes_every_secret_and_nothing_else():
    game = marked(Keyed(Game))
    assert len(markers(game, "SECRET")) > 100
    assert markers(public(game), "SECRET") == set()
    assert markers(public(game), "OPEN") == markers(game, "OPEN")


def test_a_spoiler_keeps_only_its_rating():
    mission = marked(Keyed(Mission)).model_copy(update={"spoiler": True, "rating": 5})
    (masked,) = public(MissionPath(name="A", missions=(mission,))).missions
    assert (masked.title, masked.rating, markers(masked, "(?:OPEN|SECRET)")) == ("????", 5, set())


def test_the_gms_sheets_and_decks_are_left_out():
    sheets = (Sheet(name="Plot", audience="gm"), Sheet(name="Map"))
    decks = (Deck(name="Twists", audience="gm"), Deck(**{"name": "Foes", "from": "enemies"}))
    game = public(Game(title="A", sheets=sheets, decks=decks))
    assert ([sheet.name for sheet in game.sheets], game.decks) == (["Map"], ())


def test_a_countdown_keeps_its_length_without_its_steps():
    path = MissionPath(name="A", countdown={"gm": {"steps": ["One", "Two", "Three"]}})
    assert (public(path).countdown.boxes, public(path).countdown.gm) == (4, None)
