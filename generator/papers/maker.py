"""What every kind of paper is made with."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from generator.documents import Audience
from generator.entries import Entry
from generator.labels import Labels
from generator.model.game import Game
from generator.model.kit import Kit


@dataclass(frozen=True)
class Maker:
    kit: Kit
    """As its audience may know it."""
    players_game: Game
    """For what waits among the GM's papers to be handed over."""
    written_kinds: frozenset[str]
    """The kinds of sheet that came with the game, and so replace the stock ones."""

    @classmethod
    def of(cls, kit: Kit, audience: Audience) -> "Maker":
        home = kit.home
        kinds = frozenset(
            sheet.kind
            for sheet in kit.game.sheets
            if sheet.source and (not home or sheet.source.file.is_relative_to(home))
        )
        return cls(kit if audience == "gm" else kit.for_players, kit.for_players.game, kinds)

    @property
    def game(self) -> Game:
        return self.kit.game

    @cached_property
    def label(self) -> Labels:
        return self.game.label()

    def origin(self, entry: Entry | None = None) -> Path:
        """The file that an entry was written in, or else the game's own place."""
        if entry and entry.source:
            return entry.source.file
        assert self.kit.origin, "only a game's stock papers have no file of their own"
        return self.kit.origin
