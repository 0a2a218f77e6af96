"""Catches the last line of a secret when it is indented too little, and is valid there too."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import PurePath

from generator.entries import Entry
from generator.load.merge.secret_keys import OuterEntries, OuterEntry
from generator.load.nodes import Items, Node, Pairs, Scalar, indent_of, is_empty, pair_of
from generator.load.report import Report
from generator.model.game import Game
from generator.model.path import Mission, MissionPath
from generator.names import key_name
from generator.shapes import ByName, Key, Keyed, ListOf, Shape, spellings_of
from generator.wording import quote

_IN_ANY_ORDER: dict[type[Entry], tuple[str, ...]] = {
    Mission: ("location", "support", "objective", "intel", "area", "picture"),
    MissionPath: tuple(spellings_of(MissionPath)),
    Game: tuple(spellings_of(Game)),
}
"""Users' files already have these after a secret, so standing there is no proof of a slip."""

Ending = tuple[Node, Shape]


def report_keys_left_outside(
    node: Pairs, model: type[Entry], around: OuterEntries, report: Report
) -> None:
    """A key straight after a secret, that is right both within the secret and where it stands."""
    spellings = spellings_of(model)
    for index, ((first, above), (key, value)) in enumerate(pairwise(node.pairs)):
        word, before = key_name(key.text), spellings.get(key_name(first.text))
        if not before or word not in spellings or is_empty(value):
            continue
        endings = list(_secret_endings(above, before.shape, before.secret))
        home = next((inner for inner, shape in endings if _takes(inner, shape, word)), None)
        if home is None:
            continue
        if is_empty(home):
            message = f"`gm:` is empty, and `{word}` is not under it, so players would see it"
            hint = f"To keep it secret, indent `{word}` further. Otherwise remove the `gm:` line."
            if not before.secret and word in _IN_ANY_ORDER.get(model, ()):
                continue
            report.error(key, message, hint)
            continue
        if node.braces:
            continue
        message = f"`{word}` comes after a secret but is not part of it, so players would see it"
        hint = f"To keep it secret, indent it further. Otherwise move it above `{first.text}:`."
        entries = [node, *(each for each, _ in endings), *(each.node for each in around)]
        later = {key_name(each.text) for each, _ in node.pairs[index + 2 :]}
        if word not in _IN_ANY_ORDER.get(model, ()) or _is_too_deep(key, value, entries):
            report.error(key, message, hint)
        elif home is above and not later & OuterEntry(model, node, key).gm_keys.keys():
            report.note(key, message, hint)


def report_names_left_outside(node: Pairs, shape: ByName, report: Report) -> None:
    """The last line of a list's last secret, read as the name of one more list."""
    for (_, above), (name, value) in pairwise(() if node.braces else node.pairs):
        word = key_name(name.text)
        endings = list(_secret_endings(above, shape.value, False))
        is_key = name.text.islower() and any(_takes(*each, word) for each in endings)
        is_words = isinstance(value, Scalar) and value.text and not PurePath(value.text).suffix[1:]
        is_deep = _is_too_deep(name, value, [node, *(each for each, _ in endings)])
        if endings and (is_key or is_words or is_deep):
            message = f"{quote(name.text)} comes after a secret, and is read as a list for players"
            hint = "To keep it secret, indent it further. If it is a list, move it higher up."
            report.error(name, message, hint)


def report_items_left_outside(
    node: Items, shape: ListOf, around: OuterEntries, report: Report
) -> None:
    """The last entry of a secret list, read as one more entry of a list around it."""
    for above, item in pairwise(node.items):
        endings = list(_secret_endings(above, shape.item, False))
        entries = [*(each for each, _ in endings), *(each.node for each in around), above]
        lists = [(inner, kind.item) for inner, kind in endings if isinstance(kind, ListOf)]
        message = "this comes after a secret but is not part of it, so players would see it"
        hint = "To keep it secret, indent it further. Otherwise remove any empty key above."
        if isinstance(item, Pairs) and item.pairs:
            is_deep = bool(lists) and _is_too_deep(*item.pairs[0], entries)
            if any(_holds(kind, item) and (is_empty(inner) or is_deep) for inner, kind in lists):
                report.error(item, message, hint)
        elif isinstance(item, Scalar) and item.text and any(is_empty(each) for each, _ in lists):
            report.note(item, message, hint)


def _holds(shape: Shape, item: Pairs) -> bool:
    words = {key_name(key.text) for key, _ in item.pairs}
    return isinstance(shape, Keyed) and words <= spellings_of(shape.model).keys()


def _secret_endings(node: Node, shape: Shape, secret: bool) -> Iterator[Ending]:
    """The secret values that end where this one does, and that one more line could go on."""
    if isinstance(node, Pairs) and node.braces:
        return
    if secret and (is_empty(node) or not isinstance(node, Scalar)):
        yield node, shape
    if isinstance(node, Items) and isinstance(shape, ListOf) and node.items:
        yield from _secret_endings(node.items[-1], shape.item, secret)
    elif isinstance(node, Pairs) and isinstance(shape, Keyed) and node.pairs:
        last, value = node.pairs[-1]
        key: Key | None = spellings_of(shape.model).get(key_name(last.text))
        if key:
            yield from _secret_endings(value, key.shape, secret or key.secret)


def _takes(node: Node, shape: Shape, word: str) -> bool:
    return (
        isinstance(shape, Keyed) and word in spellings_of(shape.model) and not pair_of(node, word)
    )


def _is_too_deep(key: Scalar, value: Node, entries: list[Node]) -> bool:
    """Whether the lines under a key are a step or more further in than its neighbours' are."""
    depth = _depth(key, value)
    if depth is None:
        return False
    pairs = [
        pair for entry in entries for pair in getattr(entry, "pairs", ()) if pair[0] is not key
    ]
    depths = [
        (type(each), found) for name, each in pairs if (found := _depth(name, each)) is not None
    ]
    step = min((found for kind, found in depths if kind is Pairs), default=2)
    usual = [found for kind, found in depths if kind is type(value)] or [step]
    return depth not in usual and depth >= min(usual) + step


def _depth(key: Scalar, value: Node) -> int | None:
    """How much further in than its key a value's own lines start, if it has any."""
    if value.line > key.line:
        return value.column - key.column
    below = value.lines[1:] if isinstance(value, Scalar) else ()
    return next((indent_of(line) + 1 - key.column for line in below if line.strip()), None)
