"""A game, and the share of it that one build prints."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from generator.icons.icon import Icon
from generator.model.campaign import Character, FilledPaper
from generator.model.deck import Deck
from generator.model.file_kinds import PAPER_LISTS
from generator.model.game import Game
from generator.model.handout import LoneHandout
from generator.model.path import MissionPath
from generator.model.playbook import Playbook
from generator.model.secrets import public
from generator.model.sheet import Sheet


@dataclass(frozen=True)
class Kit:
    name: str
    """The game's folder in the output."""
    game: Game
    """With this build's house rules applied, and its homebrew in its lists."""
    origin: Path | None = None
    """The game's folder or house-rules file, when the game's stock papers are to be printed."""
    template_folders: tuple[Path, ...] = ()
    """The user's, then the game's, then the themes'. Kitbag's own come after these."""
    playbooks: tuple[Playbook, ...] = ()
    paths: tuple[MissionPath, ...] = ()
    sheets: tuple[Sheet, ...] = ()
    decks: tuple[Deck, ...] = ()
    handouts: tuple[LoneHandout, ...] = ()
    characters: tuple[Character, ...] = ()
    inline_pictures: tuple[Icon, ...] = ()
    """Those written within a text, as `![alt](file)`."""
    theme_folders: tuple[Path, ...] = ()
    """Those of `template_folders` that are the theme's and its ancestors'."""
    forms: tuple[FilledPaper, ...] = ()

    @property
    def home(self) -> Path | None:
        """The game's own folder."""
        return self.game.source.file.parent if self.game.source else None

    def whole(self) -> "Kit":
        """With every paper of its game, whatever the sources asked for."""
        lists = {key: getattr(self.game, key) for key in PAPER_LISTS.values()}
        return replace(self, origin=self.origin or self.home, characters=(), forms=(), **lists)

    @cached_property
    def for_players(self) -> "Kit":
        """With no secret left in it."""
        keys = ("game", *PAPER_LISTS.values())
        return replace(self, **{key: public(getattr(self, key)) for key in keys})
