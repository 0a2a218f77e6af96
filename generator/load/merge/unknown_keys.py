"""Works out what was meant by a key that the model does not have."""

import re
from collections.abc import Sequence
from functools import cache

from generator.entries import Entry
from generator.load.merge.secret_keys import (
    HIDING_KEYS,
    SECRET_WORD,
    SWITCHES,
    keys_under_gm,
    secret_keys_in,
)
from generator.load.nodes import Items, Node, Pair, Pairs, Scalar, is_empty, items_of, pair_of
from generator.load.report import Report
from generator.model.campaign import Campaign, Character
from generator.model.deck import Deck
from generator.model.game import Game
from generator.model.path import MissionPath
from generator.model.playbook import Playbook
from generator.model.sheet import Sheet
from generator.names import key_name
from generator.shapes import ByName, Text, keys_of, model_in, models_under, spellings_of
from generator.wording import is_slip_of, listing, meant, quote, short

_WHOLE_FILES = (Campaign, Character, Game, MissionPath, Playbook, Deck, Sheet)
_FILE_KEYS = ("game", "format", "extends", "campaign", "character")
_TAKEN_FOR: dict[type[Entry], tuple[str, tuple[str, ...]]] = {
    MissionPath: ("campaign", ("done", "characters", "house_rules")),
    Playbook: ("character", ("player", "picks", "damage", "scars")),
}
"""A file that lacks the line which says what it is reads as another kind, but for these keys."""
INLINE_SECRET_HINT = 'Put the whole text in double quotes: "[gm: words]".'
_SOUNDS_SECRET = re.compile(r"hid|privat|twist|solution|answer|really|keeper|referee|^notes?$")

Around = Sequence[tuple[type[Entry], Node]]
"""The entries around one, outermost first."""


def report_unknown_key(
    index: int, within: Pairs, model: type[Entry], around: Around, report: Report
) -> None:
    key = within.pairs[index][0]
    message = f"unknown key {quote(key.text)} in {model.noun()}"
    report.error(key, message, _hint(index, within, model, around))


def is_inline_secret(node: Node) -> bool:
    """Whether it is `[gm: words]` without quotes, which YAML reads as a key in a list."""
    first = next(iter(items_of(node)), None)
    if not isinstance(first, Pairs) or not first.braces or not first.pairs:
        return False
    key = first.pairs[0][0]
    return key_name(key.text) == "gm" and key.place == first.place


def _hint(index: int, within: Pairs, model: type[Entry], around: Around) -> str:
    key, value = within.pairs[index]
    word = key_name(key.text)
    known = spellings_of(model)
    guess = meant(word, known)
    if within.braces and is_empty(value) and ":" in key.text:
        return f"Put a space after the colon: `{short(key.text.replace(':', ': ', 1))}`."
    if within.braces and is_empty(value) and index:
        return 'Inside { }, a comma ends the text. Put the whole text in "double quotes".'
    if is_inline_secret(within):
        return INLINE_SECRET_HINT
    kind, telling = _TAKEN_FOR.get(model, ("", ()))
    if word in telling:
        otherwise = f" If not, did you mean '{guess}'?" if guess else ""
        return f"If this file is a {kind}, add `{kind}:` and a name at the top.{otherwise}"
    if model.secret_hint and _looks_secret(word, guess):
        return model.secret_hint
    parent = _parent_of(word, model)
    if parent == "gm":
        return "It belongs under `gm:`. Put it there, indented further."
    maybe = f"Did you mean '{guess}'? " if guess and is_slip_of(word, guess) else ""
    if moved := _nearby_home(index, within, model, around):
        return maybe + moved
    is_whole_entry = len(within.pairs) == 1 and model.shorthand
    if _looks_secret(word, guess):
        if "gm" in known and not maybe and guess not in (*HIDING_KEYS, *SWITCHES):
            return "To keep it from the players, put it under `gm:`, " + _within_gm(model)
    elif "facts" in known and isinstance(value, Scalar) and not maybe and not is_whole_entry:
        fact = short(f"{key.text[:1].upper()}{key.text[1:]}: {value.text}")
        own = f"Fields of your own go under `facts:`, as `{fact}`."
        return own + (f" Kitbag's `{word}` belongs under `{parent}:`." if parent else "")
    if parent:
        return f"It belongs under `{parent}:`. Put it there, indented further."
    if homes := _homes().get(word):
        return f"{maybe}`{word}` is a key of {listing(homes[:4], 'or')}. {_keys_here(model)}"
    if guess:
        return f"Did you mean '{guess}'?"
    if model in _WHOLE_FILES and (guess := meant(word, _FILE_KEYS)) not in (None, word):
        return f"Did you mean '{guess}'?"
    if is_whole_entry and isinstance(value, Scalar):
        if {"name", "text"} <= known.keys() and model.shorthand == "name":
            return f"Write `name: {short(key.text)}`, and `text:` on the next line for the rest."
        line = short(f"{key.text}: {value.text}")
        return f'If this is text, put it in quotes: "{line}".'
    return _keys_here(model)


def _keys_here(model: type[Entry]) -> str:
    return f"The keys here are {listing(each.word for each in keys_of(model).values())}."


def _within_gm(model: type[Entry]) -> str:
    inner = model_in(keys_of(model)["gm"].shape) or model
    texts = [f"`{key.word}:`" for key in keys_of(inner).values() if key.shape == Text()]
    return f"as {listing(texts[:3], 'or')}." if texts else "with a key that it takes."


def _looks_secret(word: str, guess: str | None) -> bool:
    hiding = (*HIDING_KEYS, *SWITCHES)
    secret = (*hiding, *(keys_under_gm() & secret_keys_in(MissionPath)[0]))
    is_near = guess in hiding or any(is_slip_of(word, each) for each in secret)
    return is_near or bool(SECRET_WORD.search(word) or _SOUNDS_SECRET.search(word))


def _nearby_home(index: int, within: Pairs, model: type[Entry], around: Around) -> str | None:
    """How to indent a line, if the entry that ends above it or one around it would take it."""
    key = within.pairs[index][0]
    word = key_name(key.text)
    if within.braces:
        return None
    above = _last_entries(within.pairs[index - 1], model) if index else []
    # A paper's file joins a game, which is not written around it.
    outer = [pair for pair in reversed(around) if pair[1].file == key.file]
    later = (key_name(each.text) for each, _ in within.pairs[index + 1 :])
    if any(each in spellings_of(model) for each in later):
        outer = []
    for other, node in (*above, *outer):
        is_free = isinstance(node, Pairs) and not node.braces and not pair_of(node, word)
        is_written = other is not Game or not any(node.place == n.place for _, n in around[1:])
        if is_free and is_written and word in spellings_of(other) and node.column != key.column:
            way = "further" if node.column > key.column else "less"
            return (
                f"`{word}` is a key of {other.noun()}. If it belongs to the one on line "
                f"{node.line}, indent it {way}, in line with the keys there."
            )
    return None


def _last_entries(pair: Pair, model: type[Entry]) -> list[tuple[type[Entry], Node]]:
    """The entries that end where this key's value does, outermost first."""
    key = spellings_of(model).get(key_name(pair[0].text))
    inner, node = key and model_in(key.shape), pair[1]
    if key and isinstance(key.shape, ByName) and isinstance(node, Pairs) and node.pairs:
        node = node.pairs[-1][1]
    while isinstance(node, Items) and node.items:
        node = node.items[-1]
    if not inner or not isinstance(node, Pairs) or not node.pairs:
        return []
    return [(inner, node), *_last_entries(node.pairs[-1], inner)]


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
