"""Finds the players' papers of earlier builds that show what has since become a secret."""

import html
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from generator.blocks.picture import Picture, PictureSecrets
from generator.documents import Draft, Paper, picture_key
from generator.entries import everything_in, texts_in
from generator.html.drawings import data_url
from generator.icons.notation import TICKET, ticket
from generator.inline_secrets import OPENING
from generator.model.game import Game
from generator.model.secrets import public
from generator.pipeline.drafting import Planned
from generator.pipeline.limited_drafter import limited_drafter
from generator.pipeline.output.ledger import Ledger, Listing, Record, origin_text
from generator.pipeline.printing.workers import Workers
from generator.pipeline.settings import Settings
from generator.problems import KitbagError

PHRASE_WORDS = 3
"""Text is compared in runs of this many words, so that a secret is found even if it was edited."""
_WORD = re.compile(r"[^\W_]+")
_NOT_TEXT = re.compile(r"<(style|title)\b.*?</\1>|<[^>]*>", re.DOTALL)
_PICTURE = re.compile(r'<img\b(?![^>]*\bclass="(?:icon|redacted)\b)[^>]*?\bsrc="([^"]*)')
_RASTER = re.compile(r'\bdata-picture="([0-9a-f]+)"')
_ICON = re.compile(r'\bdata-icon="([0-9a-f]+)"')


def exposed_papers(
    records: Sequence[Record],
    planned: Planned,
    ledger: Ledger,
    settings: Settings,
    workers: Workers,
) -> Iterator[Record]:
    """Those of the records that show a secret, which the players' papers of today do not."""
    out = settings.out
    for kit, papers in planned:
        if not (earlier := [record for record in records if record.listing.game == kit.name]):
            continue
        secrets = cache(partial(_Secrets, kit.game))
        page_of = cache(partial(_page, limited_drafter(kit, papers, settings.options, workers)))
        for record in earlier:
            listing = record.listing
            today = _like(listing, papers, same_name=True)
            if not today and any(_took_over(paper, listing, ledger, out) for paper in papers):
                yield record
                continue
            # A packet unseals tonight's mission.
            hidden, page = secrets(listing.kind == "packet"), _printed(record, out)
            # The template's own words are no secret, and others of its kind have them too.
            pages = (page_of(index) for index in today or _like(listing, papers, same_name=False))
            if hidden.are_in(page, "") and hidden.are_in(page, " ".join(pages)):
                yield record


def _like(listing: Listing, papers: Sequence[Paper], same_name: bool) -> list[int]:
    return [
        index
        for index, paper in enumerate(papers)
        if paper.audience == "players"
        and (paper.name == listing.name if same_name else paper.kind == listing.kind)
    ]


def _took_over(paper: Paper, listing: Listing, ledger: Ledger, out: Path) -> bool:
    """Whether a GM's paper has a players' paper's name, or is new in its place."""
    if paper.audience != "gm" or paper.kind != listing.kind or listing.nightly:
        return False
    is_new = f"{paper.game}/gm/{paper.name}" not in ledger.records
    alone = is_new and paper.origin.is_file() and origin_text(paper.origin, out) == listing.origin
    return paper.name == listing.name or alone


def _page(draft_of: Callable[[int], Draft], index: int) -> str:
    # The mistake is reported when that paper is asked for.
    with suppress(KitbagError):
        return draft_of(index).body
    return ""


def _printed(record: Record, out: Path) -> str:
    """A paper's HTML or, if that was deleted, the text of its PDF."""
    with suppress(OSError):
        return (out / record.files[record.listing.html]).read_text("utf-8", "replace")
    import pypdfium2

    file = out / record.files[record.listing.pdf]
    with suppress(OSError, pypdfium2.PdfiumError), pypdfium2.PdfDocument(file) as pdf:
        return html.escape(" ".join(page.get_textpage().get_text_bounded() for page in pdf))
    return ""


class _Secrets:
    """The phrases and pictures that a game has for the GM alone."""

    def __init__(self, game: Game, unseal: bool) -> None:
        shown = public(game, unseal)
        known = {phrase for text in _texts(shown) for phrase in _phrases(text)}
        phrases = {phrase for text in _texts(game) for phrase in _phrases(text, longest=True)}
        # A lone number could be any page's.
        self._phrases = {phrase for phrase in phrases - known if not phrase.isdecimal()}
        pictures = _pictures(game) - _pictures(shown)
        self._pictures = {data_url(media_type, data) for media_type, data in pictures}
        self._rasters = {picture_key(data) for _, data in pictures}
        self._within_text = _tickets(game) - _tickets(shown)

    def are_in(self, page: str, but_not: str) -> bool:
        if (self._phrases & _phrases(_text(page))) - _phrases(_text(but_not)):
            return True
        if self._within_text.intersection(map(ticket, _ICON.findall(page))):
            return True
        if self._rasters.intersection(_RASTER.findall(page)):
            return True
        before, now = (set(_PICTURE.findall(each)) for each in (page, but_not))
        # An edition can redraw a picture, and then only its absence shows.
        is_missing = bool(self._pictures) and len(before) > len(now)
        return is_missing or bool((self._pictures & before) - now)


def _texts(game: Game) -> Iterator[str]:
    values = (getattr(each, key) for each in everything_in(game) for key in each.model_fields_set)
    return (OPENING.sub(" ", text) for text, _, _ in texts_in(tuple(values), ()))


def _tickets(game: Game) -> set[str]:
    return {each for text in _texts(game) for each in TICKET.findall(text)}


def _pictures(game: Game) -> set[tuple[str, bytes]]:
    pictures = (each for each in everything_in(game) if isinstance(each, Picture | PictureSecrets))
    return {(picture.media_type, picture.data) for picture in pictures if picture.data}


def _text(page: str) -> str:
    return html.unescape(_NOT_TEXT.sub(" ", page)).replace("\N{SOFT HYPHEN}", "")


def _phrases(text: str, longest: bool = False) -> set[str]:
    words = _WORD.findall(text.casefold())
    sizes = range(1, min(len(words), PHRASE_WORDS) + 1)
    return {
        " ".join(words[start : start + size])
        for size in (sizes[-1:] if longest else sizes)
        for start in range(len(words) - size + 1)
    }
