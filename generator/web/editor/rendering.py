"""The editor's Jinja environment, and the files that its pages link to."""

import json
import re
from functools import lru_cache
from hashlib import sha256
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape
from starlette.responses import HTMLResponse
from starlette.routing import Route

from generator.blocks.pins import read_spot
from generator.entries import Steps
from generator.icons.library import path_of, set_names
from generator.model.colours import as_hex, rgb
from generator.problems import InvalidValueError, Problem, column_letters
from generator.resources import SPREADSHEET_SUFFIXES, font_files
from generator.web.app import HEADERS, fixed
from generator.web.editor.designs import FOLDER
from generator.web.editor.places import Place
from generator.wording import as_sentence, counted, path_name

FRESH = HEADERS | {"Cache-Control": "no-store"}
_KINDS = {".js": "text/javascript", ".css": "text/css", ".webp": "image/webp"}


def _json(value: object) -> str:
    """As a browser writes it, so that scripts can compare addresses as text."""
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def id_of(address: Steps) -> str:
    steps = (str(step) for step in address)
    safe = (
        x if re.fullmatch(r"\w+", x, re.ASCII) else sha256(x.encode()).hexdigest()[:8]
        for x in steps
    )
    return "-".join(("f", *safe))


def address_of(file: str, at: Steps = (), **more: str) -> str:
    query = {"file": file, **({"at": _json(at)} if at else {}), **more}
    return f"/edit?{urlencode(query)}"


@lru_cache(maxsize=200)
def _icon(name: str) -> Markup:
    """One of the built-in icons, or nothing if there is none of that name."""
    shape = Markup('<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>')
    return shape.format(path_of(name)) if name in set_names() else Markup()


def _prose(text: str) -> Markup:
    """A docstring or a message, with its `keys` set apart and its links as plain words."""
    escaped = str(escape(re.sub(r"\[([^\]]+)\]\(\w+\.md\S*?\)", r"\1", text)))
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", escaped))


def _without_yaml(hint: str) -> str:
    """The sentences that say what to type in a file or a terminal are of no use beside a form."""
    sentences = re.split(r"(?<=[.?])\s+(?=[A-Z`])", hint)
    quoted = ((each, re.findall("`([^`]+)`", each)) for each in sentences)
    return " ".join(x for x, code in quoted if not any(":" in c or "kitbag " in c for c in code))


def _in_spreadsheet(problem: Problem) -> str:
    """Where it is, in a file whose cells the form does not show."""
    at = problem.position
    if at and at.worksheet:
        return f"Row {at.line}, column {column_letters(at.column)}."
    is_below_headings = at and at.line > 1 and at.file.suffix.lower() in SPREADSHEET_SUFFIXES
    return f"Line {at.line}." if at and is_below_headings else ""


def _pin_spot(pin: Place) -> tuple[float, float] | None:
    try:
        return read_spot([each.text for each in pin["at"].items()])
    except InvalidValueError:
        return None


def _hex_colour(text: str) -> str:
    colour = rgb(text) if text else None
    return as_hex(colour) if colour else "#ffffff"


_JINJA = Environment(
    loader=FileSystemLoader(FOLDER),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_JINJA.globals |= {"icon": _icon, "address_of": address_of, "counted": counted}
_JINJA.globals["pictures"] = {each.stem for each in FOLDER.glob("pictures/*.webp")}
_JINJA.filters |= {"id": id_of, "prose": _prose, "json": _json, "path_name": path_name}
_JINJA.filters |= {"sentence": as_sentence, "in_spreadsheet": _in_spreadsheet}
_JINJA.filters |= {"without_yaml": _without_yaml, "pin_spot": _pin_spot, "hex_colour": _hex_colour}


def page(template: str, status: int = 200, /, **values: object) -> HTMLResponse:
    return HTMLResponse(_JINJA.get_template(template).render(values), status, FRESH)


def fixed_routes() -> list[Route]:
    routes = [
        fixed(
            f"/editor/{file.relative_to(FOLDER).as_posix()}", file.read_bytes(), _KINDS[file.suffix]
        )
        for file in FOLDER.glob("*/*")
        if file.suffix in _KINDS
    ]
    serif = next(x for x in font_files("IBM Plex Serif") if x.bold and not x.italic)
    mono = font_files("IBM Plex Mono")[0]
    fonts = {"heading": serif, "mono": mono}
    return routes + [
        fixed(f"/editor/{k}.ttf", x.path.read_bytes(), "font/ttf") for k, x in fonts.items()
    ]
