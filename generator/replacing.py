"""Puts one file in another's place, on Windows too."""

import sys
import time
from contextlib import suppress
from pathlib import Path

PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6)


def replace_file(new: Path, old: Path) -> None:
    # Windows refuses while anything has either open, as a virus scanner or a worker briefly does.
    for seconds in PAUSES if sys.platform == "win32" else ():
        with suppress(PermissionError):
            new.replace(old)
            return
        time.sleep(seconds)
    new.replace(old)
