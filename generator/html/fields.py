"""The blanks of one template's pages. Each is a named field, on paper and in the fillable twin."""

import re
from collections import Counter
from html import unescape

from markupsafe import Markup, escape

from generator.blocks.field_names import ROW_NUMBER, FieldNames, name_apart, repeat_letters
from generator.documents import FieldValues
from generator.html.icons import as_typed
from generator.html.prose import BLANK, BOX, TICKED_BOX, to_html
from generator.html.redaction import fence_secrets, mark_secrets
from generator.names import fold
from generator.pasted import OWN_MARKS

LONGEST_TOOLTIP = 120
TOOLTIP_WORDS = 5
"""A blank in a sentence is described by this many of the words before it."""
NEARBY = 400
"""How many characters from a tick box its words are looked for."""

_BOXES = re.compile(f"[{BOX}{TICKED_BOX}]")
_AROUND_A_BOX = re.compile(r"</?(?:p|li|br|tr|[ou]l)\b[^>]*>")
_TICKED = frozenset({"yes", "true", "on", "x"})
_UNTICKED = frozenset({"no", "false", "off", ""})


class Form(FieldNames):
    def __init__(self, values: FieldValues, blank_label: str, gm_label: str) -> None:
        super().__init__()
        self._values = values
        self._blank_label, self._gm_label = blank_label, gm_label
        self._blanks: Counter[tuple[str, str]] = Counter()
        self._latest: dict[str, str] = {}
        self._placed: set[str] = set()

    def rows(self, name: str, least: int) -> range:
        """The numbers of the rows to print: at least these, and all that have a value."""
        numbered = (re.fullmatch(rf"{re.escape(name)}-(\d{{1,3}})(-.*)?", k) for k in self._values)
        return range(1, max([least, *(int(match[1]) for match in numbered if match)]) + 1)

    def value(self, name: str, default: str = "") -> str:
        """What the latest field of that name is filled in with."""
        is_typed = self._latest.get(name, name) in self._values
        return as_typed(self._value(name)) if is_typed else default

    def _value(self, name: str, default: str = "") -> str:
        value = self._values.get(self._latest.get(name, name), default)
        return value if isinstance(value, str) else "yes" * value

    def unplaced(self) -> dict[str, str]:
        """The values that no field so far has shown. Words meant for a box become its note."""
        return {
            f"{name}-note" if name in self._latest else name: (
                "yes" if value is True else as_typed(str(value))
            )
            for name, value in self._values.items()
            if value and name not in self._placed
        }

    def attributes(self, name: str, kind: str, tooltip: object, option: str = "") -> Markup:
        """What makes any element a field: a `text` line, or a frame of `lines`."""
        name = self._claim(name, option)
        if kind in ("text", "lines"):
            self._placed.add(name)
        tip = _plain(tooltip)
        return Markup(' data-field="{}" data-kind="{}" title="{}"').format(name, kind, tip or name)

    def _claim(self, name: str, option: str) -> str:
        """Templates add endings to names, so two fields can still ask for the same one."""
        self._blanks[name, option] += 1
        repeat = self._blanks[name, option]
        is_free = repeat == 1 or ROW_NUMBER in name
        lettered = f"{name}-{repeat_letters(repeat)}"
        self._latest[name] = name if is_free else self._claim(lettered, option)
        return self._latest[name]

    def line(self, name: str, tooltip: object, value: str = "", style: str = "line") -> Markup:
        attributes = self.attributes(name, "text", tooltip)
        return Markup('<div class="{}"{}>{}</div>').format(
            style, attributes, self.value(name, value)
        )

    def tick(
        self,
        name: str,
        tooltip: object,
        style: str = "box",
        text: object = "",
        ticked: bool = False,
    ) -> Markup:
        attributes = self.attributes(name, "check", tooltip)
        attributes += Markup(" data-starts-ticked") * ticked
        value = fold(self.value(name, "yes" * ticked))
        if value in _TICKED | _UNTICKED:
            self._placed.add(self._latest[name])
        return _mark(style, attributes, value in _TICKED, text)

    def ticks(self, name: str, tooltip: object, count: int, style: str = "box") -> Markup:
        return Markup(" ").join(self.each_tick(name, tooltip, count, style))

    def each_tick(
        self, name: str, tooltip: object, count: int, style: str = "box", ticked: int = 0
    ) -> list[Markup]:
        """Numbered from 1. The first `ticked` of them are ticked, unless somebody cleared them."""
        tips = {n: f"{tooltip} {n}" if count > 1 else tooltip for n in range(1, count + 1)}
        return [self.tick(f"{name}-{n}", tip, style, "", n <= ticked) for n, tip in tips.items()]

    def option(self, group: str, option: str, tooltip: object, picked: str = "") -> Markup:
        """One circle of a pick-one group."""
        attributes = self.attributes(group, "radio", tooltip, fold(option))
        attributes += Markup(' data-value="{}"').format(option)
        is_picked = fold(self._value(group, picked)) == fold(option)
        if is_picked:
            self._placed.add(self._latest[group])
        return _mark("circle", attributes, is_picked)

    def prose(self, text: str, about: str = "") -> Markup:
        """Markdown as paragraphs. A row of underscores becomes a field named after `about`."""

        def blank(row: re.Match[str]) -> str:
            name = self.name(about, "blank")
            # `about` may be one of Kitbag's own keys, which no game can translate.
            before = Markup(row.string[: row.start()].rsplit(BLANK, 1)[-1]).striptags()
            words = " ".join(before.split()[-TOOLTIP_WORDS:])
            attributes = self.attributes(name, "text", f"{words} …" if words else self._blank_label)
            if value := self.value(name):
                return Markup('<span class="filled"{}>{}</span>').format(attributes, value)
            width = min(max(len(row[0]) * 0.6, 5), 40)
            return f'<span class="blank" style="width:{width:g}em"{attributes}></span>'

        html = mark_secrets(to_html(fence_secrets(text)), self._gm_label)
        return Markup(re.sub(f"{BLANK}+", blank, self._with_boxes(html, about)))

    def _with_boxes(self, html: str, about: str) -> str:
        """Each box is named by the words beside it, so it keeps its name when others move."""

        def box(found: re.Match[str]) -> str:
            words = _words_beside(html, found.start())
            ticked = found[0] == TICKED_BOX
            name = name_apart(about, words)
            return self.tick(name, words or self._blank_label, ticked=ticked)

        return _BOXES.sub(box, html)

    def run_in(self, lead: Markup, text: str, about: str = "") -> Markup:
        """Markdown whose first paragraph starts with `lead`."""
        html = str(self.prose(text, about))
        if html.startswith("<p>"):
            return Markup(f"<p>{escape(lead)} {html[3:]}")
        return Markup(f"<p>{escape(lead)}</p>{html}")

    def inline(self, text: str, about: str = "") -> Markup:
        """Markdown without a paragraph around it, if it is only one."""
        html = str(self.prose(text, about))
        single = html.startswith("<p>") and html.endswith("</p>") and html.count("<p") == 1
        return Markup(html[3:-4] if single else html)


def _words_beside(html: str, place: int) -> str:
    """The first words after a box, or if it ends its line, the last before it."""
    after = _AROUND_A_BOX.split(html[place + 1 : place + NEARBY])[0]
    before = _AROUND_A_BOX.split(html[max(place - NEARBY, 0) : place])[-1]
    following = _words(_BOXES.split(after)[0])[:TOOLTIP_WORDS]
    return " ".join(following or _words(before)[-TOOLTIP_WORDS:])


def _words(html: str) -> list[str]:
    """Of a stretch of HTML, which may start or end within a tag."""
    return unescape(re.sub(f"<[^>]*>?|^[^<]*>|{OWN_MARKS}", " ", html)).split()


def _plain(tooltip: object) -> str:
    """Without its Markdown, and short. Its end stays, since a row's number is there."""
    has_markdown = not isinstance(tooltip, Markup) and re.search(r"[*_`\[<&\\]", str(tooltip))
    html = to_html(str(tooltip)) if has_markdown else escape(tooltip)
    html = _BOXES.sub("", re.sub(f"{BLANK}+", "…", html)).replace("<br>", " ")
    tip = " ".join(Markup(html).striptags().split())
    return tip if len(tip) <= LONGEST_TOOLTIP else f"{tip[: LONGEST_TOOLTIP - 21]}…{tip[-20:]}"


def _mark(style: str, attributes: Markup, ticked: bool, text: object = "") -> Markup:
    state = Markup(" data-checked") if ticked else ""
    return Markup('<span class="{}"{}{}>{}</span>').format(style, attributes, state, text)
