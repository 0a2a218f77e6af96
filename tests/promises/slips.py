"""Valid files with secrets, typed in many styles, and every slip of one line in them."""

from dataclasses import dataclass
from itertools import count

MARKER = "SECRET"
STYLES = ("plain", "'", '"', "|", "|-", "|+", "|2", "|-2", ">", ">-", ">+", ">2")
NEVER_AFTER_GM = ("facts", "blocks", "text", "back", "picture")
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><desc/><circle r="4"/></svg>'


class Prose(str):
    """Text that is typed in the file's style. Any other text is plain, and on one line."""


class Writer:
    """Makes up one valid file, with a marker in all that players must not see."""

    def __init__(self, chance):
        self.chance, self.numbers = chance, count(1)

    def name(self, secret=False):
        return f"{MARKER if secret else 'Public'}{next(self.numbers)}"

    def prose(self, secret=False):
        lines = [f"{self.name(secret)} lies here" for _ in range(self.chance.choice((1, 1, 2)))]
        if not secret and self.chance.random() < 0.15:
            lines[0] += f" [gm:{self.name(True)}]"
        return Prose("\n".join(lines))

    def entry(self, first, optional, most=2, last=None):
        """`first`, a few of `optional` in any order, and `last`, which is now and then not last."""
        pairs = self.chance.sample(list(optional.items()), self.chance.randint(1, most))
        for pair in (last or {}).items():
            index = self.chance.randint(0, len(pairs)) if self.chance.random() < 0.3 else len(pairs)
            is_refused = any(key in NEVER_AFTER_GM for key, _ in pairs[index:])
            pairs.insert(len(pairs) if is_refused else index, pair)
        return first | dict(pairs)

    def open_keys(self, secret):
        picture = {"file": "map.svg", "caption": self.prose(secret)}
        if not secret:
            picture["gm"] = self.entry({}, {"caption": self.prose(True), "alt": self.prose(True)})
        return {
            "facts": {"Cost": self.name(secret), "Weather": self.prose(secret)},
            "blocks": [{"text": self.prose(secret)}],
            "picture": picture,
        }

    def mission(self, spoiler=False):
        def shared(secret):
            texts = {key: self.prose(secret) for key in ("intel", "area", "objective")}
            return texts | self.open_keys(secret)

        secrets = shared(True) | {key: self.prose(True) for key in ("truth", "note", "aftermath")}
        secrets["enemies"] = [{"name": self.name(True), "text": self.prose(True)}]
        secrets["timers"] = [{"name": self.name(True), "steps": [self.name(True)]}]
        clue = {
            "title": self.name(spoiler),
            "text": self.prose(spoiler),
            "reveal": self.prose(True),
        }
        last = {"gm": self.entry({}, secrets)} | ({"spoiler": "yes"} if spoiler else {})
        public = shared(spoiler) | {"handouts": [clue]}
        return self.entry({"title": self.name(spoiler)}, public, last=last)

    def card(self):
        def keys(secret):
            return {key: self.prose(secret) for key in ("text", "back")} | self.open_keys(secret)

        gm = self.entry({}, keys(True)) if self.chance.random() < 0.7 else self.prose(True)
        return self.entry({"title": self.name()}, keys(False), last={"gm": gm})

    def path(self):
        plan = self.entry({}, {"plan": self.prose(True), "steps": [self.name(True)]})
        keys = {
            "countdown": {"name": Prose(self.name()), "gm": plan},
            "bestiary": [{"name": self.name(True), "quirk": self.prose(True)}],
        }
        missions = [self.mission(), self.mission(spoiler=self.chance.random() < 0.5)]
        first = {"path": self.name(), "pitch": self.prose()}
        return self.entry(first, keys, most=1, last={"missions": missions})

    def deck(self):
        if self.chance.random() < 0.25:
            keys = {"back": self.prose(True), "cards": [{"text": self.prose(True)}]}
            return {"deck": self.name(True)} | keys | {"audience": "gm"}
        return {"deck": self.name(), "cards": [self.card(), self.card()]}

    def sheet(self):
        secret = self.chance.random() < 0.5
        keys = self.open_keys(secret)
        blocks = [{"picture": keys["picture"]}, {"text": self.prose(secret)}]
        keys = {"blocks": blocks, "subtitle": self.prose(secret)}
        return self.entry(
            {"sheet": self.name(secret)}, keys, last={"audience": "gm"} if secret else {}
        )

    def game(self):
        def rules(secret):
            return [{"title": self.name(secret), "text": self.prose(secret)}]

        shown = {"sheet": self.name(), "blocks": [{"show": "Wares"}]}
        first = {"title": self.name(), "sheets": [shown, self.sheet()]}
        secrets = {"rules": rules(True), "timers": [{"name": self.name(True)}]}
        keys = {"rules": rules(False), "credit": self.prose()}
        last = {"lists": {"Wares": [self.card()]}, "gm": self.entry({}, secrets)}
        return self.entry(first, keys, last=last)


@dataclass(frozen=True)
class Typing:
    style: str
    step: int
    dashes_indented: bool
    capitals: bool

    def lines(self, value, column=0):
        if isinstance(value, list):
            for item in value:
                first, *rest = self.lines(item, column + 2)
                yield from (" " * column + "- " + first.lstrip(), *rest)
        elif isinstance(value, dict):
            for key, inner in value.items():
                start = f"{' ' * column}{key.capitalize() if self.capitals else key}:"
                if isinstance(inner, str):
                    yield from self._text(start, inner, column)
                else:
                    is_flush = isinstance(inner, list) and not self.dashes_indented
                    yield from (start, *self.lines(inner, column + self.step * (not is_flush)))
        else:
            yield value

    def _text(self, start, text, column):
        style = self.style if isinstance(text, Prose) else "plain"
        if style[0] in "|>":
            lines = ["", *text.split("\n")]
            lines[0] = style.replace("2", str(self.step))
        else:
            quote = style.replace("plain", "")
            lines = f"{quote}{text}{quote}".split("\n")
        return [f"{start} {lines[0]}", *(" " * (column + self.step) + line for line in lines[1:])]


def indent_of(line):
    return len(line) - len(line.lstrip())


def slips_of(lines):
    """Each line's row, its new indentation or None if it is deleted, and the file's lines."""
    columns = {indent_of(line) for line in lines} | {len(x) - len(x.lstrip(" -")) for x in lines}
    for row, line in enumerate(lines):
        old = indent_of(line)
        for new in sorted((columns | {max(old - 1, 0), old + 1, old + 2, old + 4}) - {old}):
            yield row, new, [*lines[:row], " " * new + line.lstrip(), *lines[row + 1 :]]
        if line.strip().lower().startswith("gm:"):
            yield row, None, lines[:row] + lines[row + 1 :]
