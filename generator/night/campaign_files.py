"""Finds the homebrew that belongs to a campaign: beside it, or in content/homebrew."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from generator.entries import Entry
from generator.load.find.named_files import Bounds, named_file
from generator.load.find.sources import yaml_files_in
from generator.load.merge.library import GameFiles, Library
from generator.load.merge.neighbours import is_called, named_by, paths_beside, peek
from generator.load.merge.overlay import name_of
from generator.load.nodes import Scalar, is_empty, items_of, items_under, pair_of, text_of
from generator.load.parse.files import File
from generator.load.parse.text import read_text
from generator.load.report import GivenUpError, Report
from generator.model.campaign import MOST_PLAYERS
from generator.model.path import Mission, MissionPath
from generator.model.playbook import Playbook
from generator.names import fold, slug
from generator.night.campaign_lists import CHARACTERS, SHEETS, CampaignList, listed_in, read_listed
from generator.resources import HOMEBREW
from generator.shapes import YES
from generator.wording import path_name, quote

_MODELS: dict[str, type[Entry]] = {"playbook": Playbook, "path": MissionPath, "mission": Mission}
_KIND_AND_NAME = re.compile(r"^(extends|playbook|path) *: *([^#\n]*)", re.IGNORECASE | re.MULTILINE)


def add_campaign_files(campaign: File, game: GameFiles, library: Library) -> None:
    """A campaign that is the only source brings its own homebrew and house rules."""
    near = CampaignFiles(campaign, library.bounds, library.report)
    library.finder.in_sources += filter(None, [game.folder])

    def ours(files: list[File]) -> list[Path]:
        return [file.path for file in files if library.finder.of(file) == game.folder]

    def bring(paths: Iterable[Path]) -> None:
        for path in paths:
            library.bounds.setdefault(path, path.parent)
            game.source_folders[path.parent] = None
            file = library.read(path)
            if file is None:
                game.unreadable = True
            elif library.add(file) not in (game, None):
                message = f"{path_name(campaign.path)} lists this file, but plays another game"
                library.report.error(file.game, message, "Take it out of `house_rules`.")

    rules = near.listed_house_rules()
    if rules is None:
        named = campaign.game.text if campaign.game else ""
        rules = [*ours(near.house_rules()), *near.unreadable("extends", named)]
    bring([*rules, *ours(near.nightly_sheets())])
    for kind, name in near.needs([file for file in game.files if file.kind == "extends"]):
        if not any(near.holds(known, kind, name) for known in game.files):
            bring(ours(near.holders(kind, name))[:1] or near.unreadable(kind, name))


class CampaignFiles:
    """The files near one campaign. Their mistakes count only once they prove to be its own."""

    def __init__(self, campaign: File, bounds: Bounds, report: Report) -> None:
        self._campaign, self._bounds, self._report = campaign, bounds, report
        paths = dict.fromkeys((*paths_beside(campaign), *yaml_files_in(HOMEBREW.resolve())))
        self._near = {path: peek(path) for path in paths if path != campaign.path}
        self._files = [file for file in self._near.values() if file]

    def listed_house_rules(self) -> list[Path] | None:
        """Those under `house_rules`, or None if the campaign leaves that to Kitbag."""
        listed = pair_of(self._campaign.body, "house_rules")
        if not listed or is_empty(listed[1]):
            return None
        paths = []
        for name in (each for each in items_of(listed[1]) if isinstance(each, Scalar)):
            if path := named_file(name, "file", self._bounds, self._report):
                if (file := peek(path)) and file.kind != "extends":
                    hint = "A file of house rules starts with `extends:` and the game's name."
                    self._report.error(name, f"{quote(name.text)} holds no house rules", hint)
                else:
                    paths.append(path)
        return paths

    def house_rules(self) -> list[File]:
        return [file for file in self._files if file.kind == "extends"]

    def nightly_sheets(self) -> list[File]:
        sheets = (file for file in self._files if file.kind == "sheet")
        return [file for file in sheets if fold(text_of(file.body, "every_night")) in YES]

    def needs(self, house_rules: list[File]) -> list[tuple[str, str]]:
        """The kind and name of all that the campaign, its characters and its rules mention."""
        needs = named_by(self._campaign)
        needs.update(("playbook", name) for name in self._named(CHARACTERS, "playbook"))
        needs.update(("paper", name) for name in self._named(SHEETS, "form"))
        for key in ("include", "skip"):
            words = items_under(self._campaign.body, key)
            needs.update(("paper", word.text) for word in words if isinstance(word, Scalar))
        lists = [(self._campaign, key, "mission") for key in ("done", "next")]
        lists += ((rules, f"{kind}s", kind) for rules in house_rules for kind in _MODELS)
        for file, key, kind in lists:
            needs.update((kind, name_of(n, _MODELS[kind])) for n in items_under(file.body, key))
        return sorted(need for need in needs if need[1])

    def holders(self, kind: str, name: str) -> list[File]:
        """The files that have this playbook, path, mission or paper, the nearest first."""
        return [file for file in self._files if self.holds(file, kind, name)]

    def holds(self, file: File, kind: str, name: str) -> bool:
        if kind != "mission":
            return is_called(file, kind, name, self._campaign.path)
        missions = items_under(file.body, "missions") if file.kind == "path" else []
        return any(fold(name_of(mission, Mission)) == fold(name) for mission in missions)

    def unreadable(self, kind: str, name: str) -> Iterator[Path]:
        """The files that seem to be this, but have a mistake that stops them from being read."""
        for path in (path for path, file in self._near.items() if file is None):
            said = _KIND_AND_NAME.findall(read_text(path, Report()) or "")
            if any(fold(key) == kind and slug(value) == slug(name) for key, value in said) or (
                kind == "path" and fold(name) in (fold(path.name), fold(path.stem))
            ):
                yield path

    def _named(self, of: CampaignList, key: str) -> Iterator[str]:
        quiet = Report()
        with suppress(GivenUpError):
            for node in listed_in(self._campaign, of)[:MOST_PLAYERS]:
                if found := read_listed(node, self._bounds, quiet, of):
                    yield text_of(found.keys, key)
