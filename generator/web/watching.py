"""Which folders to watch, and which changes in them matter."""

import os
from pathlib import Path

from watchfiles import Change

from generator.load.disk import file_version, paths_in
from generator.load.find.sources import scan
from generator.pipeline.drafting import Drafted
from generator.pipeline.stamp import templates_in
from generator.resources import DATA_SUFFIXES

_PICTURES_AND_FONTS = {".png", ".jpg", ".jpeg", ".svg", ".ttf", ".otf", ".woff", ".woff2"}
_TEMPLATES = {".html", ".css", ".jinja", ".j2"}
_FOLDERS = {""}
_SUFFIXES = set(DATA_SUFFIXES) | _PICTURES_AND_FONTS | _TEMPLATES | _FOLDERS


def folders_of(drafted: Drafted) -> set[Path]:
    """Folders and not files, since many editors save by renaming a new file over the old.

    Each is watched without its subfolders: a lone file may lie in a huge one, such as a home.
    """
    folders = {
        next(folder for folder in file.parents if folder.is_dir())
        for file in (*paths_in(drafted.record, file_version), *drafted.roots)
    }
    # A new file anywhere below these could join the build.
    for tree in paths_in(drafted.record, scan) + paths_in(drafted.record, templates_in):
        for parent, children, _ in os.walk(tree):
            children[:] = [name for name in children if not _is_hidden(name)]
            folders.add(Path(parent))
    return folders


def matters(_change: Change, path: str) -> bool:
    file = Path(path)
    return not _is_hidden(file.name) and file.suffix.lower() in _SUFFIXES


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "#", "~", "__")) or name == "node_modules"
