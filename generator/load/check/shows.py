"""Checks that each `show:` names one thing, which may be printed there, and comes to an end."""

from generator.blocks.block import Block
from generator.blocks.playbook import PLAYBOOK_LISTS
from generator.blocks.scope import Scope
from generator.blocks.show import GAME_LISTS, ShowResolver
from generator.entries import everything_in
from generator.load import limits
from generator.model.deck import Card
from generator.model.secrets import is_for_gm
from generator.wording import listing, place, quote


class ShowChecker:
    def __init__(self, scope: Scope) -> None:
        self.scope, game = scope, scope.game
        self.resolver = ShowResolver(game, {*GAME_LISTS, *PLAYBOOK_LISTS, *scope.own_lists})
        self._secret = set(map(id, game.gm.rules if game.gm else ()))
        self._depths: dict[int, int] = {}

    def check(self) -> bool:
        """Returns whether every `show:` ends."""
        game = self.scope.game
        self._check_within(game.playbook_pages, in_layout=True)
        self._check_within((game.rules, game.playbooks, game.paths, game.lists, game.gm), game.gm)
        self._check_within(game.handouts)
        for paper in (*game.sheets, *game.decks):
            # A mistyped audience is reported already.
            is_secret = is_for_gm(paper) or self.scope.is_flawed(paper)
            self._check_within(paper, paper if is_secret else None)
        listed = _blocks_in(game.lists)
        return all(self._depth_of(each, []) for each in (*self.resolver.rules.values(), *listed))

    def _check_within(self, value: object, secret: object = None, in_layout: bool = False) -> None:
        """`secret` is a part of it that is the GM's, as whatever stands under a secret key is."""
        blocks = [block for block in _blocks_in(value) if block.show]
        public = set(map(id, everything_in(value, secrets=False) if blocks else ()))
        public -= set(map(id, everything_in(secret)))
        for block in blocks:
            self._check_show(block, id(block) not in public, in_layout)

    def _check_show(self, block: Block, for_gm: bool, in_layout: bool) -> None:
        scope, shown = self.scope, self.resolver.resolve(block)
        where, name = scope.at(block, "show"), quote(block.show)
        meanings = ["the list of that name"] * bool(shown.template)
        meanings += [f"the list {quote(shown.own_list)}"] * bool(shown.own_list)
        meanings += [f"the track {quote(shown.track)}"] * bool(shown.track)
        meanings += [f"the rule {place(shown.rule.source, where)}"] if shown.rule else []
        if len(meanings) > 1:
            rename = "Give the rule a `name:` of its own; its `title:` can stay."
            hint = rename if shown.rule else "Rename the track."
            scope.error(where, f"{name} could mean {listing(meanings, 'or')}", hint)
        elif not meanings:
            rules = self.resolver.rules.values() if for_gm else scope.game.rules
            lists = [*GAME_LISTS, *(PLAYBOOK_LISTS if in_layout else ()), *scope.own_lists]
            lists += scope.game.lists
            known = [*lists, *(each.key for each in rules if each.key), *scope.tracks.values()]
            scope.unknown(where, "list, rule or track", block.show, known)
        elif shown.template in PLAYBOOK_LISTS and not in_layout:
            message = f"`{shown.template}` is about one playbook, so it cannot be shown here"
            scope.error(where, message, "Use it under the game's `playbook_pages`.")
        elif id(shown.rule) in self._secret and not for_gm:
            message = f"{name} is one of the GM's rules, and players would see it here"
            hint = "Show it on a sheet with `audience: gm`, or move the rule out from under `gm:`."
            scope.error(where, message, hint)

    def _depth_of(self, block: Block, trail: list[Block]) -> int:
        """How many levels a block prints, with its rules written out; 0 once that is refused."""
        scope, most = self.scope, limits.BLOCK_NESTING
        if id(block) in self._depths:
            return self._depths[id(block)]
        if id(block) in (ids := list(map(id, trail))):
            names = [each.key for each in trail[ids.index(id(block)) :] if each.key]
            names = names or [block.show]
            circle = [*names[:8], block.key or names[0]]
            message = f"this never ends: {' shows '.join(map(quote, circle))}"
            scope.error(scope.at(trail[-1], "show"), message, "Remove this `show:`.")
            return 0
        depth, shown = 1, self.resolver.resolve(block)
        inner = [*block.inner, *([shown.rule] if shown.rule and not shown.template else [])]
        inner += (each for entry in shown.entries for each in _own_blocks(entry))
        for each in inner if len(trail) <= most else ():
            below = self._depth_of(each, [*trail, block])
            if not below:
                return 0
            depth = max(depth, below + 1)
        if depth + len(trail) > most:
            message = f"these blocks are nested deeper than the limit of {most} levels"
            scope.error(block.source, message, "Put fewer of them inside one another.")
            return 0
        self._depths[id(block)] = depth
        return depth


def _blocks_in(value: object) -> list[Block]:
    return [each for each in everything_in(value) if isinstance(each, Block)]


def _own_blocks(entry: Card) -> tuple[Block, ...]:
    return (*entry.blocks, *(entry.gm.blocks if entry.gm else ()))
