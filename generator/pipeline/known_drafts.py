"""Remembers what each paper was drafted from, so that an edit drafts only those that it touches."""

import io
import pickle
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, TypeAdapter

from generator.digests import digest, software
from generator.documents import Draft, Paper
from generator.html.watched_game import WATCHED
from generator.load.disk import Record
from generator.model.kit import Kit
from generator.options import PrintOptions
from generator.pipeline.fingerprints import Summary, summary_of
from generator.pipeline.output.ledger import BOOKKEEPING, Listing, origin_path, origin_text
from generator.pipeline.stamp import templates_in

KNOWN_DRAFTS = f"{BOOKKEEPING}/drafts.json"


@dataclass(frozen=True)
class Task:
    """A paper of a build, which is drafted only if its draft is asked for."""

    listing: Listing
    summary: Summary
    get_draft: Callable[[], Draft]

    @classmethod
    def of(cls, listing: Listing, draft: Draft) -> Self:
        return cls(listing, summary_of(draft), lambda: draft)

    @property
    def draft(self) -> Draft:
        return self.get_draft()


@dataclass(frozen=True)
class _Known:
    inputs: str
    lists_read: tuple[str, ...]
    summary: Summary


_STORED = TypeAdapter(dict[str, _Known])


class KnownDrafts:
    def __init__(self) -> None:
        self._known: dict[str, _Known] = {}
        self.loaded({})

    def loaded(self, record: Record) -> None:
        """Call it after each load, with all that was looked up on disk."""
        templates = (found for each, found in record.items() if each[0] == templates_in.__name__)
        self._setting = digest(ascii((software(), *templates)).encode())
        self._fingerprint = _Fingerprints().of
        self._kits: dict[int, tuple[Kit, str]] = {}

    def task(
        self,
        listing: Listing,
        kit: Kit,
        paper: Paper,
        options: PrintOptions,
        draft: Callable[[], Draft],
    ) -> Task:
        """Calls `draft` now, unless it is known what that would give."""
        inputs = partial(self._inputs, kit, paper, options)
        known = self._known.get(listing.id)
        if known and known.inputs == inputs(known.lists_read):
            return Task(listing, known.summary, cache(draft))
        task = Task.of(listing, draft())
        read = task.draft.lists_read
        self._known[listing.id] = _Known(inputs(read), read, task.summary)
        return task

    def _inputs(
        self, kit: Kit, paper: Paper, options: PrintOptions, lists_read: Sequence[str]
    ) -> str:
        if id(kit) not in self._kits:
            games = [_without_lists(each.game) for each in (kit, kit.for_players)]
            own = kit.template_folders, kit.theme_folders, kit.inline_pictures
            self._kits[id(kit)] = kit, self._fingerprint((games, own))
        game = (kit if paper.audience == "gm" else kit.for_players).game
        lists = [getattr(game, name) for name in lists_read]
        return self._fingerprint((self._setting, self._kits[id(kit)][1], options, paper, lists))

    @classmethod
    def read(cls, out: Path) -> Self:
        drafts = cls()
        with suppress(OSError, ValueError):
            known = _STORED.validate_json((out / KNOWN_DRAFTS).read_bytes())
            known = {key: x for key, x in known.items() if set(x.lists_read) <= set(WATCHED)}
            drafts._known = _moved(known, lambda file: origin_path(file.as_posix(), out))
        return drafts

    def write(self, out: Path) -> None:
        # A file that is lost or torn only costs time. ValueError is a name that is not Unicode.
        with suppress(OSError, ValueError):
            known = _moved(self._known, lambda file: Path(origin_text(file, out)))
            (out / KNOWN_DRAFTS).write_bytes(_STORED.dump_json(known))


def _without_lists(game: BaseModel) -> object:
    written = sorted(game.model_fields_set.difference(WATCHED))
    return written, [vars(game)[key] for key in type(game).model_fields if key not in WATCHED]


def _moved(known: dict[str, _Known], move: Callable[[Path], Path]) -> dict[str, _Known]:
    move = cache(move)

    def moved(summary: Summary) -> Summary:
        fonts = tuple(replace(each, path=move(each.path)) for each in summary.fonts)
        sources = tuple(replace(each, file=move(each.file)) for each in summary.sources)
        return replace(summary, fonts=fonts, sources=sources)

    return {key: replace(each, summary=moved(each.summary)) for key, each in known.items()}


class _Fingerprints:
    """Digests of values, the same in every process. Only equal values have equal ones.

    An entry or a picture is digested once, however many papers hold it.
    """

    def __init__(self) -> None:
        # Each value is kept, so that no other can take its id.
        self._known: dict[int, tuple[object, str]] = {}

    def of(self, value: object) -> str:
        pickler = _Pickler(file := io.BytesIO())
        # Otherwise the bytes would tell which equal parts are one object.
        pickler.fast, pickler.once = True, self._once
        pickler.dump(value)
        return digest(file.getvalue())

    def _once(self, value: Any) -> str:
        if id(value) not in self._known:
            is_whole = isinstance(value, bytes)
            found = (
                digest(value) if is_whole else self.of((type(value).__name__, self._parts(value)))
            )
            self._known[id(value)] = value, found
        return self._known[id(value)][1]

    def _parts(self, value: Any) -> list[object]:
        """Without what it has worked out and kept, which depends on what was asked before."""
        if isinstance(value, BaseModel):
            parts = [vars(value)[key] for key in type(value).model_fields]
            parts += sorted(value.model_fields_set), value.__pydantic_private__
        else:
            parts = [getattr(value, field.name) for field in fields(value)]
        return [(self._once(part),) if type(part) is bytes else part for part in parts]


class _Pickler(pickle.Pickler):
    once: Callable[[object], str]

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, Path):
            return Path, (str(value),)
        if isinstance(value, BaseModel) or (is_dataclass(value) and not isinstance(value, type)):
            return str, (self.once(value),)
        return NotImplemented
