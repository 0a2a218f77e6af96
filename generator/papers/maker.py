"""What every kind of paper is made with."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from generator.entries import Entry
from generator.labels import Labels
from generator.model.game import Game
from generator.model.kit import Kit


@dataclass(frozen=True)
class Maker:
    kit: Kit

    @property
    def game(self) -> Game:
        return self.kit.game

    @cached_property
    def label(self) -> Labels:
        return Labels(self.game.labels)

    def origin(self, entry: Entry | None = None) -> Path:
        """The file that an entry was written in, or else the game's own place."""
        if entry and entry.source:
            return entry.source.file
        assert self.kit.origin, "only a game's stock papers have no file of their own"
        return self.kit.origin
