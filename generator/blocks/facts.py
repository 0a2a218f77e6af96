"""Labelled values of the user's own choosing."""

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from generator.blocks.base import template_helper

if TYPE_CHECKING:
    from generator.model.deck import Card

MOST_COLUMNS = 5
LONGEST_SHORT_FACT = 32
"""Characters in its label and value."""


@template_helper
def fact_runs(facts: dict[str, str]) -> list[tuple[str, dict[str, str]]]:
    """In order, in runs of one kind: `short` ones share lines, and a `blank` is to fill in."""

    def kind(fact: tuple[str, str]) -> str:
        label, value = fact
        is_short = len(label + value) <= LONGEST_SHORT_FACT and "\n" not in value
        return "blank" if not value else "short" if is_short else "long"

    return [(name, dict(run)) for name, run in groupby(facts.items(), kind)]


@template_helper
def fact_columns(entries: Sequence["Card"]) -> list[str]:
    """The facts of a list's entries, if they are few and short enough to make a table."""
    labels = list(dict.fromkeys(label for entry in entries for label in entry.facts))
    if not 0 < len(labels) <= MOST_COLUMNS or len(entries) < 2:
        return []
    cells = [[label, *(entry.facts.get(label, "") for entry in entries)] for label in labels]
    is_full = 2 * sum(len(entry.facts) for entry in entries) > len(labels) * len(entries)
    is_narrow = sum(max(map(len, column)) for column in cells) <= LONGEST_SHORT_FACT
    return labels if is_full and is_narrow else []


@template_helper
def are_bare_names(entries: Sequence["Card"]) -> bool:
    return all(x.model_fields_set <= {"title", "slots", "count", "source"} for x in entries)
