"""Finds the paper, the page and the height at which an entry is printed."""

import re
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from weakref import WeakKeyDictionary

from generator.blocks.picture import Picture
from generator.documents import Paper
from generator.model.campaign import Campaign, Character
from generator.model.game import Game
from generator.model.handout import Handout
from generator.model.path import Mission, MissionPath
from generator.model.people import Npc
from generator.names import fold
from generator.web.editor.places import Place
from generator.web.gallery import Page, opened

NEEDLE_LETTERS = 24
SHORTEST_NEEDLE = 3
PAGES_OF_AN_ENTRY = 3
"""How far past its title an entry's words are looked for."""
_OF_A_GAME: dict[object, str] = {
    **dict.fromkeys(("dice", "moves", "reactions", "extra_moves"), "roll-"),
    "timers": "blank-timers",
    "escalation": "escalation",
    "gm": "gm-screen",
}
_ICON_OR_MARK = re.compile(r"\{[^{}]*\}|\[gm:|!\[[^\]]*\]\([^)]*\)")


def paper_for(place: Place, papers: Mapping[str, Paper]) -> str:
    """The id of the paper that shows this place best, or nothing if there are none."""
    names = [fold(each.name) for each in place.upward() if each.model and each.name]
    start = _start_of_name(place)
    is_secret = place.is_secret or "[gm:" in place.text

    def fitness(paper_id: str) -> tuple[object, ...]:
        paper = papers[paper_id]
        titles = {fold(paper.title), *map(fold, paper.aliases)}
        return (
            paper.name.startswith(start),
            [
                name == fold(paper.title) or paper.title.casefold().startswith(f"{name} (")
                for name in names
            ],
            [name in titles for name in names],
            (paper.audience == "gm") == is_secret,
        )

    return max(papers, key=fitness, default="")


def _start_of_name(place: Place) -> str:
    """Papers' names begin with what they hold."""
    if place.within(Campaign):
        return "" if place.within(Character) else "cover"
    if place.address and (start := _OF_A_GAME.get(place.address[0])) and place.within(Game):
        return start
    if place.within(Handout):
        return "handout-"
    if place.within(Mission) or "bestiary" in place.address:
        return "missions-"
    if place.within(Npc):
        return "npcs-"
    return "overview-" if place.within(MissionPath) else ""


@dataclass(frozen=True)
class PageSpot:
    page: int
    top: float
    """As a share of the page's height."""


@dataclass(frozen=True)
class _Letters:
    """A PDF's letters and digits alone, since wrapping and styles change all else."""

    text: str
    pages: list[int]
    tops: list[float]
    sizes: list[float]


def spot_of(place: Place, pages: Sequence[Page]) -> PageSpot | None:
    """Goes from the outermost entry's title inward, each time to where its words next are."""
    letters, at = _letters_in(tuple(pages)), None
    chain = [each for each in reversed([*place.upward()]) if each.is_item or each is place]
    for each in chain:
        found = [match.start() for match in _matches(each.name, letters.text)]
        if at is None and found and each is not place:
            # A title is larger than any mention of it, and is repeated on the card's back.
            largest = max(letters.sizes[index] for index in found)
            titles = [index for index in found if letters.sizes[index] > 0.7 * largest]
            is_behind = _is_on_the_back(place) and not each.is_secret and len(titles) > 1
            at = titles[is_behind]
        elif at is None:
            at = max(found, key=letters.sizes.__getitem__, default=None)
        else:
            end = bisect_left(letters.pages, letters.pages[at] + PAGES_OF_AN_ENTRY)
            at = next((index for index in found if at <= index < end), at)
    return None if at is None else PageSpot(letters.pages[at], letters.tops[at])


def _is_on_the_back(place: Place) -> bool:
    """A secret pin is on the map, and that is on the front."""
    return place.is_secret and not any(
        each.model is Picture and not each.is_secret for each in place.upward()
    )


def _matches(words: str, text: str) -> list[re.Match[str]]:
    needle = _plain(_ICON_OR_MARK.sub("", words))[:NEEDLE_LETTERS]
    return [*re.finditer(re.escape(needle), text)] if len(needle) >= SHORTEST_NEEDLE else []


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


@lru_cache(maxsize=4)
def _letters_in(pages: tuple[Page, ...]) -> _Letters:
    each = [*map(_letters_on, pages)]
    return _Letters(
        "".join(text for text, _, _ in each),
        [number for number, (text, _, _) in enumerate(each) for _ in text],
        [top for _, tops, _ in each for top in tops],
        [size for _, _, sizes in each for size in sizes],
    )


_KEPT: WeakKeyDictionary[Page, tuple[str, list[float], list[float]]] = WeakKeyDictionary()


def _letters_on(page: Page) -> tuple[str, list[float], list[float]]:
    """Each with how far down it is, and its size. An edit changes few pages, so they are kept."""
    if (kept := _KEPT.pop(page, None)) is None:
        text, tops, sizes = [], [], []
        with opened(page.pdf) as document:
            words = document[page.number].get_textpage()
            for index, character in enumerate(words.get_text_range()[: words.count_chars()]):
                for letter in _plain(character):
                    _, bottom, _, top = words.get_charbox(index, loose=True)
                    text.append(letter)
                    tops.append(1 - (top + bottom) / 2 / page.size[1])
                    sizes.append(top - bottom)
        kept = "".join(text), tops, sizes
    _KEPT[page] = kept
    return kept
