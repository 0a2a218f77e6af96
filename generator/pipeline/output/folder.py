"""Opens an output folder for one build at a time, and explains why it cannot be written."""

import errno
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from generator.pipeline.output.ledger import BOOKKEEPING, Ledger, read_ledger
from generator.pipeline.output.transaction import Transaction
from generator.pipeline.results import Progress
from generator.problems import KitbagError, Problem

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


@contextmanager
def opened(out: Path, progress: Progress) -> Iterator[tuple[Ledger, Transaction]]:
    try:
        (out / BOOKKEEPING).mkdir(parents=True, exist_ok=True)
        with _locked(out / BOOKKEEPING / "lock", progress):
            ledger = read_ledger(out)
            transaction = Transaction(out, ledger)
            try:
                yield ledger, transaction
            finally:
                transaction.discard()
                transaction.tidy()
    except OSError as error:
        path = str(error.filename2 or error.filename or out)
        shown = out if BOOKKEEPING in Path(path).parts else path
        message = f"cannot write to {shown}: {(error.strerror or str(error)).lower()}"
        raise KitbagError(Problem(message, hint=_HINTS.get(error.errno or 0, _ELSEWHERE))) from None


def _locked(path: Path, progress: Progress) -> AbstractContextManager[object]:
    # The system releases this kind of lock when its holder dies.
    lock = FileLock(path)
    try:
        return lock.acquire(blocking=False)
    except Timeout:
        progress.waiting()
        return lock.acquire()
