"""Keeps a change from leaving a public key straight after a secret.

The loader takes that for a slip of indentation and stops the build, and a form has no way to
show or mend the order of keys.
"""

from contextlib import suppress
from functools import lru_cache

from generator.authoring.changes import edits, places
from generator.authoring.changes.tree import YamlDocument, YamlEntry, nodes_in, value_of
from generator.load.merge.leaks import report_leaks
from generator.load.nodes import Pairs
from generator.load.report import GivenUpError, Report

MOST_MOVES = 20


def with_keys_above_secrets(before: YamlDocument, after: YamlDocument) -> YamlDocument:
    """A key that was under suspicion already stays where it is: it may be a real slip."""
    known = {_identity(entry) for entry in _suspects(before)} if _suspects(after) else set()
    moved = after
    # Each move gives another key a new neighbour.
    for _ in range(MOST_MOVES):
        entry = next((x for x in _suspects(moved) if x.index and _identity(x) not in known), None)
        if entry is None:
            return moved if len(_suspects(moved)) < len(_suspects(after)) else after
        moved = edits.move(moved, places.keys_to(entry.value), entry.index - 1)
    return after


def _identity(entry: YamlEntry) -> tuple[str, str]:
    return entry.name, repr(value_of(entry.value))


@lru_cache(maxsize=4)
def _suspects(document: YamlDocument) -> list[YamlEntry]:
    """The keys that the loader's check of secrets objects to."""
    model, report = places.expected_of(document).model, Report()
    if model and isinstance(document.loaded, Pairs) and not document.is_json:
        with suppress(GivenUpError):
            report_leaks(document.loaded, model, report)
    found = {(x.position.line, x.position.column) for x in report.problems if x.position}
    keyed = (x for node in nodes_in(document.root) for x in node.entries if x.key and found)
    return [x for x in keyed if x.parent.is_block and document.position(x.start) in found]
