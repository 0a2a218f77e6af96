"""The `edit` command."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from generator.cli.commands import DEFAULT_PORT, Browser, Port, announce
from generator.cli.options import with_settings
from generator.pipeline.settings import Settings
from generator.problems import refusal
from generator.resources import users_folder
from generator.wording import quote


@with_settings("paper", "ink_saver", "large_print", "cards", "back_offset", "jobs")
def edit(
    settings: Settings,
    folder: Annotated[Path | None, typer.Argument(metavar="FOLDER", hidden=True)] = None,
    port: Port = DEFAULT_PORT,
    browser: Browser = True,
) -> None:
    """Write missions, props and cards in a browser, beside their pages.

    Your files are kept in FOLDER. Without one, that is content/homebrew if there is one, else here.
    """
    from generator.authoring.folder import Folder
    from generator.web.app import listen, serve
    from generator.web.editor.guard import Guard
    from generator.web.editor.routes import editor_routes
    from generator.web.editor.session import EditorSession

    files = Folder(_checked(folder or users_folder()))
    with (
        suppress(KeyboardInterrupt),
        listen(port) as socket,
        EditorSession(files.root, replace(settings, only=())) as session,
    ):
        guard = Guard(socket.getsockname()[1])
        routes = editor_routes(files, session, guard)
        announce("editor", socket, port, browser, f"#key={guard.key}")
        serve(session, socket, routes)


def _checked(folder: Path) -> Path:
    from generator.authoring.disk import is_bundled

    if not folder.is_dir():
        hint = f"Name the folder that it is in: kitbag edit {folder.parent}"
        message = f"{quote(str(folder))} is not a folder"
        raise refusal(message, hint if folder.exists() else "Make it first, or name another.")
    # The content folder itself will do, since its homebrew is the user's.
    if is_bundled(folder.resolve() / "homebrew"):
        message = f"{quote(str(folder))} came with Kitbag, so it is never changed"
        raise refusal(message, "Run `kitbag edit`, and choose Make it mine.")
    return folder
