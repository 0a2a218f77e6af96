"""Reads a filled form's values, and writes them as YAML."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pikepdf
import yaml
from pydantic import TypeAdapter, ValidationError

from generator.blocks.playbook import as_fields, character_entry
from generator.entries import FORMAT
from generator.forms.identity import PDF_KEY, Identity, Versioned
from generator.forms.values import (
    Widget,
    doubled_field,
    field_values,
    joined,
    widgets_of,
    with_comments,
)
from generator.problems import refusal
from generator.wording import CLOSE_IT, quote

EDGE_BYTES = 1024
"""How far from its ends a PDF's first and last marks may stand."""
_SAME_UNQUOTED = re.compile(r"yes|0|[+-]?[1-9]\d{0,8}")
_NEVER_FOLD = 1_000_000
_SAVE_AGAIN = "Fill in the file that ends in -fillable.pdf, and use Save, not Print or Export."
_ONE_EACH = "Use the files from before they were joined, one for each form."
_ASK_AGAIN = "Ask for the file again, or save it again from the viewer that it was filled in with."


@dataclass(frozen=True)
class FilledForm:
    identity: Identity
    values: dict[str, str | bool]
    """Every field by name, filled or not, in reading order."""


def entry_of(form: FilledForm) -> dict[str, Any]:
    """The keys of a character, or of any other filled form. The first says which it is."""
    identity = form.identity
    if identity.playbook:
        return character_entry(identity.playbook, identity.legend, form.values)
    return {"form": identity.paper, "fields": as_fields(form.values)}


def read_form(file: Path) -> FilledForm:
    _check_ends(file)
    try:
        # A repaired file can lack its last save, and so quietly give older values.
        with pikepdf.open(file, attempt_recovery=False) as pdf:
            widgets = widgets_of(pdf)
            identity = _identity(pdf, widgets, file)
            if name := doubled_field(widgets):
                message = f"{file.name} has the field {quote(name)} twice, with different values"
                raise refusal(f"{message}: a page of another form was added to it", _ONE_EACH)
            values = field_values(widgets, identity)
            _check_count(len(values), identity, file)
            values |= {name: "no" for name in identity.start_ticked if values.get(name) is False}
            return FilledForm(identity, with_comments(pdf, joined(values, identity.continued)))
    except pikepdf.PasswordError:
        hint = "Open it with its password, and save a copy that has none."
        raise refusal(f"{file.name} is encrypted with a password", hint) from None
    except (pikepdf.PdfError, ValidationError, UnicodeError, RuntimeError):
        raise refusal(f"{file.name} is damaged", _ASK_AGAIN) from None


def _check_ends(file: Path) -> None:
    if not file.is_file():
        what = "is not a file" if file.exists() else "does not exist"
        raise refusal(f"{file} {what}", "Check its name, and where it is.")
    try:
        with file.open("rb") as stream:
            start = stream.read(EDGE_BYTES)
            stream.seek(max(file.stat().st_size - EDGE_BYTES, 0))
            end = stream.read()
    except OSError as error:
        raise refusal(f"{file.name} cannot be read: {error.strerror}", CLOSE_IT) from None
    if b"%PDF-" not in start:
        raise refusal(f"{file.name} is {'not a PDF' if start else 'empty'}", _SAVE_AGAIN)
    if not end.rstrip(b"\0\t\r\n ").endswith(b"%%EOF"):
        raise refusal(f"{file.name} is damaged: its end is missing", _ASK_AGAIN)


def _stamps(*places: pikepdf.Object | None) -> list[str]:
    found = (place.get(PDF_KEY) for place in places if isinstance(place, pikepdf.Dictionary))
    return [str(text) for text in found if isinstance(text, pikepdf.String)]


def _identity(pdf: pikepdf.Pdf, widgets: Sequence[Widget], file: Path) -> Identity:
    hidden = [widget for widget in widgets if widget.is_identity]
    stamped = {n: stamp for n, page in enumerate(pdf.pages) for stamp in _stamps(page.obj)}
    # Only a form's first page has either.
    if (forms := max(len(hidden), len({*stamped, *(widget.page for widget in hidden)}))) > 1:
        raise refusal(f"{file.name} holds {forms} forms, joined into one file", _ONE_EACH)
    # The properties come last, since they stay behind when pages are swapped.
    in_fields = (str(widget.value) for widget in hidden if isinstance(widget.value, pikepdf.String))
    stamp = next(
        filter(None, (*stamped.values(), *in_fields, *_stamps(pdf.trailer.get("/Info")))), None
    )
    if stamp is None:
        message = f"{file.name} is not a Kitbag form"
        if "/AcroForm" not in pdf.Root:
            message += ": it has no fields, so it is a copy for printing or was flattened"
        raise refusal(message, _SAVE_AGAIN)
    version = TypeAdapter(Versioned).validate_json(stamp).format
    if version > FORMAT:
        message = f"{file.name} is a form of format {version}, from a newer Kitbag"
        raise refusal(message, f"Update Kitbag. This one reads up to format {FORMAT}.")
    return TypeAdapter(Identity).validate_json(stamp)


def _check_count(found: int, identity: Identity, file: Path) -> None:
    if not found:
        message = f"{file.name} was flattened: what was typed is no longer in fields"
        raise refusal(message, _SAVE_AGAIN)
    if found < identity.fields:
        message = f"{file.name} has lost {identity.fields - found} of its {identity.fields} fields"
        raise refusal(f"{message}: it is damaged, partly flattened or short of pages", _ASK_AGAIN)


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """Lists are indented under their keys, as in the starters."""
        super().increase_indent(flow, False)

    def represent_str(self, data: str) -> yaml.ScalarNode:
        # Kitbag reads every value as it is typed, so a tick or a number needs no quotes.
        if _SAME_UNQUOTED.fullmatch(data):
            return self.represent_scalar(self.resolve(yaml.ScalarNode, data, (True, False)), data)  # type: ignore[no-untyped-call]
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def as_yaml(form: FilledForm) -> str:
    first, *others = entry_of(form).items()
    document = dict([first, ("game", form.identity.game), ("format", FORMAT), *others])
    return yaml.dump(
        document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_NEVER_FOLD
    )
