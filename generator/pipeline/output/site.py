"""The two files that describe an output folder: manifest.json and index.html."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from generator.documents import FONTS_FOLDER
from generator.pipeline.output import advice
from generator.pipeline.output.ledger import Record
from generator.resources import TEMPLATES, font_files

SITE = TEMPLATES / "site"
MANIFEST_FORMAT = 1


def fonts() -> list[Path]:
    """Those that site.css names."""
    return [font.path for font in font_files("Fira Sans Condensed") if not font.italic]


def manifest(records: Sequence[Record]) -> bytes:
    documents = [
        {
            "game": record.listing.game,
            "kind": record.listing.kind,
            "title": record.listing.title,
            "audience": record.listing.audience,
            "pages": record.facts.pages,
            "pdf": record.files[record.listing.pdf],
            "html": record.files[record.listing.html],
            "fillable": record.files.get(record.listing.fillable),
        }
        for record in records
    ]
    content = {"format": MANIFEST_FORMAT, "documents": documents}
    return (json.dumps(content, indent=2, ensure_ascii=False) + "\n").encode()


def index(records: Sequence[Record]) -> bytes:
    games: dict[str, list[Record]] = {}
    for record in records:
        games.setdefault(record.listing.game, []).append(record)
    return template("index.html").render(games=games, advice=advice).encode()


def template(name: str) -> Template:
    return _environment().get_template(name, globals={"fonts": FONTS_FOLDER})


@cache
def _environment() -> Environment:
    return Environment(
        loader=FileSystemLoader(SITE),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
