"""Writes games in which every word is unique, by walking the model's schema.

A new text field gets marked words without anyone asking. Only those in `NOT_TEXT` do not.
"""

import json
import re
from dataclasses import dataclass
from functools import cache
from itertools import count, product
from random import Random

from generator.model.deck import Layout
from generator.model.game import Game
from generator.shapes import keys_of

LETTERS = "abcdeghikmnoprstuvwz"
MARK = re.compile(f"q[{LETTERS}]{{4}}x")
ENDINGS = ("", "", "", "s", "ed", "ing", "ationally")
_SLOTS = tuple(keys_of(Layout))
NOT_TEXT = {
    # References to something that is printed under its own name.
    "Action.reaction",
    "Block.show",
    "Deck.from",
    *(f"Layout.{slot}" for slot in _SLOTS),
    "Enemy.use",
    "Grid.links",
    "Item.use",
    "Mission.escalation",
    "MissionSecrets.leads",
    "Lead.to",
    "Move.stat",
    "Track.highest",
    "Track.lowest",
    "Track.start",
    # Settings, numbers and file names.
    "Colours.accent",
    "Colours.main",
    "Colours.tint",
    "Deck.gap",
    "Deck.grid",
    "Deck.hide",
    "Deck.paper",
    "Deck.icons",
    "Deck.colour",
    "Deck.columns",
    "Deck.size",
    "OwnIcon.file",
    "OwnIcon.alt",
    "Deck.worksheet",
    "Deck.smallest_type",
    "Font.name",
    "Dice.roll",
    "Dice.sizes",
    "Game.icons",
    "Game.labels",
    "Game.language",
    "Picture.file",
    "Picture.size",
    "PictureSecrets.size",
    "PictureSecrets.file",
    "Pin.at",
    "Playbook.stats",
    "Row.roll",
    "Sheet.paper",
    "Table.roll",
    "Theme.colours",
    "Theme.fonts",
    "Theme.name",
}
_CHOSEN_BY_THE_TEST = {
    "Block.repeat",
    "Block.widths",
    "Deck.layout",
    "Deck.overflow",
    "Dice.bonuses",
    "Dice.opposing_bonuses",
    "Game.blank_playbook",
    "Game.playbook_pages",
    "Page.density",
    "Row.weight",
    "Sheet.density",
}
_ROLLS = {
    "2d6": ("10+", "7-9", "6-"),
    "highest d6": ("6", "4-5", "1-3"),
    "d6 vs d6": ("0", "1-2", "3+"),
    "die vs die": ("0", "1+"),
    "highest of d6": ("two 6s", "6", "1-5"),
    "d6 vs 2d10": ("2", "1", "0"),
    "4dF": ("1+", "0-"),
    "best 2 of 3d6": ("10+", "9-"),
    "count 5+ on d6": ("2+", "1", "0"),
    "under d20": ("1", "under", "over"),
    "d66": ("41+", "40-"),
}
_CARD_SIZES = ("poker", "bridge", "tarot", "index", "half-sheet", "40x40mm", "90x50mm")
_BODY = re.compile(
    r".*\.(text|note|intel|area|objective|truth|aftermath|reveal|pitch|intro|back|plan|crisis)"
    r"|(Timer|Step|CountdownSecrets)\.steps|Row\.cells|Dice\.outcomes"
)
_HOLDS_BLOCKS = ("Block.blocks", "Block.columns")
_NAMES = ("name", "playbook", "path", "sheet", "deck", "look", "options")
"""These cannot hold a `[gm: …]`, nor can a mission's title or a track's steps."""


@dataclass(frozen=True)
class Mark:
    field: str
    """Such as `Mission.intel`."""
    trail: tuple
    """The keys and indexes from the top of the game down to it."""


def marked_picture(word, width=10, height=10):
    """An SVG of one line, whose heights spell the word. Only what is drawn survives loading."""
    points = " ".join(f"{x + 1},{ord(letter) / 20:g}" for x, letter in enumerate(word))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f'<polyline points="{points}" fill="none" stroke="#888" stroke-width=".1"/></svg>'
    )


def drawn_words(svg):
    lines = (re.findall(r",([\d.]+)", points) for points in re.findall('points="([^"]*)', svg))
    return " ".join("".join(chr(round(float(y) * 20)) for y in line) for line in lines)


def is_body_text(mark):
    """Whether it is prose, as opposed to a name or a label."""
    return bool(_BODY.fullmatch(mark.field)) and "wear" not in mark.trail


@cache
def schemas():
    schema = Game.model_json_schema()
    return {**schema["$defs"], "Game": schema}


class Writer:
    """`fullness` is the share of optional keys written, and `excess` that of outsize values."""

    def __init__(self, seed, fullness=1.0, excess=0.0, most_words=900, always=(), whispers=0.0):
        """`whispers` is the share of texts that end in a `[gm: …]`."""
        self.random = Random(seed)
        self.fullness, self.excess, self.most_words = fullness, excess, most_words
        self.whispers = whispers
        self.always = {"Enemy.name", *always}
        self.marks, self.pictures = {}, {}
        self._words = (f"q{''.join(letters)}x" for letters in product(LETTERS, repeat=4))
        self._files = count()
        self._in_long_list = False

    def game(self, **keys):
        """A game with these lists, each of that many entries, and nothing else."""
        game = {"title": "Marked", "timers": {"sizes": []}}
        for key, length in keys.items():
            shape = schemas()["Game"]["properties"][key]["items"]
            game[key] = [self.value(shape, f"Game.{key}", (key, n)) for n in range(length)]
        return game

    def whole_game(self):
        """A game's own rules, and a playbook to show them. A sheet could replace a stock paper."""
        game = self.entry("Game", without=("playbooks", "paths", "sheets", "decks"))
        for number, tag in enumerate(game.get("tags", ())):
            if "text" not in tag:
                tag["text"] = self.text("Term.text", ("tags", number, "text"))
        return game | {"playbooks": [{"name": "Plain", "gear": "Rope", "moves": "Climb"}]}

    def save(self, game, folder):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "game.yaml").write_text(json.dumps(game, indent=1), "utf-8")
        for name, drawing in self.pictures.items():
            (folder / name).write_text(drawing, "utf-8")
        return folder

    def entry(self, model, trail=(), without=()):
        schema, entry = schemas()[model], {}
        for key, shape in schema["properties"].items():
            field = f"{model}.{key}"
            needed = key in schema.get("required", ()) or field in self.always
            nested = sum(step in ("blocks", "columns") for step in trail)
            if field in NOT_TEXT | _CHOSEN_BY_THE_TEST or key in without:
                continue
            if field in _HOLDS_BLOCKS and (nested > 1 or self._in_long_list):
                continue
            share = self.fullness / (1 + 2 * nested) if model == "Block" else self.fullness
            if needed or self.random.random() < share:
                entry[key] = self.value(shape, field, (*trail, key))
        getattr(self, f"_mend_{model.lower()}", lambda *_: None)(entry, trail)
        return entry

    def value(self, shape, field, trail):
        shape = shape.get("anyOf", [shape])[0]
        if "$ref" in shape:
            return self.entry(shape["$ref"].rpartition("/")[2], trail)
        if "enum" in shape:
            return self.random.choice(shape["enum"])
        match shape["type"]:
            case "string":
                return self.text(field, trail)
            case "boolean":
                return self.random.random() < 0.3
            case "integer":
                least, most = max(shape["minimum"], 1), min(shape["maximum"], 150)
                return most if self._outsize() else self.random.randint(least, min(most, 5))
            case "array":
                return self._list(shape, field, trail)
        values = shape["additionalProperties"]
        names = [self.words(2, f"{field} key", trail) for _ in range(self.random.randint(1, 2))]
        return {name: self.value(values, field, (*trail, name)) for name in names}

    def _list(self, shape, field, trail):
        was_long, length = self._in_long_list, self.random.randint(1, 2)
        if self._outsize():
            plain = shape["items"].get("type") == "string"
            length, self._in_long_list = min(shape.get("maxItems", 99), 40 if plain else 9), True
        values = [self.value(shape["items"], field, (*trail, n)) for n in range(length)]
        self._in_long_list = was_long
        return values

    def _outsize(self):
        return not self._in_long_list and self.random.random() < self.excess

    def words(self, length, field, trail, between=" "):
        words = [next(self._words) for _ in range(length)]
        self.marks.update(dict.fromkeys(words, Mark(field, trail)))
        return between.join(word + self.random.choice(ENDINGS) for word in words)

    def text(self, field, trail):
        text = self._text(field, trail)
        is_name = field.partition(".")[2] in _NAMES or field in ("Mission.title", "Track.steps")
        if self.whispers and not is_name and self.random.random() < self.whispers:
            text += f" [gm: {self.words(2, field, (*trail, 'gm'))}]"
        return text

    def _text(self, field, trail):
        def words(length, between=" "):
            return self.words(length, field, trail, between)

        if not self._outsize():
            return words(self.random.choice((1, 1, 2, 2, 3, 6)))
        match self.random.randrange(7):
            case 0:
                return words(self.random.choice((3, 8, 60)), between="")
            case 1:
                return words(self.most_words)
            case 2:
                return "\n\n".join(words(self.most_words // 12) for _ in range(6))
            case 3:
                items = (f"{'  ' * (n % 8)}{'-' if n % 3 else '1.'} {words(9)}" for n in range(16))
                return "\n".join((words(3), *items))
            case 4:
                across = self.random.choice((2, 5, 14))
                rows = [" | ".join(words(2) for _ in range(across)) for _ in range(5)]
                return "\n".join((rows[0], "|".join(["---"] * across), *rows[1:]))
        return words(self.random.choice((12, 40)))

    # What follows makes each entry one that the loader accepts.

    def _drop(self, entry, *keys):
        for key in keys:
            for word in MARK.findall(str(entry.pop(key, ""))):
                self.marks.pop(word, None)

    def _mend_picture(self, entry, trail):
        entry["file"] = f"picture-{next(self._files)}.svg"
        if self.random.random() < 0.5:
            entry["size"] = self.random.choice(("page", "30mm", "2in", "50%", "900mm"))
        if "emblem" in trail:
            self._drop(entry, "pins")
        for number, pin in enumerate(entry.get("pins", ())):
            pin["at"] = [number * 12, 100 if trail[-1] == "gm" else 0]
        sides = self.random.choice(((10, 10), (30, 10), (10, 40)))
        self.pictures[entry["file"]] = marked_picture(
            self.words(1, "Picture.file", trail)[:6], *sides
        )

    _mend_picturesecrets = _mend_picture

    def _mend_track(self, entry, trail):
        form = "steps" if "steps" in entry and self.random.random() < 0.6 else "boxes"
        self._drop(entry, *({"steps", "boxes", "min", "max"} - {form}))
        if "boxes" not in entry or entry["boxes"] > 10:
            self._drop(entry, "marks")
        if form == "boxes" and "boxes" not in entry:
            entry.update(min=-50, max=50) if self._outsize() else entry.update(min=-2, max=2)

    def _mend_timer(self, entry, trail):
        if entry.get("boxes", 100) <= len(entry.get("steps", ())):
            del entry["boxes"]

    def _mend_table(self, entry, trail):
        rows, columns = entry.get("rows", ()), entry.setdefault("columns", [])
        for row in rows:
            cells = row.setdefault("cells", [])
            self._drop({"excess": cells[19:]}, "excess")
            del cells[19:]
            columns += [{}] * (len(cells) + ("text" in row) - len(columns))
        if any("options" in column for column in columns):
            entry.setdefault("blank_rows", 1)
        count = len(rows) + entry.get("blank_rows", 0)
        if count > 1 and self.random.random() < 0.5:
            entry["roll"] = f"d{count}+1"

    def _mend_blank(self, entry, trail):
        if "options" in entry or "boxes" in entry:
            self._drop(entry, "dots")
        if "options" in entry or "dots" in entry:
            self._drop(entry, "value")

    def _mend_stat(self, entry, trail):
        if "names" in entry:
            self._drop(entry, "name", *["text"] * ("group" not in entry))
        elif "name" not in entry:
            entry["name"] = self.text("Stat.name", (*trail, "name"))

    def _mend_grid(self, entry, trail):
        self._drop(entry, *(("columns", "rows", "numbered") if "cells" in entry else ("ticks",)))
        for row in entry.get("cells", ()):
            self._drop({"excess": row[8:]}, "excess")
            del row[8:]
            if len(row) > 1 and all("name" in cell for cell in row):
                entry.setdefault("links", []).append([cell["name"] for cell in row])

    def _mend_block(self, entry, trail):
        if len(entry) < 4 and self.random.random() < 0.3:
            entry["repeat"] = 2

    def _mend_choice(self, entry, trail):
        entry["pick"] = 1

    def _mend_playbook(self, entry, trail):
        if entry.pop("pick_moves", None) and "moves" in entry:
            entry["pick_moves"] = 1

    def _mend_enemy(self, entry, trail):
        if self.random.random() < 0.6:
            self._drop(entry, "count")
            entry["count"] = "100" if self._outsize() and entry.get("boxes", 1) < 10 else "3"

    def _mend_missionpath(self, entry, trail):
        # A lead names a mission, so only the path can write one.
        for number, mission in enumerate(entry.get("missions", ())):
            for other in entry["missions"][number + 1 : number + 3] if "gm" in mission else ():
                leads = mission["gm"].setdefault("leads", [])
                place = (*trail, "missions", number, "gm", "leads", len(leads))
                leads.append(self.entry("Lead", place) | {"to": other["title"]})
        for enemy in entry.get("bestiary", ()):
            missions = entry.setdefault("missions", [{"title": "Only"}])
            missions[0].setdefault("gm", {}).setdefault("enemies", []).append(
                {"use": enemy["name"]}
            )

    def _mend_dice(self, entry, trail):
        entry["roll"] = self.random.choice(list(_ROLLS))
        self._drop(entry, "outcomes", "best", "cap")
        bands = _ROLLS[entry["roll"]]
        entry["outcomes"] = {b: self.text("Dice.outcomes", (*trail, "outcomes")) for b in bands}

    def _mend_card(self, entry, trail):
        entry["count"] = min(entry.get("count", 1), 2)

    def _mend_deck(self, entry, trail):
        entry["size"] = self.random.choice(_CARD_SIZES)
        facts = [label for card in entry.get("cards", ()) for label in card.get("facts", ())]
        if facts and self.random.random() < 0.6:
            slots = self.random.sample(list(_SLOTS), len(_SLOTS))
            entry["layout"] = dict(zip(slots, facts, strict=False))
            entry["colour"] = {"by": self.random.choice(facts)}
        entry.setdefault("cards", []).append({"title": "With the deck's back"})

    def _mend_sheet(self, entry, trail):
        # These are only the defaults of its pages.
        overridden = [key for key in ("title", "subtitle") if key in entry.get("pages", [{}])[0]]
        self._drop(entry, *overridden)
