"""What a block shows, and the shape of its table."""

from generator.labels import Labels
from generator.model.base import look_up
from generator.model.blocks import Block, Table
from generator.model.field_names import column_keys
from generator.model.game import Game
from generator.model.lists import GAME_LISTS
from generator.names import fold

_UNTITLED_LISTS = ("escalation_track",)


def list_shown_by(game: Game, block: Block) -> str:
    """The name of the list template that a block shows, unless it shows a rule or a track."""
    if block.source is None and block.show in GAME_LISTS:
        return block.show  # A stock sheet means the list, whatever the game calls its rules.
    rule = game.rule(block.show) if block.show else None
    if (rule and rule is not block and fold(rule.show) != fold(block.show)) or look_up(
        game.tracks, block.show
    ):
        return ""
    return fold(block.show).replace(" ", "_")


def heading_of(game: Game, block: Block, label: Labels) -> tuple[str, str, str]:
    """A block's title, aside and style: its own, or else those of what it shows."""
    title, aside, style = "", "", "plain"
    if listed := list_shown_by(game, block):
        if listed in GAME_LISTS and listed not in _UNTITLED_LISTS:
            title = label(listed)
        aside = label("lookup_aside") if listed == "lookup" else ""
    elif block.show and (rule := game.rule(block.show)):
        title, aside, style = heading_of(game, rule, label)
    elif block.show:
        title = next(name for name in game.tracks if fold(name) == fold(block.show))
    own_style = block.style if "style" in block.model_fields_set else style
    return block.title or title, block.aside or aside, own_style


def rule_as_shown(game: Game, block: Block) -> Block:
    """The rule that a block shows, set as that block asks."""
    rule = game.rule(block.show)
    assert rule
    asked = {"brief", "stretch", "style"} & block.model_fields_set
    return rule.model_copy(update={key: getattr(block, key) for key in asked})


def stacked(block: Block) -> Block:
    """A block with its columns one under another."""
    return block.model_copy(update={"blocks": block.inner, "columns": (), "widths": ()})


def has_blanks(table: Table) -> bool:
    count = len(column_keys(table))
    return any(len(row) < count or not all(row) for row in table.rows)


def column_shares(table: Table, count: int) -> list[float]:
    """Each column's share of the width: as set, or else by how much it holds."""
    given = [column.width for column in table.columns] + [None] * count
    if any(given):
        return shares([width or 1 for width in given[:count]])
    weights = []
    for index in range(count):
        cells = [row[index] for row in table.rows if index < len(row) and row[index]]
        heading = table.columns[index].name if index < len(table.columns) else ""
        longest = max(len(heading), *map(len, cells)) if cells else 20
        weights.append(min(longest + 5, 50))
    return shares(weights)


def shares(weights: list[int]) -> list[float]:
    """Percentages in proportion to the weights."""
    return [round(100 * weight / sum(weights), 2) for weight in weights]
