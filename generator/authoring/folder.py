"""The user's folder, as the editor reads and writes it.

A file's name is its path from the folder, with forward slashes. Whatever is refused raises
KitbagError, and leaves every file as it was.
"""

import hashlib
import os
import stat
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath
from threading import RLock
from typing import NamedTuple

from generator.authoring import disk, uploads
from generator.authoring.history import BIN, FileChange, History, UndoStep, is_binned, latest
from generator.authoring.listing import Listed, listed
from generator.authoring.starters import game_families, starter_files, write_schema
from generator.load import limits
from generator.load.disk import file_version
from generator.load.find.sources import entries_of, files_under
from generator.load.merge.game_finder import GameFinder
from generator.load.report import Report
from generator.names import fold
from generator.problems import KitbagError, Problem, refusal
from generator.replacing import replace_file
from generator.resources import CONTENT, CSV_SUFFIXES, PICTURE_SUFFIXES, YAML_SUFFIXES
from generator.units import MEGABYTE
from generator.wording import quote

STARTER_KINDS = ("path", "handout", "playbook", "deck", "sheet", "campaign", "game")
NO_FILE = ""
"""The version of a file that is not there."""
Files = dict[str, tuple[str | bytes, str]]
"""For each name: the file's new content, and the version that this replaces."""


class FileText(NamedTuple):
    text: str
    version: str


class ConflictError(KitbagError):
    """The file is not as the caller last saw it. Writing with this `version` replaces it."""

    def __init__(self, name: str, text: str | None, version: str) -> None:
        what = "was deleted or moved" if version == NO_FILE else "was changed"
        hint = "Nothing was overwritten."
        super().__init__(Problem(f"{name} {what} in another tab or program", hint=hint))
        self.name, self.version = name, version
        self.text = text
        """What is on disk now. None if it is gone, or is not text."""


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = Path(os.path.realpath(root))
        self._history = History()
        self._listing: dict[Path, tuple[object, Listed]] = {}
        self.lock = RLock()
        """Hold it to read and then write as one act."""

    @property
    def home(self) -> str:
        """The folder below this one where new files go: homebrew, if it holds bundled content."""
        homebrew = CONTENT.resolve() / "homebrew"
        holds_it = homebrew != self.root and homebrew.is_relative_to(self.root)
        return homebrew.relative_to(self.root).as_posix() if holds_it else ""

    def path(self, name: str) -> Path:
        """Raises KitbagError for anything but a data file or picture within this folder."""
        return disk.located(self.root, name)

    def files(self) -> list[Listed]:
        """The user's data files, in the order of their names."""
        top = self.root / self.home
        finder = GameFinder([top])
        paths = [path for path in files_under(top, Report()) if not disk.is_bundled(path)]
        finder.in_sources = list(dict.fromkeys(filter(None, map(finder.home_of, paths))))
        return [self._listed(path, finder) for path in paths]

    def _listed(self, path: Path, finder: GameFinder) -> Listed:
        """A file is read again only if it has changed, or the games that it could name have."""
        mark = file_version(path), finder.in_sources
        if path not in self._listing or self._listing[path][0] != mark:
            self._listing[path] = mark, listed(path, self.root, finder)
        return self._listing[path][1]

    def pictures(self, beside: str) -> list[str]:
        """The pictures beside a file and below it, as that file would name them."""
        top = self.path(beside).parent
        folders, found = [top], []
        for folder in folders:
            for path in (x for x in entries_of(folder) if not x.is_symlink()):
                is_output = (path / "manifest.json").exists() or path.name == "templates"
                if path.is_dir() and not is_output and len(folders) < limits.FILES_IN_A_SOURCE:
                    folders.append(path)
                elif path.suffix.lower() in PICTURE_SUFFIXES:
                    found.append(path.relative_to(top).as_posix())
        return found

    def read(self, name: str) -> FileText:
        path = self._text_file(name)
        data = disk.bytes_of(path, limits.FILE_BYTES)
        if data is None:
            raise refusal(f"there is no file {quote(name)}", "It may have been moved or deleted.")
        return FileText(disk.text_of(data, path), _version(data))

    def version(self, name: str) -> str:
        return _version(self._bytes(self.path(name)))

    def write(
        self, name: str, text: str, version: str, label: str = "", group: object = None
    ) -> str:
        """Saves the text in the file's own encoding, and gives its new version.

        Raises ConflictError unless the file is still at `version`. Writes in a row with the same
        `group`, such as a field's keys, are undone as one.
        """
        return self.write_all({name: (text, version)}, label or f"Change {name}", group)[name]

    def change(
        self,
        name: str,
        edit: Callable[[str], str],
        version: str,
        label: str = "",
        group: object = None,
    ) -> FileText:
        """Saves what `edit` makes of the file's text, as `write` does."""
        with self.lock:
            text = edit(self.read_at(name, version))
            return FileText(text, self.write(name, text, version, label, group))

    def read_at(self, name: str, version: str) -> str:
        """The file's text. Raises ConflictError unless it is still at this version."""
        path = self._text_file(name)
        return disk.text_of(self._expect(name, path, version) or b"", path)

    def write_all(
        self,
        files: Mapping[str, tuple[str | bytes, str]],
        label: str,
        group: object = None,
        deleted: Iterable[str] = (),
    ) -> dict[str, str]:
        """Saves each file's content over its version, all or none, as one step to undo."""
        with self.lock:
            swaps = {}
            for name, (content, version) in files.items():
                path = self._text_file(name) if isinstance(content, str) else self.path(name)
                old = self._expect(name, path, version)
                data = _encoded(content, old, path) if isinstance(content, str) else content
                swaps[name] = FileChange(old, data, disk.mode_of(path))
            for name in deleted:
                swaps |= self._binned(name)
            self._do(
                UndoStep(label, {n: x for n, x in swaps.items() if x.before != x.after}, group)
            )
            return {name: _version(swap.after) for name, swap in swaps.items()}

    def create(self, kind: str, title: str, like: str = "", game: str = "") -> str:
        """Writes a starter, and gives the name of the file to open.

        `like` is a new game's family. `game` is what anything else is for: a bundled game, or
        one in this folder, which the new file then joins.
        """
        if kind not in STARTER_KINDS or (like and like not in game_families()):
            raise refusal(f"there is no starter for {quote(like or kind)}")
        if not title.strip():
            raise refusal(f"a new {kind} needs a name", "Type one.")
        with self.lock:
            place = self.root / (self.folder_of(game) if kind != "game" else self.home)
            target, texts = starter_files(kind, title, place, like * (kind == "game"), game)
            files = {self.name_of(path): (x.encode(), NO_FILE) for path, x in texts.items()}
            self.write_all(files, f"New {kind} {quote(title.strip())}")
            write_schema(target if kind == "game" else place)
            return self.name_of(target / "game.yaml" if kind == "game" else target)

    def folder_of(self, game: str) -> str:
        """Where a new file of this game goes."""
        games = (x for x in self.files() if x.kind == "game" and x.game == game) if game else ()
        return next((x.name.rpartition("/")[0] for x in games), self.home)

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def add_file(self, dropped_name: str, data: bytes, beside: str = "") -> str:
        """Keeps a picture, spreadsheet or filled PDF beside a file, and gives its name.

        Its last part is what that file should call it. It never replaces another file, and the
        same file dropped twice is kept once.
        """
        with self.lock:
            name = self.place_for(dropped_name, data, beside)
            self.write_all({name: (data, self.version(name))}, f"Add {name}")
            return name

    def place_for(self, dropped_name: str, data: bytes, beside: str = "") -> str:
        """Checks a dropped file, and gives the name that it would be kept under."""
        wanted = uploads.safe_name(dropped_name)
        uploads.check(wanted, data)
        place = self.path(beside).parent if beside else self.root / self.home
        return self.free_name(self.name_of(place / wanted), data)

    def free_name(self, name: str, data: bytes | None = None) -> str:
        """This name, or else name-2 and so on. A file that holds just `data` may keep its own."""
        wanted = PurePosixPath(name)
        taken = {fold(path.name): path for path in entries_of(self.root / wanted.parent)}
        for number in count(1):
            each = wanted.with_stem(f"{wanted.stem}-{number}") if number > 1 else wanted
            if not (path := taken.get(fold(each.name))):
                break
            with suppress(KitbagError):
                if data is not None and self.version(self.name_of(path)) == _version(data):
                    return self.name_of(path)
        return str(each)

    def delete(self, name: str, version: str | None = None) -> None:
        """Raises ConflictError if a `version` is given, and the file is no longer at it."""
        with self.lock:
            path = self.path(name)
            data = self._bytes(path) if version is None else self._expect(name, path, version)
            if data is None:
                raise refusal(f"there is no file {quote(name)}", "It may be deleted already.")
            self._do(UndoStep(f"Delete {name}", self._binned(name)))

    def _binned(self, name: str) -> dict[str, FileChange]:
        path = self.path(name)
        data, mode = self._bytes(path), disk.mode_of(path)
        kept = self.free_name(str(PurePosixPath(self.home, BIN, path.name.lstrip("~#"))))
        return {kept: FileChange(None, data, mode), name: FileChange(data, None, mode)}

    def next_undo(self, name: str | None = None) -> UndoStep | None:
        """What `undo` would undo."""
        return latest(self._history.done, name)

    def next_redo(self, name: str | None = None) -> UndoStep | None:
        return latest(self._history.undone, name)

    def undo(self, name: str | None = None) -> UndoStep | None:
        """Undoes the last step, or the last that touched this file. None if there is none.

        Raises ConflictError if any of its files has been changed since by other means.
        """
        with self.lock:
            return self._turn(self.next_undo(name))

    def redo(self, name: str | None = None) -> UndoStep | None:
        with self.lock:
            return self._turn(self.next_redo(name))

    def _turn(self, step: UndoStep | None) -> UndoStep | None:
        if step:
            self._apply(step.reversed())
            self._history.turn(step)
        return step

    def _do(self, step: UndoStep) -> None:
        if step.swaps:
            self._apply(step)
            self._history.add(step)

    def _apply(self, step: UndoStep) -> None:
        paths = {name: self._writable(name) for name in step.swaps}
        ready: dict[str, Path] = {}
        done: list[str] = []
        name = ""
        try:
            for name, swap in step.swaps.items():
                if swap.after is not None:
                    ready[name] = disk.staged(paths[name], swap.after, swap.mode)
            # Looked at last of all, since writing takes time.
            for name, swap in step.swaps.items():
                if name in step.names or paths[name].exists():
                    self._expect(name, paths[name], _version(swap.before))
            # Whatever is removed goes last, once its copy is safe.
            for name in sorted(step.swaps, key=lambda each: each not in ready):
                if name in ready:
                    replace_file(ready[name], paths[name])
                else:
                    paths[name].unlink(missing_ok=True)
                done.append(name)
        except OSError as error:
            for each in done:
                _put_back(paths[each], step.swaps[each])
            hint = "Check that the disk has room, and that no other program has the file open."
            raise refusal(f"{name} cannot be saved: {error.strerror}", hint) from None
        finally:
            for temporary in ready.values():
                temporary.unlink(missing_ok=True)
        for name in step.swaps.keys() - ready.keys():
            disk.remove_if_empty(paths[name].parent, self.root / self.home)

    def is_writable(self, name: str) -> bool:
        try:
            self._writable(name)
        except KitbagError:
            return False
        return True

    def _writable(self, name: str) -> Path:
        if is_binned(name):
            path = self.root / name
            disk.check_no_link(path, name)
        else:
            path = self.path(name)
        if disk.is_bundled(path):
            hint = "Make it yours first, and change the copy."
            raise refusal(f"{name} came with Kitbag, so it is never changed", hint)
        if (mode := disk.mode_of(path)) is not None and not mode & stat.S_IWUSR:
            raise refusal(f"{name} is read-only", "Allow changes to it, or work on a copy.")
        return path

    def _text_file(self, name: str) -> Path:
        path = self.path(name)
        if path.suffix.lower() not in YAML_SUFFIXES + CSV_SUFFIXES:
            raise refusal(f"{name} is not text, so it cannot be edited here")
        return path

    def _bytes(self, path: Path) -> bytes | None:
        return disk.bytes_of(path, uploads.LARGEST)

    def _expect(self, name: str, path: Path, version: str) -> bytes | None:
        data = self._bytes(path)
        if _version(data) == version:
            return data
        text = None
        with suppress(KitbagError):
            text = None if data is None else disk.text_of(data, self._text_file(name))
        raise ConflictError(name, text, _version(data))


def _version(data: bytes | None) -> str:
    return NO_FILE if data is None else hashlib.sha256(data).hexdigest()[:20]


def _encoded(text: str, old: bytes | None, path: Path) -> bytes:
    data = disk.encoded_like(old or b"", text, path)
    if len(data) > limits.FILE_BYTES:
        message = (
            f"{path.name} would be larger than the limit of {limits.FILE_BYTES // MEGABYTE} MB"
        )
        raise refusal(message, "Split it into several files.")
    return data


def _put_back(path: Path, swap: FileChange) -> None:
    with suppress(OSError):
        if swap.before is None:
            path.unlink()
        else:
            replace_file(disk.staged(path, swap.before, swap.mode), path)
