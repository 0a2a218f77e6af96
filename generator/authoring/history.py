"""What was done to a folder's files, so that it can be undone."""

from dataclasses import dataclass, replace

from generator.units import MEGABYTE

BIN = ".kitbag-deleted"
"""Holds each deleted file, since undo lasts only while the editor runs. Builds pass it by."""
MOST_STEPS = 1000
MOST_BYTES = 200 * MEGABYTE


@dataclass(frozen=True)
class FileChange:
    """One file's bytes before and after. None where there is no file."""

    before: bytes | None
    after: bytes | None
    mode: int | None = None


@dataclass(frozen=True, eq=False)
class UndoStep:
    label: str
    """Such as "Delete loot.yaml"."""
    swaps: dict[str, FileChange]
    group: object = None
    """Steps in a row with the same group, such as typing in one field, are undone as one."""

    @property
    def names(self) -> list[str]:
        return [name for name in self.swaps if not is_binned(name)]

    def reversed(self) -> "UndoStep":
        swaps = {name: FileChange(x.after, x.before, x.mode) for name, x in self.swaps.items()}
        return UndoStep(self.label, swaps)


class History:
    def __init__(self) -> None:
        self.done: list[UndoStep] = []
        self.undone: list[UndoStep] = []
        """Each is the undoing itself, so reversing it does the change again."""
        self._open: UndoStep | None = None

    def add(self, step: UndoStep) -> None:
        self.undone = [each for each in self.undone if not each.swaps.keys() & step.swaps.keys()]
        if (last := self._open) and _goes_on(last, step):
            self.done.pop()
            # A name's uses in other files do not follow it at every keystroke.
            swaps = {
                name: replace(swap, before=last.swaps.get(name, swap).before)
                for name, swap in step.swaps.items()
            }
            step = replace(step, swaps=last.swaps | swaps)
        self._open = None
        if any(swap.before != swap.after for swap in step.swaps.values()):
            self.done.append(step)
            self._open = step
        size = sum(map(_size, self.done))
        while len(self.done) > 1 and (size > MOST_BYTES or len(self.done) > MOST_STEPS):
            size -= _size(self.done.pop(0))

    def turn(self, step: UndoStep) -> None:
        """Notes that a step was undone, or that an undoing was."""
        source, target = (self.done, self.undone) if step in self.done else (self.undone, self.done)
        source.remove(step)
        target.append(step.reversed())
        self._open = None


def is_binned(name: str) -> bool:
    return BIN in name.split("/")


def latest(steps: list[UndoStep], name: str | None) -> UndoStep | None:
    return next((step for step in reversed(steps) if name is None or name in step.swaps), None)


def _goes_on(last: UndoStep, step: UndoStep) -> bool:
    if step.group is None or step.group != last.group:
        return False
    shared = step.swaps.keys() & last.swaps.keys()
    return bool(shared) and all(step.swaps[x].before == last.swaps[x].after for x in shared)


def _size(step: UndoStep) -> int:
    return sum(len(x.before or b"") + len(x.after or b"") for x in step.swaps.values())
