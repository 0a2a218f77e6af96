"""The JSON Schema of users' files, for editors to complete and check as they are typed."""

from typing import Any

from generator import shapes
from generator.blocks.playbook import PLAYBOOK_LISTS
from generator.blocks.show import GAME_LISTS
from generator.blocks.table import Row
from generator.entries import FORMAT, Entry, OneForAll
from generator.labels import FORMS, Words, holds_a_number, stock_labels
from generator.model.campaign import Character, FilledPaper
from generator.model.card_sizes import CARD_MM, HALF_SHEET
from generator.model.file_kinds import KINDS, model_of
from generator.model.path import Mission
from generator.resources import FONT_FAMILIES, bundled_games, bundled_themes
from generator.shapes import NO, YES

Schema = dict[str, Any]

# An editor takes `+1` for a number and `no` for false, where Kitbag takes both for text.
_SCALAR = ["string", "number", "boolean", "null"]
_NAMING = ("name", "title", "playbook")
_EXAMPLES = {
    ("Block", "show"): [*GAME_LISTS, *PLAYBOOK_LISTS],
    ("Deck", "size"): [*CARD_MM, HALF_SHEET],
    ("Font", "name"): list(FONT_FAMILIES),
    ("Theme", "name"): bundled_themes(),
}


def schema() -> Schema:
    """One schema for every kind of file, in the draft that editors support best."""
    chosen = _file(None)
    for kind in reversed(KINDS):
        chosen = {"if": {"required": [kind]}, "then": _file(kind), "else": chosen}
    models = shapes.models_under(*KINDS.values())
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Kitbag file",
        "description": f"The first of these keys that it has says what it is: {', '.join(KINDS)}.",
        "type": "object",
        **chosen,
        "definitions": {model.__name__: _entry(model) for model in models},
    }


def _file(kind: str | None) -> Schema:
    model = model_of(kind)
    properties: Schema = {
        key.word: {"$ref": f"#/definitions/{model.__name__}/properties/{key.word}"}
        for key in shapes.keys_of(model).values()
    }
    game = {"type": _SCALAR, "examples": list(bundled_games())}
    properties |= _about_the_file(game)
    if kind == "extends":
        properties["extends"] = {**game, "description": "The game that this file changes."}
        missions = _of_shape(shapes.ListOf(shapes.Keyed(Mission)))
        properties["missions"] = {**missions, "description": "Changes to missions, by title."}
    file: Schema = {
        "properties": properties,
        "patternProperties": {"^x-": {}},
        "additionalProperties": False,
    }
    return file | ({"required": ["playbook"]} if model is Character else {})


def _about_the_file(game: Schema) -> Schema:
    return {
        "game": {**game, "description": "The game that this file belongs to."},
        "format": {"enum": [FORMAT, str(FORMAT), None], "description": "The format's version."},
        "$schema": {"type": "string"},
    }


def _entry(model: type[Entry]) -> Schema:
    keys = shapes.keys_of(model).values()
    properties = {word: _of_key(key, model) for key in keys for word in key.spellings}
    is_short = model.shorthand or model in (Character, FilledPaper)
    entry: Schema = {
        "description": _one_line(model.__doc__),
        "type": ["object", *(_SCALAR if is_short else ["null"])]
        + ["array"] * bool(model.list_shorthand),
        "properties": properties,
        "additionalProperties": False,
    }
    if model is Row:
        entry["patternProperties"] = {"^[0-9<>≤≥]": {"type": ["array", *_SCALAR]}}
    if model in (Character, FilledPaper):
        properties |= _about_the_file({"type": _SCALAR})
    # House rules leave out all but the key that names an entry, so no other can be required.
    for key in keys:
        if key.info.is_required() and key.field in _NAMING:
            entry["anyOf"] = [{"required": [word]} for word in key.spellings]
    if model is Character:
        entry["anyOf"].append({"required": ["player"]})
    return entry


def _of_key(key: shapes.Key, model: type[Entry]) -> Schema:
    value = _of_shape(key.shape)
    if "$ref" in value:
        # In this draft, whatever stands beside a reference is ignored.
        value = {"allOf": [value]}
    if key.has(OneForAll):
        value["type"] = ["object", *_SCALAR]
    if key.field == "labels":
        value["properties"] = {name: _of_label(words) for name, words in stock_labels().items()}
        value["additionalProperties"] = False
    if examples := _EXAMPLES.get((model.__name__, key.field)):
        value["examples"] = examples
    return {"description": _one_line(key.meaning), **value}


def _of_label(words: Words) -> Schema:
    if not holds_a_number(words):
        return {"type": _SCALAR, "default": words}
    return {"type": ["object", *_SCALAR], "propertyNames": {"enum": [*FORMS]}, "default": words}


def _of_shape(shape: shapes.Shape) -> Schema:
    match shape:
        case shapes.Text(pattern):
            return (
                {"type": ["string", "null"], "pattern": pattern} if pattern else {"type": _SCALAR}
            )
        case shapes.Whole(least, most):
            number = {"minimum": least, "maximum": most, "pattern": "^[-+−]?[0-9]*$"}
            return {"type": ["integer", "string", "null"], **number}
        case shapes.Flag():
            return {"enum": [True, False, None, *YES, *NO]}
        case shapes.OneOf(options):
            return {"enum": [*options, None]}
        case shapes.ListOf(item, most):
            several = {"type": "array", "items": _of_shape(item)}
            return {"anyOf": [several | ({"maxItems": most} if most else {}), _of_shape(item)]}
        case shapes.ByName(value):
            return {"type": ["object", "null"], "additionalProperties": _of_shape(value)}
        case shapes.Keyed(model):
            return {"$ref": f"#/definitions/{model.__name__}"}


def _one_line(text: str | None) -> str:
    return " ".join((text or "").split())
