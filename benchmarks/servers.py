"""A running preview or editor, asked for what its page would ask for."""

import html
import json
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

from benchmarks.inputs import Edit
from benchmarks.timing import KITBAG, Run
from generator.web.editor.guard import HEADER

_fetch = build_opener(ProxyHandler({})).open
POLL_SECONDS = 0.06
"""As the editor's page does."""


@contextmanager
def running(command: str, source: Path) -> Iterator[tuple[str, str]]:
    """Gives its address, and the editor's key."""
    words = [*KITBAG, command, source.name, "--no-browser", "--port", "0", "--jobs", "2"]
    with subprocess.Popen(words, cwd=source.parent, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            found = (re.search(r"(http://[^/]+)/(?:#key=(\S+))?", line) for line in process.stdout)
            address, key = next(filter(None, found)).groups()
            yield address, key
        finally:
            process.terminate()


class Preview:
    def __init__(self, address: str) -> None:
        self._address = address
        self._stream = _fetch(f"{address}/events", timeout=600)
        self._digests: dict[str, str] = {}
        self._busy = True

    def first_picture(self, edit: Edit) -> None:
        """Of whichever paper comes first."""
        while not self._digests:
            self._listen()
        self._picture(next(iter(self._digests)), 0)

    def change(self, edit: Edit) -> Run:
        """From the save until the page that changed has arrived."""
        self.wait_until_idle()
        before, picture = self._digests[edit.paper], self._picture(edit.paper, edit.page)
        started = time.perf_counter()
        edit.save()
        while self._digests[edit.paper] == before:
            self._listen()
        assert self._picture(edit.paper, edit.page) != picture
        run = Run(time.perf_counter() - started)
        self.wait_until_idle()
        return run

    def wait_until_idle(self) -> None:
        while self._busy:
            self._listen()

    def _picture(self, paper: str, page: int) -> bytes:
        return bytes(_fetch(f"{self._address}/pages/{self._digests[paper]}/{page}.png").read())

    def _listen(self) -> None:
        event = json.loads(next(line for line in self._stream if line.startswith(b"data:"))[5:])
        self._digests |= {paper["name"]: paper["pdf"] for paper in event.get("papers", ())}
        self._busy = event["busy"]


class Editor:
    def __init__(self, address: str, key: str) -> None:
        self._address = address
        self._headers = {HEADER: key, "Origin": address}

    def first_picture(self, edit: Edit) -> None:
        self._get(self._pages(edit)[0])

    def change(self, edit: Edit) -> Run:
        """From sending the text until the page that changed has arrived."""
        before = self._pages(edit)
        self._wait_until_idle()
        picture = self._get(before[edit.page])
        sent = {"file": edit.name, "version": self._of_app("version"), "op": "set", "at": edit.at}
        body = json.dumps(sent | {"value": edit.next_text()}).encode()
        started = time.perf_counter()
        _fetch(Request(f"{self._address}/editor/edit", body, self._headers)).read()
        assert self._get(self._pages(edit, unlike=before)[edit.page]) != picture
        run = Run(time.perf_counter() - started)
        self._wait_until_idle()
        return run

    def _pages(self, edit: Edit, unlike: list[str] | None = None) -> list[str]:
        """The addresses of the pictures beside the field's form, once there are new ones."""
        place = {"at": json.dumps(edit.at[:2]), "field": json.dumps(edit.at)}
        while True:
            self._page = self._get(f"/edit?{urlencode({'file': edit.name} | place)}").decode()
            if (pages := re.findall(r'src="(/pages/[^"]+)"', self._page)) and pages != unlike:
                return pages
            status = (
                f"/editor/status?{urlencode({'file': edit.name, 'paper': self._of_app('paper')})}"
            )
            while json.loads(self._get(status))["drawn"] == self._of_app("drawn"):
                time.sleep(POLL_SECONDS)

    def _wait_until_idle(self) -> None:
        """Until the paper's PDF is ready, so that the yardstick has the machine to itself."""
        self._get(f"/latest/{self._of_app('paper')}.pdf")
        time.sleep(POLL_SECONDS)

    def _of_app(self, name: str) -> Any:
        found = re.search(rf'id="app"[^>]*? data-{name}="([^"]*)"', self._page)
        return found and html.unescape(found[1])

    def _get(self, address: str) -> bytes:
        return bytes(_fetch(self._address + address, timeout=600).read())
