"""A deck's design, and what it makes of each card: the facts in their slots, and a colour."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from math import ceil

from generator.blocks.picture import Picture
from generator.entries import Entry, OneForAll, everything_in, look_up
from generator.html.views.card_colours import EXPECTED, Shades, colours_for, shades_of
from generator.html.views.card_slots import (
    MOST_KINDS,
    Fact,
    choose_layout,
    fact_in,
    icon_name,
    printed_length,
)
from generator.html.views.cards import gear_cards, is_card_art, is_more_than_names, move_cards
from generator.html.views.decks import CardSetting, CardShape
from generator.inline_secrets import BAR
from generator.labels import Labels
from generator.model.colours import BLACK, rgb
from generator.model.deck import SUBTITLE, Deck, Layout
from generator.model.game import Game
from generator.model.people import Enemy
from generator.names import fold

LABEL_LETTER_MM, VALUE_LETTER_MM = 1.55, 1.95
"""About how wide they are on a poker card. The layout checks that the words do fit."""
CORNER_MM = 10.5
MOST_IN_A_ROW = 6
LONGEST_MOTTO = 140
SMALL_CARDS_TYPE = CardSetting(9, 10)
PEOPLES_TYPE = CardSetting(10, 11)
LETTERS_IN_A_BLOCK = 40
COLOUR_LABELS = ("colour", "color")
_SINGLE_SLOTS = ("top_left", "top_right", "art", "banner", "aside", "foot")
_NO_ROOM_IN_LARGE_PRINT = {"top_left": "", "top_right": "", "foot": "", "stats": ()}


@dataclass(frozen=True)
class Stat:
    label: str
    share: float
    """Its width, against the others in its row."""
    fact: Fact | None = None
    """None on a card that lacks it."""


@dataclass
class CardParts:
    slots: dict[str, Fact] = field(default_factory=dict)
    stats: list[list[Stat]] = field(default_factory=list)
    lines: dict[str, str] = field(default_factory=dict)
    """The facts that are left to print as labelled lines."""
    icon: str = ""
    """The name of the icon that is its art."""
    emblem: str = ""
    """The name of the icon that the user has for its type."""
    monogram: str = ""
    """The initials on the outline that stands in for a portrait."""
    hue: int = 0
    """Its place in the deck's `shades`."""


class DeckDesign:
    """It sees only what the paper may print, so a players' deck shows nothing of a secret."""

    def __init__(
        self,
        deck: Deck,
        game: Game,
        enemies: Sequence[tuple[str, Enemy]],
        shape: CardShape,
        label: Labels,
        icon: Callable[[str], object],
    ) -> None:
        self._deck, self._shape, self._icon = deck, shape, icon
        self._theme_colour = game.theme.colours.main
        self._entries: list[tuple[str, Entry]] = [
            *((card.subtitle, card) for card in deck.cards if card.count),
            *move_cards(deck, game, label),
            *gear_cards(deck, game, label),
            *enemies,
        ]
        """All that become cards, each after its subtitle."""
        self._facts = [self._facts_of(entry) for _, entry in self._entries]
        self.icon_names = {name.lower() for name in (*game.icons, *deck.icons)}
        layout = deck.layout or choose_layout(self._facts, self._is_icon, deck.coloured_by)
        self.layout: Layout = layout.model_copy(
            update=_NO_ROOM_IN_LARGE_PRINT if shape.large_print else {}
        )

    def _facts_of(self, entry: object) -> dict[str, str]:
        hidden = set(map(fold, self._deck.hide))
        return {k: v for k, v in getattr(entry, "facts", {}).items() if fold(k) not in hidden}

    def parts(self, entry: Entry, subtitle: str = "") -> CardParts:
        facts = self._facts_of(entry)
        labels, parts = {fold(label): label for label in facts}, CardParts(lines=dict(facts))
        kind = self._kind_of(entry, subtitle)
        parts.hue = self._hues.get(kind, 0)
        if kind.startswith("#") and rgb(kind):
            parts.lines.pop(labels.pop(fold(self._coloured_by), ""), None)

        def take(slot: str, name: str) -> Fact | None:
            label = labels.pop(fold(name), "")
            if fact := label and fact_in(slot, label, facts[label], self._is_icon):
                del parts.lines[label]
            return fact or None

        for slot in _SINGLE_SLOTS:
            is_taken = slot == "art" and is_card_art(_picture_of(entry))
            if not is_taken and (fact := take(slot, getattr(self.layout, slot))):
                parts.slots[slot] = fact
        for row in self._stat_rows:
            stats = [Stat(stat.label, stat.share, take("stats", stat.label)) for stat in row]
            parts.stats += [stats] * any(stat.fact for stat in stats)
        if (art := parts.slots.get("art")) and self._is_icon(icon_name(art.value)):
            parts.icon = icon_name(art.value)
        if not (art or _picture_of(entry)):
            parts.monogram = getattr(entry, "monogram", "")
        if (banner := parts.slots.get("banner")) and self.has_icon_for(banner.value):
            parts.emblem = banner.value
        return parts

    @cached_property
    def shades(self) -> list[Shades]:
        """The deck's own, and then those of each kind of card."""
        own = rgb(self._deck.colour.get(OneForAll.ALL, self._theme_colour)) or BLACK
        given = {fold(value): colour for value, colour in self._deck.colour.items()}
        if fold(self._coloured_by) in COLOUR_LABELS:
            given = {kind: kind for kind in self._hues if kind not in EXPECTED} | given
        colours = colours_for(self._hues, given)
        return [shades_of(own), *(shades_of(colours[kind]) for kind in self._hues)]

    @property
    def follows_theme(self) -> bool:
        """Whether the theme's colour, which a stylesheet may have changed, will do as it is."""
        own = self.shades[0]
        return OneForAll.ALL not in self._deck.colour and own.main == own.fill

    @cached_property
    def _all_parts(self) -> list[CardParts]:
        return [self.parts(entry, subtitle) for subtitle, entry in self._entries]

    @cached_property
    def used(self) -> set[str]:
        """The slots that hold something on some card."""
        stats = {"stats"} if any(parts.stats for parts in self._all_parts) else set()
        return stats | {slot for parts in self._all_parts for slot in parts.slots}

    @cached_property
    def has_art(self) -> bool:
        """Whether most cards have some, so that the rest get an ornament in its place."""
        pairs = zip(self._entries, self._all_parts, strict=True)
        drawn = sum(
            is_card_art(_picture_of(entry)) or "art" in parts.slots or bool(parts.monogram)
            for (_, entry), parts in pairs
        )
        return 2 * drawn >= max(len(self._entries), 1)

    @cached_property
    def corner_widths(self) -> dict[str, float]:
        """In millimetres. A corner is as wide on every card."""
        widths = {}
        for slot in ("top_left", "top_right"):
            facts = [parts.slots[slot] for parts in self._all_parts if slot in parts.slots]
            letters = (max(self._label_mm(f.label), f.length * VALUE_LETTER_MM) for f in facts)
            if facts:
                widths[slot] = round(max(CORNER_MM, max(letters) + 3.4) * self._scale, 1)
        return widths

    @cached_property
    def is_banded(self) -> bool:
        """Whether its cards have more to them than a head and a text."""
        return self.has_art or bool(self.used - {"aside", "foot"})

    @cached_property
    def is_mottoes(self) -> bool:
        """Whether each card is only a name or a line, as in a party game."""
        deck = self._deck
        is_short = all(len(card.text) <= LONGEST_MOTTO for card in deck.cards)
        is_bare = not any(card.blocks or card.picture for card in deck.cards)
        has_heads = any(c.title or c.subtitle for c in deck.cards) and is_more_than_names(deck)
        return is_short and is_bare and not (deck.lists or has_heads or any(self._facts))

    @cached_property
    def is_people(self) -> bool:
        return any(card.monogram for card in self._deck.cards)

    @property
    def is_flush_left(self) -> bool:
        """A corner pushes the title off the middle, and the rest follows it."""
        return bool(self.used & {"top_left", "top_right"}) or self.is_level

    @property
    def is_level(self) -> bool:
        """Whether its art ends at one height, so that the bands below it are in line."""
        return "banner" in self.used and not self._shape.is_wide

    @cached_property
    def has_few_stats(self) -> bool:
        """Whether each has room for its label and value side by side."""
        facts = [s.fact for parts in self._all_parts for row in parts.stats for s in row if s.fact]
        widths = (self._label_mm(f.label) + 1.25 * f.length * VALUE_LETTER_MM + 4 for f in facts)
        count = sum(map(len, self._stat_rows))
        return max(widths, default=0) * self._scale * count <= self._shape.text_width

    @cached_property
    def emptiest(self) -> Entry | None:
        """The last of the cards that have least on them. One that is only a picture is full."""
        entries = (entry for _, entry in reversed(self._entries) if not _is_only_picture(entry))
        return min(entries, key=_letters_in, default=None)

    def front_type(self, is_name: bool) -> CardSetting:
        """Art takes the room that larger type would."""
        if self.is_people:
            return PEOPLES_TYPE
        if self.is_banded and not is_name:
            return SMALL_CARDS_TYPE if self._shape.scale < 0.9 else self._shape.type_up_to(11.5)
        return self._shape.type_up_to(18) if self.is_mottoes else self._shape.front_type

    def art_growth(self, picture: Picture | None) -> float:
        """In millimetres. A picture stops once it is as wide as the card."""
        shape = self._shape
        if not picture or shape.is_wide:
            return shape.height
        aspect = self._tallest_aspect if self.is_level else picture.aspect
        whole = (shape.width - 2 * shape.frame - 1) / (aspect or 1)
        return round(min(max(whole - shape.least_art, 0.1), shape.height), 1)

    def has_icon_for(self, words: str) -> bool:
        """Whether the user has named an icon after them."""
        return words.lower() in self.icon_names

    @cached_property
    def _tallest_aspect(self) -> float:
        pictures = (_picture_of(entry) for _, entry in self._entries)
        return min((each.printed.aspect if each else 1 for each in pictures), default=1)

    @property
    def _scale(self) -> float:
        return max(self._shape.scale, 1)

    def _is_icon(self, name: str) -> bool:
        return bool(self._icon(name))

    def _label_mm(self, label: str) -> float:
        return 4 if self.has_icon_for(label) else len(label) * LABEL_LETTER_MM

    @cached_property
    def _coloured_by(self) -> str:
        if self._deck.colour:
            return self._deck.coloured_by
        for label in COLOUR_LABELS:
            values = [value for facts in self._facts if (value := look_up(facts, label))]
            if values and all(map(rgb, values)):
                return label
        kinds = {fold(look_up(facts, self.layout.banner) or "") for facts in self._facts}
        return self.layout.banner if 2 <= len(kinds - {""}) <= 2 * MOST_KINDS else ""

    def _kind_of(self, entry: Entry, subtitle: str) -> str:
        """The folded value that gives it its colour."""
        if not (by := self._coloured_by):
            return ""
        secret = look_up(self._facts_of(getattr(entry, "gm", None)), by)
        value = look_up(self._facts_of(entry), by) or secret or subtitle * (fold(by) == SUBTITLE)
        if not self._deck.colour:
            # A type such as "Creature — Elf" or "Undead (ghost)" has the colour of its start.
            value = value.partition(" — ")[0].partition(" - ")[0].partition(" (")[0]
        return "" if BAR in value else fold(value)

    @cached_property
    def _hues(self) -> dict[str, int]:
        kinds = {self._kind_of(entry, subtitle) for subtitle, entry in self._entries}
        return {kind: n for n, kind in enumerate(sorted(kinds - {""}), 1)}

    @cached_property
    def _stat_rows(self) -> list[list[Stat]]:
        widths = {}
        for name in self.layout.stats:
            values = (look_up(facts, name) or "" for facts in self._facts)
            facts = [f for value in values if (f := fact_in("stats", name, value, self._is_icon))]
            if facts:
                words = (printed_length(word) for fact in facts for word in fact.value.split())
                label = max(
                    map(self._label_mm, [name] if self.has_icon_for(name) else name.split())
                )
                longest = max(label, max(words, default=1) * VALUE_LETTER_MM * 0.85)
                widths[name] = (longest + 1.4) * self._scale
        # A run of short labels, such as six abilities, gets a row to itself.
        runs = (list(run) for _, run in groupby(widths, lambda name: len(name) == 3))
        own = next(filter(_are_abilities, runs), []) if len(widths) > MOST_IN_A_ROW else []
        groups = ([name for name in widths if name not in own], own)
        return [row for group in groups if group for row in self._rows_of(group, widths)]

    def _rows_of(self, names: list[str], widths: dict[str, float]) -> list[list[Stat]]:
        """As few as will do, equally full."""
        room, most = self._shape.text_width + 2, MOST_IN_A_ROW * ceil(self._shape.width / 100)
        for count in range(ceil(len(names) / most), len(names) + 1):
            length = ceil(len(names) / count)
            rows = [names[start : start + length] for start in range(0, len(names), length)]
            if all(sum(widths[name] for name in row) <= room for row in rows):
                break
        laid = []
        for row in rows:
            is_even = max(widths[name] for name in row) * len(row) <= room
            laid.append([Stat(name, 1 if is_even else widths[name]) for name in row])
        return laid


def _are_abilities(labels: list[str]) -> bool:
    return len(labels) >= 4 and len(labels[0]) == 3


def _is_only_picture(entry: Entry) -> bool:
    keys = ("title", "subtitle", "text", "facts", "blocks")
    return bool(_picture_of(entry)) and not any(getattr(entry, key) for key in keys)


def _picture_of(entry: Entry) -> Picture | None:
    return getattr(entry, "picture", None)


def _letters_in(entry: Entry) -> int:
    """A rough measure of how much it prints."""
    within = list(everything_in(entry))
    values = (value for each in within for value in vars(each).values())
    letters = sum(len(str(value)) for value in values if isinstance(value, str | dict))
    return letters + LETTERS_IN_A_BLOCK * len(within)
