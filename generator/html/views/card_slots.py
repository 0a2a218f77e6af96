"""Which fact goes where on a deck's cards. It is chosen once, so that the deck has one look."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from generator.inline_secrets import BAR, OPENING
from generator.model.deck import Layout
from generator.names import fold

IsIcon = Callable[[str], bool]

MOST_KINDS = 12
"""With more values than this, a fact is not a card's type."""
MOST_STATS = 12
MOSTLY = 0.6
"""The share of a fact's values that must suit a slot, for it to be chosen."""
LONGEST = {"top_left": 7, "top_right": 7, "art": 3, "banner": 40, "stats": 14, "foot": 40}
"""Characters in a value."""
LONGEST_LABEL = {"top_left": 10, "top_right": 10, "art": 24, "banner": 24, "stats": 20, "foot": 24}


def _words(text: str) -> tuple[str, ...]:
    return tuple(word.replace("_", " ") for word in text.split())


# These need no label beside their values, in their slots.
_PLAIN = {
    "art": _words("icon symbol art glyph emblem ikona icono icône"),
    "banner": _words("type card_type kind suit category typ rodzaj tipo kategoria"),
    "aside": _words("flavour flavor flavour_text flavor_text quote fluff lore cytat"),
}
_USUAL = {
    **_PLAIN,
    "banner": _PLAIN["banner"] + _words("faction school class element colour color rarity"),
    "top_right": _words(
        "cost mana mana_cost price energy koszt cena kosten preis coût prix coste costo "
        "level lvl cr challenge tier poziom"
    ),
    "top_left": _words("rank"),
    "foot": _words("id no no. card_no card_number set artist illustrator source page"),
}
"""The labels that each slot is for, the likeliest first."""
_ICON = re.compile(r"\{[\w -]+\}|:[a-z][\w-]*:")
_NUMBER = re.compile(r"\d|^[-–—−xX*?]$")
_BRACKET = re.compile(r"(?<=\d) (\([\w +−-]+\))$")
_LONG_WORD = re.compile(r"[^\W\d]{4}")
_NEEDS_A_LINE = re.compile(rf"\n|___|\[[ xX]\]|{BAR}|{OPENING.pattern}", re.IGNORECASE)


@dataclass(frozen=True)
class Fact:
    label: str
    value: str
    labelled: bool = True
    """False where the value says it all."""

    @property
    def length(self) -> int:
        return printed_length(self.value)

    @property
    def bracket(self) -> str:
        """The `(+2)` of `14 (+2)`, which is set smaller."""
        found = _BRACKET.search(self.value)
        return found[1] if found else ""

    @property
    def number(self) -> str:
        return self.value.removesuffix(self.bracket).rstrip()


def printed_length(value: str) -> int:
    """In characters, where an icon is two."""
    return len(_ICON.sub("mm", value).replace("**", ""))


def icon_name(value: str) -> str:
    return value.strip().strip("{}:")


def fact_in(slot: str, label: str, value: str, is_icon: IsIcon) -> Fact | None:
    """None if the value does not suit the slot, and so needs a labelled line."""
    fact = Fact(label, value, fold(label) not in _PLAIN.get(slot, ()))
    if not value or slot == "aside":
        return fact if value else None
    if _NEEDS_A_LINE.search(value) or len(label) > LONGEST_LABEL[slot]:
        return None
    if slot == "art" and is_icon(icon_name(value)):
        return fact
    if slot == "banner" and not any(map(str.isalpha, value)):
        fact = Fact(label, value)
    return fact if fact.length <= LONGEST[slot] else None


def choose_layout(cards: Sequence[Mapping[str, str]], is_icon: IsIcon, kind: str = "") -> Layout:
    """For a deck that has no `layout`. `kind` is the fact that its cards are coloured by."""
    columns: dict[str, list[str]] = {}
    labels: dict[str, str] = {}
    for label, value in (pair for facts in cards for pair in facts.items() if pair[1]):
        labels.setdefault(fold(label), label)
        columns.setdefault(fold(label), []).append(value)

    def suits(name: str, slot: str, test: Callable[[str], object] = bool) -> bool:
        values = columns[name]
        fitting = sum(bool(test(v) and fact_in(slot, name, v, is_icon)) for v in values)
        return fitting >= MOSTLY * len(values)

    def is_common(name: str, share: float = 0.5) -> bool:
        return len(columns[name]) >= share * len(cards)

    def is_kind(name: str) -> bool:
        kinds = len(set(map(fold, columns[name])))
        repeats = 2 <= kinds <= min(MOST_KINDS, len(columns[name]) * MOSTLY)
        return repeats and is_common(name, 0.9) and suits(name, "banner", _is_a_word)

    slots: dict[str, str] = {}

    def take(slot: str, names: Sequence[str]) -> None:
        if slot not in slots and (name := next((n for n in names if n in columns), None)):
            slots[slot] = labels[name]
            del columns[name]

    if fold(kind) in columns and suits(fold(kind), "banner", _is_a_word):
        take("banner", [fold(kind)])
    for slot, usual in _USUAL.items():
        take(slot, [name for name in usual if name in columns and suits(name, slot)])
    take("banner", list(filter(is_kind, columns)))
    numbers = (n for n in columns if is_common(n, 0.25) and suits(n, "stats", _is_a_number))
    stats = [labels[name] for name in numbers][:MOST_STATS]
    return Layout.model_validate({**slots, "stats": stats})


def _is_a_number(value: str) -> bool:
    return bool(_NUMBER.search(value)) and not _LONG_WORD.search(_ICON.sub("", value))


def _is_a_word(value: str) -> bool:
    is_flag = fold(value) in ("yes", "no", "true", "false", "x")
    return len(value) > 2 and not (is_flag or _NUMBER.search(value) or re.search("[,#]", value))
