"""Looking across a game's stats, tags and playbooks."""

from collections.abc import Iterable

from generator.model.base import find
from generator.model.blocks import shows
from generator.model.game import Game
from generator.model.playbook import Playbook
from generator.model.rules import Item, Move, Term
from generator.names import fold


def moves_for(stat: str, moves: Iterable[Move]) -> list[Move]:
    return [move for move in moves if fold(move.stat) == fold(stat)]


def stat_name(game: Game, name: str) -> str:
    """A stat as the game spells it."""
    stat = find(game.stats, name)
    return stat.name if stat else name


def tags_to_explain(game: Game, items: Iterable[Item]) -> list[Term]:
    known = [part for item in items for part in (game.item(item), *game.parts_of(item))]
    used = {fold(tag) for item in known for tag in item.tags}
    return [tag for tag in game.tags if tag.text and fold(tag.name) in used]


def gear_printed_nowhere(game: Game) -> list[Item]:
    """Gear with no text or tags is left off the game's list, but only if a playbook has it."""
    offered = (
        item for each in game.playbooks for choice in each.choices for item in choice.options
    )
    owned = (item for playbook in game.playbooks for item in playbook.gear)
    named = {fold(item.use or item.name) for item in (*offered, *owned)}
    return [x for x in game.gear if not (x.text or x.tags or fold(x.name) in named)]


def stat_width(stat: Term) -> int:
    return min(max((len(stat.name) + 1) * 4 // 9, 3), 8)


def started_tracks(game: Game) -> list[str]:
    """The game's tracks that some playbook gives a start."""

    def has_start(playbook: Playbook, name: str) -> bool:
        track = game.tracks_of(playbook)[name]
        return bool(track.start or track.lowest or track.highest)

    return [name for name in game.tracks if any(has_start(each, name) for each in game.playbooks)]


def gear_widths(game: Game, items: Iterable[Item]) -> tuple[float, float]:
    """The percent of a gear table that its names and its boxes take."""
    known = [game.item(item) for item in items]
    beside_text = [len(item.name) for item in known if item.tags or item.text or item.blank]
    most_boxes = max((item.count or 0 for item in known), default=0)
    names = 10 + 1.7 * min(max(beside_text, default=0), 18)
    return round(max(names, 22), 1), round(min(max(1.5 + 5.4 * most_boxes, 11), 28), 1)


def lists_left_out(game: Game, playbook: Playbook) -> list[str]:
    """The lists that a playbook has something for, and the game's own layout does not show."""
    contents = {
        "my_identity": playbook.facts or playbook.look or playbook.picture,
        "my_stats": playbook.stats,
        "my_moves": playbook.moves,
        "my_gear": playbook.gear or playbook.choices,
        "my_tracks": game.tracks_of(playbook),
        "my_damage": game.damage,
        "my_scars": game.scars,
        "my_blocks": playbook.blocks,
    }
    return [name for name, has in contents.items() if has and not shows(game.playbook_pages, name)]
