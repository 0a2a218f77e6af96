"""Keys for whatever decides a paper's bytes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from generator.digests import digest, software
from generator.documents import Draft
from generator.problems import Position
from generator.resources import FontFile


@dataclass(frozen=True)
class Summary:
    """As much of a draft as it takes to use the paper's last print again."""

    digest: str
    """Of all that is not in the other two."""
    fonts: tuple[FontFile, ...]
    sources: tuple[Position, ...]


def summary_of(draft: Draft) -> Summary:
    pictures = tuple(replace(each, data=digest(each.data).encode()) for each in draft.pictures)
    form = draft.form and dict(draft.form)
    content = replace(draft, sources=(), fonts=(), lists_read=(), form=form, pictures=pictures)
    return Summary(digest(repr(content).encode()), draft.fonts, draft.sources)


def draft_key(summary: Summary, font_digests: Mapping[Path, str], png: bool) -> str:
    """Equal keys mean equal files, wherever the sources and fonts are kept."""
    fonts = [(replace(f, path=Path(f.path.name)), font_digests[f.path]) for f in summary.fonts]
    return digest(repr((summary.digest, fonts, png, software())).encode())


def layout_key(draft: Draft, font_digests: Mapping[Path, str]) -> bytes:
    """Equal keys mean that equal flows are cut into equal faces."""
    empty = replace(draft, body="", icons=(), pictures=(), form=None)
    return draft_key(summary_of(empty), font_digests, png=False).encode()
