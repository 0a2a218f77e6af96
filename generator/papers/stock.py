"""The reference and screen that a game gets when it writes none of its own."""

from generator.model.blocks import Block, Page
from generator.model.game import Game
from generator.model.sheet import Sheet
from generator.papers.maker import Maker

MOVE_LISTS = ("moves", "reactions", "extra_moves")
TABLE_LISTS = ("escalation", "weapons", "tags", "gear", "vehicles")


def stock_sheets(maker: Maker) -> list[Sheet]:
    written = {sheet.kind for sheet in maker.game.sheets if sheet.source and _is_own(maker, sheet)}
    makers = {"rolls": _rolls, "screen": _screen, "escalation": _escalation}
    sheets = (make(maker) for kind, make in makers.items() if kind not in written)
    return [sheet for sheet in sheets if sheet]


def _is_own(maker: Maker, sheet: Sheet) -> bool:
    """Whether a sheet came with the game. A homebrew screen adds to the stock one."""
    game_file = maker.game.source
    return not game_file or maker.origin(sheet).is_relative_to(game_file.file.parent)


def _shown(game: Game, *lists: str) -> list[Block]:
    return [Block(show=name) for name in lists if getattr(game, name)]


def _dice_blocks(game: Game) -> list[Block]:
    if not game.dice:
        return []
    compares = game.dice.rule.mechanic in ("opposed", "sizes")
    wanted = {
        "dice": True,
        "outcomes": game.dice.outcomes,
        "lookup": game.dice.has_lookup,
        "odds": compares or game.dice.outcomes,
    }
    return [Block(show=name) for name, present in wanted.items() if present]


def _rolls(maker: Maker) -> Sheet | None:
    game = maker.game
    if not game.dice:
        return None
    return Sheet(
        name=maker.label("rolls"),
        kind="rolls",
        sides=2,
        columns=2,
        copies=maker.label("copies_rolls"),
        blocks=(*_dice_blocks(game), *_shown(game, *MOVE_LISTS), *game.rules, _notes(maker)),
    )


def _screen(maker: Maker) -> Sheet | None:
    game = maker.game
    rules = (*_dice_blocks(game), *_shown(game, *MOVE_LISTS, "tracks", *TABLE_LISTS), *game.rules)
    secrets = game.gm.rules if game.gm else ()
    if not rules and not secrets:
        return None
    panel = Page(columns=3, blocks=(*rules, *secrets, *_shown(game, "playbooks"), _notes(maker)))
    return Sheet(
        name=maker.label("screen"), kind="screen", audience="gm", orientation="both", pages=(panel,)
    )


def _escalation(maker: Maker) -> Sheet | None:
    if not maker.game.escalation:
        return None
    blocks = (Block(show="escalation_track"),)
    return Sheet(name=maker.label("escalation"), kind="escalation", blocks=blocks)


def _notes(maker: Maker) -> Block:
    return Block(title=maker.label("notes"), lines=1)
