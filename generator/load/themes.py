"""Finds a game's theme and its ancestors, and lays their colours and fonts beneath the game's."""

from collections.abc import Sequence
from pathlib import Path

from generator.load.convert.attachments import Context
from generator.load.convert.entries import read_entry
from generator.load.find.sources import THEME_FILE, themes_in
from generator.load.merge.keys import by_field, can_be
from generator.load.merge.overlay import overlay
from generator.load.nodes import Node, Pairs, Scalar, pair_of
from generator.load.parse.yaml_files import read_yaml
from generator.load.report import Report
from generator.model.theme import Theme, ThemeFile
from generator.names import fold
from generator.resources import TEMPLATES
from generator.shapes import Keyed
from generator.wording import quote, suggest


def with_theme(
    game: Node, template_folders: Sequence[Path], context: Context
) -> tuple[Node, tuple[Path, ...]]:
    """The game with its theme's values filled in, and the themes' folders, child first."""
    pair = pair_of(game, "theme")
    if not (pair and isinstance(game, Pairs) and can_be(pair[1], Theme)):
        return game, ()
    theme = pair[1]
    _, name = by_field(theme, Theme, Report())[0].get("name", (None, None))
    if not (isinstance(name, Scalar) and name.text):
        return game, ()
    places = dict.fromkeys([*template_folders, name.file.parent / "templates", TEMPLATES])
    lineage = _lineage(name, [each for at in places for each in themes_in(at)], context)
    for file in lineage.values():
        given = [each for word in ("colours", "fonts") if (each := pair_of(file, word))]
        theme = overlay(Pairs(*pair[1].place, given), theme, Keyed(Theme), context.report)
    pairs = [(pair[0], theme) if each is pair else each for each in game.pairs]
    return Pairs(*game.place, pairs), tuple(lineage)


def _lineage(name: Scalar, known: list[Path], context: Context) -> dict[Path, Node]:
    """The folder and file of a theme and of each ancestor, as far as they can be read."""
    lineage: dict[Path, Node] = {}
    while folder := _find(name, known, list(lineage), context.report):
        file = read_yaml(folder / THEME_FILE, context.report)
        if file is None or read_entry(file, ThemeFile, context) is None:
            break
        lineage[folder] = file
        parent = pair_of(file, "extends")
        if not (parent and isinstance(parent[1], Scalar) and parent[1].text):
            break
        name = parent[1]
    return lineage


def _find(name: Scalar, known: list[Path], children: list[Path], report: Report) -> Path | None:
    named = [folder for folder in known if fold(folder.name) == fold(name.text)]
    # A theme may take the name of the one that it extends.
    if folder := next((each for each in named if each not in children), None):
        return folder
    if named:
        circle = [each.name for each in children[children.index(named[0]) :]]
        message = f"a theme cannot extend itself: {' extends '.join([*circle, circle[0]])}"
        report.error(name, message, "Extend another theme here, such as `plain`.")
    else:
        names = list(dict.fromkeys(folder.name for folder in known))
        hint = suggest(name.text, names, f"Or write templates/themes/NAME/{THEME_FILE}.")
        report.error(name, f"there is no theme {quote(name.text)}", hint)
    return None
