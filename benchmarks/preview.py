"""A running preview, watched as its page would watch it."""

import json
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

from benchmarks.timing import KITBAG, Run

_fetch = build_opener(ProxyHandler({})).open
SETTLE_SECONDS = 0.5


class Preview:
    def __init__(self, address: str) -> None:
        self.address = address.rstrip("/")
        self._stream = _fetch(f"{self.address}/events", timeout=300)
        self._digests: dict[str, str] = {}
        self._wait_until_idle()

    def save_to_picture(self, save: Callable[[], None], paper: str) -> Run:
        """From a save until the paper's new first page has arrived."""
        before = self._digests[paper]
        started = time.perf_counter()
        save()
        while self._digests[paper] == before:
            event = self._next()
        _fetch(f"{self.address}/pages/{self._digests[paper]}/0.png").read()
        seconds = time.perf_counter() - started
        if event["busy"]:
            self._wait_until_idle()
        time.sleep(SETTLE_SECONDS)
        return Run(seconds)

    def _next(self) -> Any:
        line = next(line for line in self._stream if line.startswith(b"data:"))
        event = json.loads(line[5:])
        self._digests |= {paper["name"]: paper["pdf"] for paper in event.get("papers", ())}
        return event

    def _wait_until_idle(self) -> None:
        while self._next()["busy"]:
            pass


@contextmanager
def previewing(source: Path) -> Iterator[Preview]:
    command = [*KITBAG, "preview", source.name, "--no-browser"]
    with subprocess.Popen(command, cwd=source.parent, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            found = (re.search(r"http://\S+", line) for line in process.stdout)
            yield Preview(next(filter(None, found))[0])
        finally:
            process.terminate()
