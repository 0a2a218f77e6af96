"""kitbag preview"""

import os
import sys
import threading
from contextlib import suppress
from typing import Annotated

import typer

from generator.cli.options import Sources, with_settings
from generator.cli.report import report
from generator.pipeline.settings import Settings

DEFAULT_PORT = 8642

EXAMPLES = """Examples:

\b
  kitbag preview my-path.yaml
  kitbag preview --only playbook --paper a4
"""


@with_settings("paper", "only", "ink_saver", "large_print", "cards", "back_offset", "jobs")
def preview(
    settings: Settings,
    sources: Sources = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="If it is in use, another is taken.")
    ] = DEFAULT_PORT,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Show the pages in a browser, redrawn on every save."""
    from generator.web.app import HOST, listen, serve
    from generator.web.session import Session

    with (
        suppress(KeyboardInterrupt),
        listen(port) as socket,
        Session(sources or (), settings, report) as session,
    ):
        taken = socket.getsockname()[1]
        address = f"http://{HOST}:{taken}/"
        if port not in (0, taken):
            print(f"Port {port} is in use.")
        print(f"The preview is at {address} until you press Ctrl-C.", flush=True)
        if browser:
            _open(address)
        serve(session, socket)


def _open(address: str) -> None:
    import webbrowser

    # Without a desktop, a text browser would take over this terminal.
    desktop = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    if sys.platform != "linux" or any(map(os.environ.get, desktop)):
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
