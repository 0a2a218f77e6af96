"""A game as big and untidy as real ones get."""

import json
import random

PHRASES = (
    "when you lean on someone who owes you",
    "say what you want and what it will cost them",
    "the river takes whatever is not tied down",
    "hold two, and spend it when the lanterns go out",
    "ask the table who saw you leave",
    "somebody in the lock-keeper's house remembers your face",
    "take a favour now or a grudge later",
    "you may answer one question falsely and be believed",
)
STATS = ["Brawn", "Cunning", "Weird", "Cool", "Determination", "Heart"]
NOUNS = ["Toll", "Wake", "Lantern", "Debt", "Towpath", "Sluice", "Ballast", "Heron", "Fog", "Weir"]


def sentences(rng, length):
    text = ""
    while len(text) < length:
        text += ", and ".join(rng.sample(PHRASES, rng.choice((1, 2)))).capitalize() + ". "
    return text.strip()


def move(rng, number, longest):
    """Its text ends with a word that nothing else has."""
    length = rng.choice((60, 150, 300, longest))
    text = sentences(rng, length // 2 if length > 300 else length)
    if length > 300:
        text += " On a **10+**, choose two:\n"
        while len(text) < length - 200:
            text += f"- {rng.choice(PHRASES)}\n  - {rng.choice(PHRASES)}\n"
        text += "\nOn a miss, the water rises."
    name = f"{('Mind', 'Pay', 'Follow', 'Outlast', 'Name')[number // 10]} the {NOUNS[number % 10]}"
    return {"name": name, "stat": rng.choice([*STATS, "", ""]), "text": f"{text} End{number}x."}


def write(folder):
    rng = random.Random(5)
    game = {
        "title": "The Long Canal",
        "stats": STATS,
        "dice": {
            "roll": "2d6",
            "outcomes": {band: sentences(rng, 60) for band in ("12+", "10-11", "7-9", "6-")},
        },
        "moves": [move(rng, number, 600) for number in range(30, 42)],
        "tracks": {
            "Experience": {"boxes": 15, "text": sentences(rng, 60)},
            "Standing": {"min": -3, "max": 3, "start": "0", "low": "Exiled.", "high": "Crowned."},
            "Hull": {"steps": ["Sound", "Scraped", "Leaking", "Awash", "Sunk"]},
        },
        "damage": {"boxes": 4, "last": "Drowned"},
        "rules": [
            {"title": "Travel", "steps": [sentences(rng, 50) for _ in range(6)]},
            {"title": "Weather", "text": sentences(rng, 500)},
            {"title": "Trade", "terms": [{"name": n, "text": sentences(rng, 30)} for n in NOUNS]},
        ],
        "gm": {"rules": [{"title": "Principles", "steps": [p.capitalize() for p in PHRASES]}]},
    }
    playbook = {
        "playbook": "The Bargemaster",
        "intro": sentences(rng, 220),
        "facts": {"Pronouns": "", "Home port": ""},
        "look": [
            [
                f"{kind} {part}"
                for kind in (
                    "Weathered",
                    "Borrowed",
                    "Immaculate",
                    "Tar-stained",
                    "Unforgettable",
                    "Much-mended",
                    "Plain",
                )
            ]
            for part in ("face", "hands", "coat", "boots")
        ],
        "gear": ["A narrowboat", {"name": "Lamp oil", "count": 4}],
        "choices": [
            {
                "label": "Your cargo",
                "pick": 2,
                "from": [sentences(rng, 90) + f" ({n})" for n in NOUNS[:6]],
            },
            {
                "label": "What you keep under the tiller, where the excise men never look",
                "from": [
                    {"name": n, "tags": ["close", "loud"], "text": sentences(rng, 40)}
                    for n in NOUNS[6:]
                ],
            },
        ],
        "pick_moves": 3,
        "moves": [move(rng, number, 1000) for number in range(30)],
        "tracks": {"Crew": {"boxes": 5}},
    }
    folder.mkdir()
    for name, content in (("game", game), ("bargemaster", playbook)):
        (folder / f"{name}.yaml").write_text(json.dumps(content, indent=1), encoding="utf-8")
    return folder
