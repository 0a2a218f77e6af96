"""The stats and facts that characters are listed by, and the table that lists them."""

from generator.labels import Labels
from generator.model.base import find, look_up
from generator.model.blocks import Column, Table
from generator.model.game import Game
from generator.model.playbook import Playbook

ROSTER_ROWS = 6
MOST_ROSTER_FACTS = 2


def stat_names(game: Game, playbook: Playbook) -> list[str]:
    own = [name for name in playbook.stats if not find(game.stats, name)]
    return [stat.name for stat in game.stats] + own


def shared_facts(game: Game) -> list[str]:
    """The facts that get a column in a table of characters."""
    return [fact for playbook in game.playbooks[:1] for fact in playbook.facts][:MOST_ROSTER_FACTS]


def fact_width(fact: str, game: Game) -> int:
    longest = max(len(look_up(playbook.facts, fact) or "") for playbook in game.playbooks)
    return min(max(longest // 3, 5), 12)


def roster_table(game: Game, label: Labels) -> Table:
    columns = [Column(name=label("name"), width=9), Column(name=label("playbook"), width=6)]
    columns += [Column(name=fact, width=fact_width(fact, game)) for fact in shared_facts(game)]
    columns += [
        Column(name=name, width=3) for name in (*(s.name for s in game.stats), *game.tracks)
    ]
    return Table.model_construct(columns=tuple(columns), blank_rows=ROSTER_ROWS)
