"""The values in a PDF's fields, whichever viewer saved them."""

import re
import unicodedata
from codecs import BOM_UTF8
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from pikepdf import Array, Dictionary, Name, Object, Pdf, Stream, String

from generator.forms.identity import HIDDEN_FIELD, Identity

DEEPEST_FIELD = 20
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff\ufffe\uffff]")
_RENAMED = re.compile(r"\+\d+$")
"""What qpdf adds to a name that is taken, when it joins two forms."""


@dataclass(frozen=True)
class Widget:
    """A field's box, or one circle of a pick-one group."""

    name: str
    page: int
    is_button: bool
    value: Object | None
    has_own_value: bool
    shown: Object | None
    """The state that it is drawn in."""
    option: str
    """Which circle of its group it is."""

    @property
    def is_identity(self) -> bool:
        return HIDDEN_FIELD in self.name


def widgets_of(pdf: Pdf) -> list[Widget]:
    """In reading order, without signatures."""
    lines = ((page, _ancestry(each)) for page, each in _annotations(pdf, "/Widget"))
    return [_widget(line, page) for page, line in lines if _inherited(line, "/FT") != Name.Sig]


def field_values(widgets: Sequence[Widget], identity: Identity) -> dict[str, str | bool]:
    """Every field, filled or not, in reading order."""
    fields: dict[str, list[Widget]] = {}
    for widget in _regrouped(widgets, identity):
        if widget.name and not widget.is_identity:
            fields.setdefault(widget.name, []).append(widget)
    return {name: _value(each, identity.options.get(name)) for name, each in fields.items()}


def doubled_field(widgets: Sequence[Widget]) -> str | None:
    """The name of a field that two pages have, with different values."""
    first: dict[tuple[str, str], Widget] = {}
    for widget in widgets:
        name = _RENAMED.sub("", widget.name)
        other = first.setdefault((name, widget.option), widget)
        if name and other.page != widget.page and _value([other], None) != _value([widget], None):
            return name
    return None


def joined(
    values: Mapping[str, str | bool], continued: Mapping[str, tuple[str, str]]
) -> dict[str, str | bool]:
    """The values, with each field that the layout cut in one piece again."""
    whole: dict[str, str | bool] = {}
    for name, value in values.items():
        if name in continued and isinstance(value, str):
            name, space = continued[name]
            value = space.join(filter(None, (str(whole.get(name, "")), value)))
        whole[name] = value
    return whole


def with_comments(pdf: Pdf, values: Mapping[str, str | bool]) -> dict[str, str | bool]:
    """Players also write with a viewer's text and note tools."""
    texts = (_text(note.get("/Contents")) for _, note in _annotations(pdf, "/FreeText", "/Text"))
    names = (name for n in count(1) if (name := f"comment-{n}") not in values)
    return {**values, **dict(zip(names, filter(None, texts), strict=False))}


def _annotations(pdf: Pdf, *subtypes: str) -> Iterator[tuple[int, Object]]:
    for number, page in enumerate(pdf.pages):
        annotations = page.obj.get("/Annots")
        for each in annotations.as_list() if isinstance(annotations, Array) else ():
            if isinstance(each, Dictionary) and str(each.get("/Subtype")) in subtypes:
                yield number, each


def _ancestry(widget: Object) -> list[Object]:
    line = [widget]
    while len(line) < DEEPEST_FIELD and isinstance(parent := line[-1].get("/Parent"), Dictionary):
        # When pdfium copies a page, it leaves each /Parent pointing at some other object.
        if str(parent.get("/Type")) in ("/StructElem", "/Annot") and "/Kids" not in parent:
            break
        line.append(parent)
    return line


def _inherited(line: Sequence[Object], key: str) -> Object | None:
    return next((each[key] for each in line if key in each), None)


def _widget(line: Sequence[Object], page: int) -> Widget:
    looks = line[0].get("/AP")
    states = looks.get("/N") if isinstance(looks, Dictionary) else None
    options = (key[1:] for key in states.keys()) if isinstance(states, Dictionary) else ()  # noqa: SIM118
    return Widget(
        # A circle that was given its group's name may still be the group's child.
        name=".".join(dict.fromkeys(str(each.T) for each in reversed(line) if "/T" in each)),
        page=page,
        is_button=_inherited(line, "/FT") == Name.Btn,
        value=_inherited(line, "/V"),
        has_own_value="/V" in line[0],
        shown=line[0].get("/AS"),
        option=next(filter(str.isdecimal, options), ""),
    )


def _regrouped(widgets: Sequence[Widget], identity: Identity) -> list[Widget]:
    """Programs that copy pages drop the groups, and keep their circles, nameless but in order."""
    named = {widget.name for widget in widgets}
    groups = [(name, options) for name, options in identity.options.items() if name not in named]
    circles = [(name, str(n)) for name, options in groups for n in range(len(options))]
    loose = [n for n, widget in enumerate(widgets) if widget.option and not widget.name]
    regrouped = list(widgets)
    if [widgets[n].option for n in loose] == [option for _, option in circles]:
        for n, (name, _) in zip(loose, circles, strict=True):
            regrouped[n] = replace(widgets[n], name=name, is_button=True, value=None)
    return regrouped


def _value(widgets: Sequence[Widget], options: list[str] | None) -> str | bool:
    values = [widget.value for widget in widgets if widget.value is not None]
    if not widgets[0].is_button:
        return _text(values[0] if values else None)
    state = _button_state(widgets, [_state(value) for value in values])
    if options is None:
        return bool(state)
    return {str(index): option for index, option in enumerate(options)}.get(state, state)


def _button_state(widgets: Sequence[Widget], values: Sequence[str]) -> str:
    """Some programs save only the value, and some only how each box is drawn."""
    drawn = [_state(widget.shown) for widget in widgets if widget.shown is not None]
    # Apple Preview gives each circle a value of its own, and pdfium then changes only the first.
    is_split = len(widgets) > 1 and any(widget.has_own_value for widget in widgets)
    are_stale = is_split and drawn and (any(drawn) or len(set(values)) > 1)
    return next(filter(None, drawn if are_stale or not values else values), "")


def _state(value: Object | None) -> str:
    state = str(value).removeprefix("/") if isinstance(value, Name | String) else ""
    return "" if state == "Off" else state


def _text(value: Object | None) -> str:
    if isinstance(value, Stream):
        value = String(value.read_bytes())
    if isinstance(value, Array):
        return "\n".join(_text(each) for each in value.as_list() if isinstance(each, String))
    if isinstance(value, String) and bytes(value).startswith(BOM_UTF8):
        # pikepdf raises for a letter that was cut in half.
        value = String(bytes(value).decode("utf-8-sig", "replace"))
    lines = ("" if value is None else str(value)).splitlines()
    text = "\n".join(_CONTROL.sub("", line).rstrip() for line in lines)
    return unicodedata.normalize("NFC", text.strip())
