"""The GM's copy of a players' paper, which is printed when there are secrets in it to read."""

from dataclasses import replace

from generator.blocks.block import Block
from generator.blocks.show import GAME_LISTS, ShowResolver
from generator.documents import Paper
from generator.entries import everything_in
from generator.model.deck import Deck
from generator.model.game import Game
from generator.model.handout import Handout
from generator.model.playbook import Playbook
from generator.model.secrets import public
from generator.papers.maker import Maker


def gm_copy(maker: Maker, paper: Paper) -> Paper:
    title = maker.label("gm_copy_of", name=paper.title)
    aliases = (paper.title, *paper.aliases)
    changed = replace(paper, name=f"{paper.name}-gm", title=title, aliases=aliases, audience="gm")
    story = replace(paper.story, keep_back=False)
    return replace(changed, copies=maker.label("copies_one"), story=story)


def hides_something(game: Game, entry: object) -> bool:
    """Whether players get less of this sheet, playbook, deck or handout than the GM would."""
    printed = [entry]
    if type(entry) is Handout:
        printed = [entry.model_copy(update={"reveal": ""})]  # The mission's card has that.
    elif isinstance(entry, Playbook):
        items = (*entry.gear, *(item for choice in entry.choices for item in choice.options))
        printed += [game.playbook_pages, game.tracks, game.damage, game.scars, game.points]
        printed += [game.wear, *map(game.item, items)]
    elif isinstance(entry, Deck):
        if "moves" in entry.lists:
            printed += [game.moves, game.reactions, game.extra_moves]
            printed += [playbook.moves for playbook in game.playbooks]
        if "gear" in entry.lists:
            printed += [game.weapons, game.gear, game.vehicles, game.tags]
    resolver, seen = ShowResolver(game), set()
    for value in printed:
        for block in everything_in(value):
            if isinstance(block, Block) and block.show and block.show not in seen:
                seen.add(block.show)
                shown = resolver.resolve(block)
                listed = getattr(game, GAME_LISTS.get(shown.template, ""), None)
                printed += [shown.rule, shown.entries, game.tracks.get(shown.track), listed]
    return any(public(value) is not value for value in printed)
