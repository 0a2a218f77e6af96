"""Changes an output folder all at once or not at all, and never touches a user's file."""

import errno
import itertools
import json
import os
import shutil
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path, PurePosixPath

from generator.digests import digest, file_digest
from generator.pipeline.output.ledger import BOOKKEEPING, LEDGER, is_inside, read_ledger
from generator.pipeline.results import Progress
from generator.problems import KitbagError, Problem
from generator.replacing import replace_file

_ELSEWHERE = "Choose another folder with --out."
_FULL = "The disk is full. Free some space, or choose another folder with --out."
_IN_THE_WAY = "A file is in the way of a folder. Move it, or choose another folder with --out."
_HINTS = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EEXIST: _IN_THE_WAY,
    errno.ENOTDIR: _IN_THE_WAY,
    errno.EACCES: "If it is open in a PDF viewer, close it. Or choose another folder with --out.",
}


class Transaction:
    """New files wait in a staging folder until `commit`. The caller holds the folder's lock."""

    def __init__(self, out: Path) -> None:
        self.out = out
        self.ledger = read_ledger(out)
        self._written = set(self.ledger.digests.items())
        self.staging = out / BOOKKEEPING / "staging"
        self._journal = out / BOOKKEEPING / "journal.json"
        self._changes: dict[str, Path | None] = {}
        self._numbers = itertools.count()
        with suppress(OSError, ValueError, TypeError):
            journal = json.loads(self._journal.read_bytes())
            self._written.update((path, sha) for path, sha in journal if is_inside(path))
        shutil.rmtree(self.staging, ignore_errors=True)
        self.staging.mkdir()

    def write(self, wanted: str, data: bytes) -> str:
        """Returns where it goes: beside `wanted`, when a file that is not Kitbag's is there."""
        if not is_inside(wanted):
            raise KitbagError(Problem(f"'{wanted}' would lie outside the output folder"))
        sha = digest(data)
        for path in _places(wanted):
            found = file_digest(self.out / path)
            if found == sha:
                break
            if (path, found) in self._written or not os.path.lexists(self.out / path):
                self._changes[path] = self._stage(data)
                break
        self.ledger.digests[path] = sha
        return path

    def holds(self, path: str) -> bool:
        """Whether one of Kitbag's files is as it wrote it, in this build or an earlier one."""
        is_staged = self._changes.get(path) is not None
        return is_staged or file_digest(self.out / path) == self.ledger.digests.get(path, "")

    def read(self, path: str) -> bytes:
        return (self._changes.get(path) or self.out / path).read_bytes()

    def remove_all_but(self, needed: Collection[str]) -> list[str]:
        """Removes Kitbag's other files. Returns those that it spares, for they were changed."""
        spared = []
        for path in sorted({path for path, _ in self._written}.difference(needed)):
            self.ledger.digests.pop(path, None)
            if (path, file_digest(self.out / path)) in self._written:
                self._changes[path] = None
            elif os.path.lexists(self.out / path):
                spared.append(path)
        return spared

    def commit(self) -> None:
        # If the process is killed half-way, this tells the next build whose files are whose.
        journal = sorted({*self._written, *self.ledger.digests.items()})
        replace_file(self._stage(json.dumps(journal).encode()), self._journal)
        self._changes[LEDGER] = self._stage(self.ledger.to_bytes())
        undo: list[tuple[Path, Path | None]] = []
        try:
            for path, staged in self._changes.items():
                self._apply(path, staged, undo)
        except BaseException:
            for target, backup in reversed(undo):
                with suppress(OSError):
                    replace_file(backup, target) if backup else target.unlink()
            raise
        self._journal.unlink()

    def _apply(self, path: str, staged: Path | None, undo: list[tuple[Path, Path | None]]) -> None:
        target = self.out / path
        found = file_digest(target)
        if found and path != LEDGER and (path, found) not in self._written:
            message = f"{target} was saved while Kitbag was building"
            raise KitbagError(Problem(message, hint="Build again. Your file will be kept."))
        undo.append((target, self._back_up(target) if found else None))
        if staged:
            target.parent.mkdir(parents=True, exist_ok=True)
            replace_file(staged, target)
        else:
            target.unlink(missing_ok=True)

    def _stage(self, data: bytes) -> Path:
        staged = self.staging / str(next(self._numbers))
        staged.write_bytes(data)
        return staged

    def _back_up(self, target: Path) -> Path:
        backup = self.staging / str(next(self._numbers))
        try:
            backup.hardlink_to(target)
        except OSError:  # Memory sticks have no links.
            shutil.copy2(target, backup)
        return backup

    def close(self) -> None:
        """Removes what was staged, and the folders that this transaction left empty."""
        shutil.rmtree(self.staging, ignore_errors=True)
        for path in self._changes:
            for folder in PurePosixPath(path).parents[:-1]:
                with suppress(OSError):
                    (self.out / folder).rmdir()


def _places(wanted: str) -> Iterator[str]:
    """NAME.pdf, NAME.new.pdf, NAME.new-2.pdf… No paper's name has a dot, so none can clash."""
    path = PurePosixPath(wanted)
    yield wanted
    for number in itertools.count(1):
        mark = "new" if number == 1 else f"new-{number}"
        yield str(path.with_suffix(f".{mark}{path.suffix}"))


def write_whole(file: Path, data: bytes) -> None:
    """Writes one file outside a build. A full disk leaves the old one, and nothing beside it."""
    spare = file.with_name(f".{file.name}.part")
    try:
        spare.write_bytes(data)
        replace_file(spare, file)
    finally:
        spare.unlink(missing_ok=True)


@contextmanager
def opened(out: Path, progress: Progress) -> Iterator[Transaction]:
    """Opens the folder for one build at a time, and explains why it cannot be written."""
    try:
        (out / BOOKKEEPING).mkdir(parents=True, exist_ok=True)
        with _locked(out, progress), closing(Transaction(out)) as transaction:
            yield transaction
    except OSError as error:
        path = str(error.filename2 or error.filename or out)
        shown = out if BOOKKEEPING in Path(path).parts else path
        message = f"cannot write to {shown}: {(error.strerror or str(error)).lower()}"
        raise KitbagError(Problem(message, hint=_HINTS.get(error.errno or 0, _ELSEWHERE))) from None


def _locked(out: Path, progress: Progress) -> AbstractContextManager[object]:
    from filelock import FileLock, Timeout  # Slow to import, and every command imports this file.

    # The system releases this kind of lock when its holder dies.
    lock = FileLock(out / BOOKKEEPING / "lock")
    try:
        return lock.acquire(blocking=False)
    except Timeout:
        progress.waiting()
        return lock.acquire()
