"""A game that notes which of its lists of papers a template reads.

A paper that reads none of them need not be drafted again when another paper's file changes.
"""

from typing import Any

from generator.model.file_kinds import PAPER_LISTS
from generator.model.game import Game

WATCHED = (*PAPER_LISTS.values(), "mission_keys")


class _Watched(Game):
    pass


def _noting(name: str) -> property:
    def read(game: Game) -> Any:
        real, seen = vars(game)["_watch"]
        seen.add(name)
        return getattr(real, name)

    return property(read)


for _name in WATCHED:
    setattr(_Watched, _name, _noting(_name))
# Messages about a template's mistakes name the class.
_Watched.__name__ = Game.__name__


def watched(game: Game, seen: set[str]) -> Game:
    """Adds to `seen` each of WATCHED that is read."""
    copy = game.model_copy()
    object.__setattr__(copy, "__class__", _Watched)
    vars(copy)["_watch"] = game, seen
    return copy
