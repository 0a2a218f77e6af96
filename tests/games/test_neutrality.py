"""No game's word appears in Python or in a shared template."""

import re

from generator.sources import load
from tests.places import ROOT

# Their ordinary senses are allowed in lower case: a card may carry a back.
NAMES = ("Tough", "Precise", "Clever", "Trust", "Loyalty", "Profile", "Approach", "Chief")
WORDS = ("harrier", "grunt", "fodder", "fallout", "burden", "hitler", "nazi", "months-in")
# Help and hints give the bundled games' folders as examples of a source.
AS_A_SOURCE = re.compile(r"\bharriers\b")


def test_no_games_word_is_in_the_code_or_the_shared_templates():
    games = [kit.game for kit in load(["harriers", "carry"]).kits]
    names = {*NAMES, *(name for game in games for name in game.tracks)}
    names |= {entry.name for game in games for entry in (*game.stats, *game.playbooks)}
    pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, names))})\b|(?i:{'|'.join(WORDS)})")
    files = [
        file
        for folder in ("generator", "templates")
        for file in (ROOT / folder).rglob("*")
        if file.suffix in (".py", ".html", ".css", ".js", ".yaml", ".svg")
    ]
    assert len(files) > 100
    found = []
    for file in files:
        text = file.read_text(encoding="utf-8")
        if file.suffix == ".py":
            text = AS_A_SOURCE.sub("", text)
        found += [f"{file.relative_to(ROOT)}: {word}" for word in pattern.findall(text)]
    assert found == []
