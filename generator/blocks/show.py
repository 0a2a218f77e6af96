"""`show:`, which prints something that the game already says."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from generator.blocks.base import BlockKeys, template_helper
from generator.names import fold, slug

if TYPE_CHECKING:
    from generator.blocks.block import Block, Page
    from generator.labels import Labels
    from generator.model.deck import Card
    from generator.model.game import Game

GAME_LISTS = {
    "stats": "stats",
    "moves": "moves",
    "reactions": "reactions",
    "extra_moves": "extra_moves",
    "moves_by_stat": "moves",
    "dice": "dice",
    "outcomes": "dice",
    "lookup": "",
    "odds": "",
    "tracks": "tracks",
    "timers": "timers",
    "tags": "tags",
    "weapons": "weapons",
    "gear": "gear",
    "vehicles": "vehicles",
    "escalation": "escalation",
    "escalation_track": "escalation",
    "playbooks": "",
    "roster": "",
    "paths": "",
}
"""Those in templates/lists/ that any sheet can show, each with the game's key that it prints."""
_UNTITLED_LISTS = ("escalation_track",)


class ShowKeys(BlockKeys):
    order = 20

    show: str = ""
    """A stock list, or the name of one of the game's `lists`, `rules` or `tracks`."""
    brief: bool = False
    """Print the short form of what `show:` names."""


@dataclass(frozen=True)
class Shown:
    """What a `show:` names. The loader refuses one that names more than one thing, or none."""

    template: str = ""
    """NAME, for lists/NAME.html."""
    rule: Block | None = None
    track: str = ""
    """As the game spells it."""
    own_list: str = ""
    """The name of one of the game's `lists`, which wins over a stock list of that name."""
    entries: tuple[Card, ...] = ()


class ShowResolver:
    def __init__(self, game: Game, templates: Collection[str] | None = None) -> None:
        """Without `templates`, the game is taken as checked: any other name is a template's."""
        self._templates = templates
        secret_rules = game.gm.rules if game.gm else ()
        self.rules = {fold(rule.key): rule for rule in (*secret_rules, *game.rules)}
        self._tracks = {fold(name): name for name in game.tracks}
        self._lists = {fold(name): (name, entries) for name, entries in game.lists.items()}

    def resolve(self, block: Block) -> Shown:
        name = fold(block.show)
        if not name or (block.source is None and name in GAME_LISTS):
            return Shown(name)  # A stock sheet means the list, whatever the game calls its rules.
        template, rule, track = name.replace(" ", "_"), self.rules.get(name), self._tracks.get(name)
        only_heads_the_list = rule and fold(rule.show) == name
        if name in self._lists:
            return Shown("", None if only_heads_the_list else rule, track or "", *self._lists[name])
        if self._templates is None:
            is_template = not track and (not rule or only_heads_the_list)
        else:
            is_template = template in self._templates
        if is_template:
            return Shown(template, None if only_heads_the_list else rule, track or "")
        return Shown("", rule, track or "")


@template_helper
def shows(pages: Iterable[Page], name: str) -> bool:
    """Whether any block of these pages has `show:` with this name."""
    return any(slug(block.show) == slug(name) for block in blocks_on(pages))


def blocks_on(pages: Iterable[Page]) -> Iterator[Block]:
    return (each for page in pages for top in (*page.across, *page.blocks) for each in top.walk())


@template_helper
def shown_by(game: Game, block: Block) -> Shown:
    return ShowResolver(game).resolve(block) if block.show else Shown()


@template_helper
def list_shown_by(game: Game, block: Block) -> str:
    return shown_by(game, block).template


@template_helper
def heading_of(game: Game, block: Block, label: Labels) -> tuple[str, str, str]:
    """A block's title, aside and style: its own, or else those of what it shows."""
    shown = shown_by(game, block)
    title, aside, style = shown.track or shown.own_list, "", "plain"
    if shown.rule:
        title, aside, style = heading_of(game, shown.rule, label)
    elif shown.template in GAME_LISTS and shown.template not in _UNTITLED_LISTS:
        title = label(shown.template)
        aside = label("lookup_aside") if shown.template == "lookup" else ""
    own_style = block.style if "style" in block.model_fields_set else style
    return block.title or title, block.aside or aside, own_style


@template_helper
def rule_as_shown(game: Game, block: Block) -> Block:
    """The rule that a block shows, set as that block asks."""
    rule = shown_by(game, block).rule
    assert rule
    asked = {"brief", "stretch", "style"} & block.model_fields_set
    as_asked: Block = rule.model_copy(update={key: getattr(block, key) for key in asked})
    return as_asked
