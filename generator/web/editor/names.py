"""The names that a form offers to pick from.

Those of the open file come from its text, so they are right even while it has a mistake.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from generator.authoring.columns import DeckColumn
from generator.authoring.folder import Folder
from generator.authoring.listing import Listed
from generator.blocks.playbook import PLAYBOOK_LISTS
from generator.blocks.show import GAME_LISTS
from generator.entries import HasName, find
from generator.labels import languages, stock_labels
from generator.load.find.sources import themes_in
from generator.load.parse.spreadsheets.cards import CARD_KEYS, SECRET
from generator.model.campaign import Campaign, Character
from generator.model.card_sizes import CARD_MM, HALF_SHEET
from generator.model.deck import BY, STOCK_LISTS, Card, Deck
from generator.model.game import Game
from generator.model.handout import PROP_STYLES
from generator.model.path import Mission, MissionPath
from generator.model.playbook import Playbook
from generator.names import fold, slug
from generator.resources import FONT_FAMILIES, bundled_games, bundled_themes
from generator.web.editor.places import Place
from generator.web.editor.session import Evening

MOST_COLOURS = 24
ROLLS = ("2d6", "d6 vs d6", "highest d6", "d6 vs 2d10", "4dF", "count 5+ on d6", "under d20")
FIXED_PICKS: dict[str, Iterable[str]] = {
    "styles": PROP_STYLES,
    "fonts": FONT_FAMILIES,
    "sizes": (*CARD_MM, HALF_SHEET),
    "languages": ("en", *languages()),
    "labels": stock_labels(),
    "rolls": ROLLS,
}
GAME_PICKS = ("reactions", "weapons", "all_items", "tags", "escalation", "stats", "paths")
"""The game's lists of these names."""


def games_among(files: Iterable[Listed]) -> list[str]:
    own = (each.game for each in files if each.kind == "game")
    # The game that the starters are written for comes first.
    return _distinct([*own, *sorted(bundled_games(), key=lambda name: name != "harriers")])


def game_titles(files: Sequence[Listed]) -> dict[str, str]:
    """By the name that files call each by."""
    own = {each.game: each.title for each in files if each.kind == "game"}
    return {name: own.get(name, name.capitalize()) for name in games_among(files)}


@dataclass
class Names:
    """Any other `pick` of designs.yaml is a method, which is given the place being filled."""

    game: Game
    folder: Folder
    file: Listed
    files: Sequence[Listed]
    columns: Sequence[DeckColumn] = ()
    """Those of a deck's spreadsheet."""
    evening: Evening | None = None
    worksheet_names: Sequence[str] = ()

    def of(self, pick: str, place: Place) -> list[str]:
        if pick in GAME_PICKS:
            return _distinct(_names(getattr(self.game, pick)))
        return _distinct(FIXED_PICKS.get(pick) or getattr(self, pick)(place)) if pick else []

    @cached_property
    def pictures(self) -> list[str]:
        return self.folder.pictures(self.file.name)

    def games(self, _: Place) -> Iterable[str]:
        return games_among(self.files)

    def house_rules(self, _: Place) -> Iterable[str]:
        here = self.file.name.rpartition("/")[0]
        rules = (x.name for x in self.files if x.kind == "extends" and x.game == self.file.game)
        return (last for top, _, last in (name.rpartition("/") for name in rules) if top == here)

    def themes(self, _: Place) -> Iterable[str]:
        """The user's own lie beside the open file, or in its game's folder."""
        files = [self.folder.root / self.file.name]
        files += [self.game.source.file] if self.game.source else []
        own = (theme.name for file in files for theme in themes_in(file.parent / "templates"))
        return "plain", *bundled_themes(), *own

    def playbooks(self, _: Place) -> Iterable[str]:
        blank = [self.game.empty_playbook()] * self.game.blank_playbook
        return _names((*self.game.playbooks, *blank))

    def all_missions(self, _: Place) -> Iterable[str]:
        return (mission.title for path in self.game.paths for mission in path.missions)

    def lists(self, _: Place) -> Iterable[str]:
        return *self.game.lists, *STOCK_LISTS

    def shows(self, place: Place) -> Iterable[str]:
        on_playbook = place.within(Playbook) or "playbook_pages" in place.address
        own = (*self.game.lists, *(rule.key for rule in self.game.all_rules), *self.game.tracks)
        return *own, *GAME_LISTS, *(PLAYBOOK_LISTS if on_playbook else ())

    def bestiary(self, place: Place) -> Iterable[str]:
        return self._in_path(place, "bestiary")

    def npcs(self, place: Place) -> Iterable[str]:
        return self._in_path(place, "npcs")

    def leads(self, place: Place) -> Iterable[str]:
        mission = place.within(Mission)
        titles = self._in_path(place, "missions")
        return (title for title in titles if not mission or title != mission.name)

    def _in_path(self, place: Place, field: str) -> list[str]:
        """A house rule's mission is in one of the game's paths."""
        written, mission = place.within(MissionPath), place.within(Mission)
        names = [each.name for each in written[field].items()] if written else []
        for path in self.game.paths if self.file.kind == "extends" else ():
            if fold(path.name) == fold(written.name if written else "") or (
                mission and find(path.missions, mission.name)
            ):
                names += _names(getattr(path, field))
        return names

    def facts(self, place: Place) -> Iterable[str]:
        usable = (each for each in self.columns if not each.fixed)
        listed = (each.heading for each in usable if each.place not in (*CARD_KEYS, SECRET))
        return *self._facts(place, but=None), *listed

    def worksheets(self, _: Place) -> Iterable[str]:
        return self.worksheet_names

    def other_facts(self, place: Place) -> Iterable[str]:
        return self._facts(place, but=place.within(Card))

    def _facts(self, place: Place, but: Place | None) -> Iterable[str]:
        deck = place.within(Deck)
        cards = deck["cards"].items() if deck else ()
        others = (card for card in cards if not but or card.address != but.address)
        return (str(fact.keys[-1]) for card in others for fact in card["facts"].items())

    def values_of(self, colours: Place, fact: str) -> list[str]:
        """Those that a deck's cards have for the fact that they are coloured by."""
        deck = colours.parent
        if not (fact and deck):
            return []
        coloured = (
            str(each.keys[-1]) for each in colours.items() if fold(str(each.keys[-1])) != BY
        )
        written = (card["facts"][fact].text for card in deck["cards"].items())
        listed = (
            x for each in self.columns if fold(each.heading) == fold(fact) for x in each.samples
        )
        return _distinct((*written, *listed, *coloured))[:MOST_COLOURS]

    def is_art(self, place: Place, fact: str) -> bool:
        deck = place.within(Deck)
        return fold(fact) in ("icon", fold(deck["layout"]["art"].text) if deck else None)

    def path_of(self, place: Place) -> MissionPath | None:
        campaign = place.within(Campaign)
        wanted = campaign["path"].text if campaign else ""
        for path in self.game.paths:
            file = path.source.file if path.source else None
            if slug(wanted, "") in (
                slug(path.name),
                file and slug(file.stem),
                file and slug(file.name),
            ):
                return path
        return None

    def route(self, place: Place) -> Iterable[str]:
        return _names(path.missions) if (path := self.path_of(place)) else ()

    def papers(self, _: Place) -> Iterable[str]:
        return self.evening.papers if self.evening else ()

    def _playbook(self, place: Place) -> Playbook:
        character = place.within(Character)
        found = character and self.game.playbook(character["playbook"].text)
        return found or self.game.empty_playbook()

    def looks(self, place: Place) -> Iterable[str]:
        return (look for looks in self._playbook(place).look for look in looks)

    def picks(self, place: Place) -> Iterable[str]:
        playbook = self._playbook(place)
        gear = (item.name for choice in playbook.choices for item in choice.options)
        return *gear, *_names(playbook.moves if playbook.pick_moves else ())

    def tracks(self, place: Place) -> Iterable[str]:
        return self.game.tracks_of(self._playbook(place))


def _names(entries: Iterable[HasName]) -> list[str]:
    return [each.name for each in entries]


def _distinct(names: Iterable[str]) -> list[str]:
    found: dict[str, str] = {}
    for name in filter(None, names):
        found.setdefault(fold(name), name)
    return list(found.values())
