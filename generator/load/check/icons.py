"""Notes each `{name}` that is no icon, and so prints as it was typed."""

import re
from collections.abc import Iterator

from generator.blocks.scope import Scope
from generator.entries import Entry, everything_in, texts_in
from generator.icons.library import nearest
from generator.icons.notation import BRACED, icon_name
from generator.load.parse.text import position_of
from generator.load.report import Report
from generator.model.icons import OwnIcons, has_icon, own_icon
from generator.problems import Position
from generator.wording import quote

MOST_NOTES = 20
_BRACED_OR_CODE = re.compile(f"`[^`]*`|{BRACED}")


def check_icons(scope: Scope, report: Report) -> None:
    game = scope.game
    own = {id(each): game.icons | deck.icons for deck in game.decks for each in everything_in(deck)}
    # The game's own entries may be written for a deck that is made from them.
    elsewhere = game.icons | {
        name: icon for deck in game.decks if deck.lists for name, icon in deck.icons.items()
    }
    noted: set[str] = set()
    for entry in everything_in(game):
        icons = own.get(id(entry), elsewhere)
        for name, where in _names_in(entry, scope):
            if icon_name(name) in noted or own_icon(name, icons) or has_icon(name, {}):
                continue
            noted.add(icon_name(name))
            if where:
                where = position_of(f"{{{name}}}", where)
            message = f"there is no icon {quote(name)}, so {{{name}}} prints as typed"
            report.note(where, message, _hint(name, icons))
            if len(noted) == MOST_NOTES:
                return


def _hint(name: str, own: OwnIcons) -> str:
    guess = nearest(name, list(own))
    advice = "`kitbag icons WORD` finds built-in ones, and `icons:` names your own."
    return f"Did you mean {{{guess}}}? {advice}" if guess else advice


def _names_in(entry: Entry, scope: Scope) -> Iterator[tuple[str, Position | None]]:
    for key in sorted(entry.model_fields_set - {"labels", "file"}):
        for text, path, _ in texts_in(getattr(entry, key), (key,)):
            for found in _BRACED_OR_CODE.finditer(text) if "{" in text else ():
                if found["braced"] and not found["braced"].isdecimal():
                    yield found["braced"], scope.at(entry, *path)
