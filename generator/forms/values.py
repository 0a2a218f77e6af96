"""The values in a PDF's fields, whichever viewer saved them."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count

from pikepdf import Array, Dictionary, Name, Object, Pdf, Stream, String

from generator.forms.identity import Identity

DEEPEST_FIELD = 20
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff\ufffe\uffff]")


@dataclass
class _Found:
    is_button: bool
    value: Object | None = None
    shown: list[str] = field(default_factory=list)
    """The states that its boxes are drawn in."""


def field_values(pdf: Pdf, identity: Identity) -> dict[str, str | bool]:
    """Every field, filled or not, in reading order."""
    found: dict[str, _Found] = {}
    for widget in _annotations(pdf, "/Widget"):
        line = list(_ancestry(widget))
        name = ".".join(str(each.T) for each in reversed(line) if "/T" in each)
        kind, value = _inherited(line, "/FT"), _inherited(line, "/V")
        if name and kind != Name.Sig:
            known = found.setdefault(name, _Found(kind == Name.Btn))
            # Some programs give each circle of a group a value of its own, all but one Off.
            if known.value is None or (known.is_button and _state(value)):
                known.value = value
            known.shown.append(_state(widget.get("/AS")))
    return {name: _value(each, identity.options.get(name)) for name, each in found.items()}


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
    texts = (_text(note.get("/Contents")) for note in _annotations(pdf, "/FreeText", "/Text"))
    names = (name for n in count(1) if (name := f"comment-{n}") not in values)
    return {**values, **dict(zip(names, filter(None, texts), strict=False))}


def _annotations(pdf: Pdf, *subtypes: str) -> Iterator[Object]:
    for page in pdf.pages:
        annotations = page.obj.get("/Annots")
        for each in annotations.as_list() if isinstance(annotations, Array) else ():
            if isinstance(each, Dictionary) and str(each.get("/Subtype")) in subtypes:
                yield each


def _ancestry(widget: Object) -> Iterator[Object]:
    each: Object | None = widget
    for _ in range(DEEPEST_FIELD):
        if isinstance(each, Dictionary):
            yield each
            each = each.get("/Parent")


def _inherited(line: Sequence[Object], key: str) -> Object | None:
    return next((each[key] for each in line if key in each), None)


def _value(found: _Found, options: list[str] | None) -> str | bool:
    if not found.is_button:
        return _text(found.value)
    # Some viewers save only how a box is drawn.
    shown = next(filter(None, found.shown), "")
    state = shown if found.value is None else _state(found.value)
    if options is None:
        return bool(state)
    return {str(index): option for index, option in enumerate(options)}.get(state, state)


def _state(value: Object | None) -> str:
    state = str(value).removeprefix("/") if isinstance(value, Name | String) else ""
    return "" if state == "Off" else state


def _text(value: Object | None) -> str:
    if isinstance(value, Stream):
        value = String(value.read_bytes())
    if isinstance(value, Array):
        return "\n".join(str(each) for each in value.as_list() if isinstance(each, String))
    lines = ("" if value is None else str(value)).splitlines()
    text = "\n".join(_CONTROL.sub("", line).rstrip() for line in lines)
    return unicodedata.normalize("NFC", text.strip())
