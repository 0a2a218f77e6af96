"""Works out what was meant by a key that the model does not have."""

from functools import cache

from generator.entries import Entry
from generator.load.nodes import Pair, Pairs, Scalar, is_empty
from generator.load.report import Report
from generator.model.campaign import Campaign, Character
from generator.model.deck import Deck
from generator.model.game import Game
from generator.model.path import MissionPath
from generator.model.playbook import Playbook
from generator.model.sheet import Sheet
from generator.names import key_name
from generator.shapes import keys_of, model_in, models_under, spellings_of
from generator.wording import listing, meant, quote, short

_WHOLE_FILES = (Campaign, Character, Game, MissionPath, Playbook, Deck, Sheet)
_FILE_KEYS = ("game", "format", "extends", "campaign", "character")
_TAKEN_FOR: dict[type[Entry], tuple[str, tuple[str, ...]]] = {
    MissionPath: ("campaign", ("done", "characters", "house_rules")),
    Playbook: ("character", ("player", "picks", "damage", "scars")),
}
"""A file that lacks the line which says what it is reads as another kind, but for these keys."""


def report_unknown_key(pair: Pair, within: Pairs, model: type[Entry], report: Report) -> None:
    key = pair[0]
    message = f"unknown key {quote(key.text)} in {model.noun()}"
    report.error(key, message, _hint(pair, within, model))


def _hint(pair: Pair, within: Pairs, model: type[Entry]) -> str:
    key, value = pair
    word = key_name(key.text)
    known = spellings_of(model)
    guess = meant(word, known)
    if within.braces and is_empty(value) and ":" in key.text:
        return f"Put a space after the colon: `{short(key.text.replace(':', ': ', 1))}`."
    if within.braces and is_empty(value) and pair is not within.pairs[0]:
        return 'Inside { }, a comma ends the text. Put the whole text in "double quotes".'
    kind, telling = _TAKEN_FOR.get(model, ("", ()))
    if word in telling:
        otherwise = f" If not, did you mean '{guess}'?" if guess else ""
        return f"If this file is a {kind}, add `{kind}:` and a name at the top.{otherwise}"
    if parent := _parent_of(word, model):
        return f"It belongs under `{parent}:`. Put it there, indented further."
    if homes := _homes().get(word):
        maybe = f"Did you mean '{guess}'? " if guess and guess[:3] == word[:3] else ""
        return (
            f"{maybe}`{word}` is a key of {listing(homes[:4], 'or')}: "
            "check that this line is indented as far as the keys that it goes with."
        )
    if guess:
        return f"Did you mean '{guess}'?"
    if model in _WHOLE_FILES and (guess := meant(word, _FILE_KEYS)) not in (None, word):
        return f"Did you mean '{guess}'?"
    if len(within.pairs) == 1 and isinstance(value, Scalar) and model.shorthand:
        if {"name", "text"} <= known.keys() and model.shorthand == "name":
            return f"Write `name: {short(key.text)}`, and `text:` on the next line for the rest."
        line = short(f"{key.text}: {value.text}")
        return f'If this is text, put it in quotes: "{line}".'
    return f"The keys here are {listing(each.word for each in keys_of(model).values())}."


def _parent_of(word: str, model: type[Entry]) -> str | None:
    """The key that this one would be right under. Secrets come first: they matter most."""
    keys = sorted(keys_of(model).values(), key=lambda key: not key.secret)
    parents = [k for k in keys if (inner := model_in(k.shape)) and word in spellings_of(inner)]
    return parents[0].word if len(parents) == 1 or (parents and parents[0].word == "gm") else None


@cache
def _homes() -> dict[str, list[str]]:
    homes: dict[str, list[str]] = {}
    for model in models_under(Game, Campaign):
        for key in keys_of(model).values():
            homes.setdefault(key.word, []).append(model.noun())
    return homes
