"""Where in the user's files each entry and value was written."""

from generator.entries import Entry
from generator.load.nodes import Node, items_of
from generator.names import fold
from generator.problems import Position


class SourceMap:
    def __init__(self) -> None:
        self._written: dict[int, tuple[Entry, dict[str, Node]]] = {}
        self._flawed: set[int] = set()

    def remember(self, entry: Entry, nodes: dict[str, Node], *, flawed: bool) -> None:
        # Holding the entry keeps its id from being given to another.
        self._written[id(entry)] = (entry, nodes)
        if flawed:
            self._flawed.add(id(entry))

    def is_flawed(self, entry: Entry) -> bool:
        """Whether a key of it was refused, so that its absence is no second mistake."""
        return id(entry) in self._flawed

    def at(self, entry: Entry, *path: str | int) -> Position | None:
        """Where the value at this path of fields, list indexes and names was written.

        Where it was not, the nearest thing around it that was.
        """
        value: object = entry
        node: Node | None = None
        position = entry.source
        for step in path:
            value, node = self._step(value, node, step)
            if node is None:
                break
            position = node.position
        return position

    def key_at(self, entry: Entry, field: str, name: str) -> Position | None:
        """Where a name of the user's own, such as a stat's, was written in a mapping."""
        pairs = getattr(self._nodes(entry).get(field), "pairs", [])
        found = (key.position for key, _ in pairs if fold(key.text) == fold(name))
        return next(found, None) or self.at(entry, field)

    def _nodes(self, entry: Entry) -> dict[str, Node]:
        return self._written[id(entry)][1] if id(entry) in self._written else {}

    def _step(
        self, value: object, node: Node | None, step: str | int
    ) -> tuple[object, Node | None]:
        if isinstance(value, Entry) and isinstance(step, str):
            return getattr(value, step), self._nodes(value).get(step)
        if isinstance(value, tuple) and isinstance(step, int) and node:
            return value[step], items_of(node)[step]
        if isinstance(value, dict) and node:
            pairs = getattr(node, "pairs", [])
            return value[step], next((inner for key, inner in pairs if key.text == step), None)
        return None, None
