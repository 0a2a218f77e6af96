"""What messages call the model's entries."""

_NOUNS = {
    "MissionPath": "path",
    "MissionSecrets": "a mission's `gm`",
    "CountdownSecrets": "a countdown's `gm`",
    "GameSecrets": "a game's `gm`",
    "Timers": "a game's `timers`",
    "Harm": "a game's `damage` or `scars`",
    "Points": "a game's `points`",
    "Dice": "a game's `dice`",
    "Colours": "a theme's `colours`",
    "Fonts": "a theme's `fonts`",
    "Level": "escalation level",
    "Blank": "field",
}


def noun(model: type) -> str:
    """What users call one of a model's entries, with its article."""
    name = _NOUNS.get(model.__name__, model.__name__.lower())
    if name.startswith(("a ", "the ")):
        return name
    return f"an {name}" if name[0] in "aeiou" else f"a {name}"
