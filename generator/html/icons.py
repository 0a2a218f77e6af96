"""Turns icons' names, typed symbols and pictures within text into small images."""

import re
from collections.abc import Iterable
from html import escape, unescape

from markupsafe import Markup

from generator.blocks.field_names import ROW_NUMBER
from generator.documents import Paper, Part
from generator.icons.colours import in_grey
from generator.icons.dice import DICE
from generator.icons.icon import ADDRESS, Icon
from generator.icons.notation import AS_TYPED, BRACED, COLONS, PICTURE, TICKET, ticket
from generator.icons.symbols import SYMBOL, symbol_icon
from generator.model.deck import Deck
from generator.model.game import Game
from generator.model.icons import OwnIcons, find_icon, own_icon

WIDEST_EM = 6
"""A wider picture is scaled down, so that it cannot push past the end of a line."""

_STARTS = "{:!#*0-9©®\u2100-\U0001ffff"
_LITERAL = "code|pre|kbd|style|svg"
_WRITTEN = re.compile(
    f"(?=[{_STARTS}])(?<!{AS_TYPED})(?:{BRACED}|{COLONS}|(?P<symbol>{SYMBOL})|{PICTURE})"
)
# Most of a page can hold no icon, and is passed over in long stretches.
_IN_HTML = re.compile(
    rf"(?P<plain>(?:[^<{_STARTS}]++|<(?!{_LITERAL})[^>{{:!]*+>)++)"
    rf"|(?P<literal><(?P<element>{_LITERAL})\b.*?</(?P=element)>)|<[^>]*>|{_WRITTEN.pattern}",
    re.DOTALL,
)
_SPOKEN_ATTRIBUTE = re.compile(r' (?:title|alt|data-(?:name|title|bookmark))="[^"{:!]*+[^"]+')
_HEADING = re.compile(r"<h1\b([^>]*>.*?</h1>)", re.DOTALL)
_AMOUNT = re.compile(r'\b\d{1,4} <img class="icon"[^>]*>')
_USE = re.compile(f'<img [^>]*src="{ADDRESS}(\\w+)" alt="([^"]*)"[^>]*>')


def as_typed(text: str) -> str:
    """What a player typed, marked so that nothing in it becomes an icon."""
    if not _WRITTEN.search(text):
        return text
    return re.sub(f"[{{:!]|{SYMBOL}", _each_guarded, text)


def _each_guarded(found: re.Match[str]) -> str:
    return "".join(AS_TYPED + character for character in found[0])


class Icons:
    """The icons of one kit. `own` is set for each part of a paper."""

    def __init__(self, pictures: Iterable[Icon], ink_saver: bool) -> None:
        self.own: OwnIcons = {}
        self._pictures = {ticket(each.key): each for each in pictures}
        self._ink_saver = ink_saver
        self._drawn: dict[str, Icon] = {}

    def icon(self, name: object) -> Markup | None:
        """For templates. The name may have its braces or colons, or be a typed symbol."""
        name = str(name or "").strip()
        if re.fullmatch(SYMBOL, name) and (symbol := symbol_icon(name)):
            return Markup(self._image(symbol, name))
        image = self._named(name.strip("{}:"))
        return Markup(image) if image else None

    def draw(self, html: str) -> str:
        """For a whole page, so that icons in titles and in users' templates are drawn too."""
        html = _HEADING.sub(_with_bookmark, _IN_HTML.sub(self._in_html, html))
        # A line must not break between an amount and its icon.
        html = _AMOUNT.sub(r'<span class="amount">\g<0></span>', html)
        return TICKET.sub("", html).replace(AS_TYPED, "")

    def used_in(self, html: str) -> tuple[Icon, ...]:
        keys = dict.fromkeys(key for key, _ in _USE.findall(html))
        return tuple(self._drawn[key] for key in keys if key in self._drawn)

    def _in_html(self, found: re.Match[str]) -> str:
        if found["plain"]:
            return found[0]
        if found["literal"]:
            is_text = found["element"] not in ("style", "svg")
            return re.sub(SYMBOL, self._symbol, found[0]) if is_text else found[0]
        if found[0].startswith("<"):
            return _SPOKEN_ATTRIBUTE.sub(self._attribute, found[0])
        if found["symbol"]:
            return self._symbol(found)
        if found["file"]:
            return self._picture(found)
        if found["colons"]:
            names = found["colons"][1:-1].split("::")
            return "".join(self._named(name, in_text=True) or f":{name}:" for name in names)
        image = self._named(found["braced"], in_text=True)
        return image + (found["bonus"] or "") if image else found[0]

    def _attribute(self, found: re.Match[str]) -> str:
        # A row's number is filled in later, even if a user has an icon called n.
        return ROW_NUMBER.join(spoken(part, self.own) for part in found[0].split(ROW_NUMBER))

    def _symbol(self, found: re.Match[str]) -> str:
        symbol = symbol_icon(found[0])
        # The selector that asks for an emoji would bring in this machine's emoji font.
        return self._image(symbol, found[0]) if symbol else found[0].replace("\ufe0f", "")

    def _picture(self, found: re.Match[str]) -> str:
        held = TICKET.search(found["file"])
        if not held or held[0] not in self._pictures:
            return "!" + _IN_HTML.sub(self._in_html, found[0][1:])
        alt = _picture_name(re.sub("<[^>]*>", "", found["alt"]))
        return self._image(self._printed(self._pictures[held[0]]), unescape(alt))

    def _named(self, name: str, in_text: bool = False) -> str | None:
        if not (icon := find_icon(name, self.own)):
            return None
        own = own_icon(name, self.own)
        is_die = in_text and DICE.fullmatch(own.file if own else name)
        icon = self._printed(icon) if own else icon
        return self._image(icon, own.alt if own and own.alt else name, " dice-icon" * bool(is_die))

    def _printed(self, icon: Icon) -> Icon:
        return in_grey(icon) if self._ink_saver else icon

    def _image(self, icon: Icon, alt: str, classes: str = "") -> str:
        self._drawn[icon.key] = icon
        wide = f' style="--wide:{min(icon.aspect, WIDEST_EM):.3g}"' * (icon.aspect != 1)
        return f'<img class="icon{classes}" src="{ADDRESS}{icon.key}" alt="{escape(alt)}"{wide}>'


def icons_of(part: Part, game: Game) -> OwnIcons:
    """The user's icons on a part of a paper: the game's, and over them its deck's."""
    deck = part.context.get("deck")
    return {**game.icons, **deck.icons} if isinstance(deck, Deck) else game.icons


def spoken_title(paper: Paper, game: Game) -> str:
    return spoken(paper.title, icons_of(paper.parts[0], game))


def spoken(text: str, own: OwnIcons) -> str:
    """With each icon as its name, for where only plain text can go."""

    def name_of(found: re.Match[str]) -> str:
        if found["file"] and TICKET.search(found["file"]):
            return _picture_name(found["alt"])
        if found["colons"]:
            names = found["colons"][1:-1].split("::")
            return " ".join(names) if all(find_icon(name, own) for name in names) else found[0]
        if found["braced"] and find_icon(found["braced"], own):
            touches = found.string[found.end() : found.end() + 1] == "{"
            return found[0][1:-1] + " " * touches
        return found[0]

    return _WRITTEN.sub(name_of, text)


def _picture_name(alt: str) -> str:
    """Never its file's name, which may tell a secret."""
    return alt.strip() or "…"


def _with_bookmark(heading: re.Match[str]) -> str:
    """WeasyPrint makes a bookmark from a heading's text alone."""
    if ADDRESS not in heading[0]:
        return heading[0]
    words = Markup(_USE.sub(r" \2 ", heading[0])).striptags()
    return f'<h1 data-spoken="{escape(words)}"{heading[1]}'
