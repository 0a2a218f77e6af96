"""The table that lists a squad's characters by their facts, stats and tracks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from generator.blocks.base import template_filter, template_helper
from generator.blocks.stats import stat_value
from generator.blocks.table import Column, Table, cell_field, column_keys
from generator.entries import look_up
from generator.names import slug, spellings
from generator.numbers import minus

if TYPE_CHECKING:
    from generator.labels import Labels
    from generator.model.campaign import Character
    from generator.model.game import Game

ROSTER_ROWS = 6
MOST_ROSTER_FACTS = 2


@template_helper
def shared_facts(game: Game) -> list[str]:
    """The facts that get a column in a table of characters."""
    return [fact for playbook in game.playbooks[:1] for fact in playbook.facts][:MOST_ROSTER_FACTS]


@template_filter
def fact_width(fact: str, game: Game) -> int:
    longest = max(len(look_up(playbook.facts, fact) or "") for playbook in game.playbooks)
    return min(max(longest // 3, 5), 12)


@template_helper
def roster_table(game: Game, label: Labels) -> Table:
    # Validating would make a label plain text, and name the fields by its translation.
    columns = [
        Column.model_construct(name=label(key), width=width)
        for key, width in (("name", 9), ("playbook", 6))
    ]
    columns += [Column(name=fact, width=fact_width(fact, game)) for fact in shared_facts(game)]
    columns += [
        Column(name=name, width=3) for name in (*(s.name for s in game.stats), *game.tracks)
    ]
    return Table.model_construct(written_columns=tuple(columns), blank_rows=ROSTER_ROWS)


def roster_values(
    game: Game, label: Labels, squad: Sequence[Character]
) -> Iterator[tuple[str, str]]:
    """Each character must hold their playbook's facts and stats as well as their own."""
    keys = column_keys(roster_table(game, label))
    for row, each in enumerate(squad, 1):
        cells = [each.name, each.playbook]
        cells += [look_up(each.facts, fact) or "" for fact in shared_facts(game)]
        cells += [stat_value(stat, look_up(each.stats, stat.name)) for stat in game.stats]
        cells += [minus(each.tracks.get(track, "")) for track in game.tracks]
        yield from ((cell_field("roster", row, key), x) for key, x in zip(keys, cells, strict=True))


def translated_roster_values(
    game: Game, label: Labels, squad: Sequence[Character]
) -> Iterator[tuple[str, str]]:
    """For a table of the user's own that has the roster's title or headings in their language."""
    headings = {slug(label(key)): slug(str(label(key))) for key in ("name", "playbook")}
    for title in ("roster", *spellings(label("roster"))[1:]):
        for field, value in roster_values(game, label, squad):
            _, row, key = field.split("-", 2)
            for column in (key, headings.get(key, key)):
                yield cell_field(slug(title), row, column), value
