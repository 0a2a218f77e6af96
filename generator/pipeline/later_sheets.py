"""Warns when a campaign lists a player's sheet, and they have filled in its successor."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from generator.model.campaign import Character, FilledPaper
from generator.night.campaign_lists import sheet_mark
from generator.pipeline.fingerprints import file_digest
from generator.pipeline.output.ledger import read_ledger
from generator.problems import KitbagError, Problem
from generator.wording import path_name

if TYPE_CHECKING:
    from generator.forms.reading import FilledForm


def later_sheets(
    squad: Sequence[Character | FilledPaper], game: str, out: Path
) -> Iterator[Problem]:
    listed = [character.sheet for character in squad if character.sheet]
    if not listed:
        return
    as_written = set(read_ledger(out).digests.values())
    folders = {(out / game / audience).resolve() for audience in ("players", "gm")}
    folders.update(sheet.parent for sheet in listed)
    folders.update(each.source.file.parent for each in squad if each.source)
    oldest = min(map(_saved_at, listed))
    files = (file for folder in folders for file in folder.glob("*.[pP][dD][fF]"))
    unlisted = (file for file in files if file not in listed and _saved_at(file) > oldest)
    filled = [file for file in unlisted if file_digest(file) not in as_written]
    forms = dict(_forms([*listed, *sorted(filled, key=_saved_at)])) if filled else {}
    for character in squad:
        if not (sheet := character.sheet) or sheet not in forms:
            continue
        later = [
            file
            for file in forms
            if file not in listed and _saved_at(file) > _saved_at(sheet)
            if _succeeds(file, sheet, forms, sheet_mark(character))
        ]
        if later:
            newest = later[-1]
            shown = path_name(newest) if newest.name == sheet.name else newest.name
            message = f"the campaign lists {sheet.name}, but {shown} was filled in later"
            hint = f"List {path_name(newest)} in its place, or move it over the older one."
            yield Problem(message, character.source, hint, "warning")


def _saved_at(file: Path) -> float:
    with suppress(OSError):
        return file.stat().st_mtime
    return 0


def _forms(files: Sequence[Path]) -> Iterator[tuple[Path, "FilledForm"]]:
    from generator.forms.reading import read_form

    for file in files:
        with suppress(KitbagError):
            yield file, read_form(file)


def _succeeds(file: Path, sheet: Path, forms: dict[Path, "FilledForm"], mark: str) -> bool:
    """Whether a night made `file` for the player of `sheet`, and it says something else."""
    new, old = forms[file], forms[sheet]
    made = new.identity
    if made.missions_done is None or made.playbook != old.identity.playbook:
        return False
    if new.values == old.values:
        return False
    if made.made_from is None:
        # Release 1.0.0 did not say, so the character's name decides, or else the file's.
        names = new.values.get("name"), old.values.get("name")
        return names[0] == names[1] if all(names) else made.paper == old.identity.paper
    return bool(made.made_from) and made.made_from in (mark, old.identity.made_from)
