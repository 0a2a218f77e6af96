"""Finds the homebrew that a character, form or campaign names, so that it need not be a source."""

import os
import re
from pathlib import Path

from generator.load.find.sources import is_yaml_file, yaml_files_in
from generator.load.merge.overlay import name_of
from generator.load.nodes import items_under, text_of
from generator.load.parse.files import File, read_file
from generator.load.report import GivenUpError, Report
from generator.model.file_kinds import KINDS
from generator.names import slug

_AROUND_A_NAME = re.compile(r"^(deck|handout|playbook)-|(-landscape|-portrait)?(-gm)?(-pdf)?$")
"""What a paper's file name adds to the name that it was given."""


def peek(path: Path) -> File | None:
    """Reads a file that this run may not need, without reporting its mistakes."""
    try:
        return read_file(path, Report())
    except GivenUpError:
        return None


def named_by(file: File) -> set[tuple[str, str]]:
    """The kind and name of what a character, form or campaign needs. `paper` is of any kind."""
    if file.kind == "form":
        return {("paper", text_of(file.body, "form"))}
    if file.kind == "character":
        return {("playbook", text_of(file.body, "playbook"))}
    if file.kind != "campaign":
        return set()
    members = items_under(file.body, "characters")
    playbooks = {("playbook", text_of(member, "playbook")) for member in members}
    return {pair for pair in (*playbooks, ("path", text_of(file.body, "path"))) if pair[1]}


def is_called(file: File, kind: str, name: str, named_in: Path) -> bool:
    if kind == "paper" and file.kind in ("sheet", "deck", "handout", "playbook"):
        names = slug(name), _AROUND_A_NAME.sub("", slug(name))
        return slug(name_of(file.body, KINDS[file.kind])) in names
    if file.kind != kind:
        return False
    same_name = slug(name_of(file.body, KINDS[kind])) == slug(name)
    return same_name or (kind == "path" and is_file_named(file.path, name, named_in))


def is_file_named(file: Path, name: str, named_in: Path) -> bool:
    """Whether `name`, with or without its suffix, leads from one file to another."""
    target = os.path.normpath(named_in.parent / name.replace("\\", "/")).casefold()
    return target in (str(file).casefold(), str(file.with_suffix("")).casefold())


def files_beside(file: File) -> list[File]:
    return [found for path in paths_beside(file) if (found := peek(path))]


def paths_beside(file: File) -> list[Path]:
    """The YAML files in its folder, and a path's file that it names in a folder below."""
    folder = file.path.parent
    below = Path(os.path.normpath(folder / text_of(file.body, "path").replace("\\", "/")))
    named = [below] if below.is_relative_to(folder) and below.parent != folder else []
    return [
        path for path in (*filter(is_yaml_file, named), *yaml_files_in(folder)) if path != file.path
    ]
