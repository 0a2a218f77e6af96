"""The editor's pages, and all else that it only reads."""

import json
import mimetypes
import posixpath
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from generator.authoring.bundled import bundled_entries
from generator.authoring.changes import ChangeError, line_of
from generator.authoring.columns import PLACES, DeckColumn, columns_of, worksheets_of
from generator.authoring.disk import bytes_of
from generator.authoring.folder import Folder
from generator.authoring.listing import Listed
from generator.authoring.starters import game_families
from generator.digests import digest
from generator.entries import Steps
from generator.icons.library import matches
from generator.load import limits
from generator.model.file_kinds import KINDS
from generator.pipeline.results import fails
from generator.problems import KitbagError
from generator.resources import PICTURE_SUFFIXES, bundled_games
from generator.web.editor.card_layout import with_chosen_layout
from generator.web.editor.forms import FormMaker
from generator.web.editor.games import Games
from generator.web.editor.guard import Guard
from generator.web.editor.names import Names, game_titles, games_among
from generator.web.editor.pages import paper_for, spot_of
from generator.web.editor.places import Place, root_of
from generator.web.editor.rendering import FRESH, page
from generator.web.editor.screen import make_screen, place_problems, screen_around
from generator.web.editor.session import EditorSession, subject_of
from generator.web.gallery import switches
from generator.web.session import State
from generator.wording import path_name

KIND_NAMES = {kind: kind.capitalize() for kind in (*KINDS, "game", "spreadsheet")} | {
    "extends": "House rules",
    "part": "Part of a game",
    "unknown": "File",
}
MOST_ICONS = 60
USUAL_ICONS = (
    "sword shield skull heart star fire flash eye key lock "
    "map-marker pistol bomb bottle-tonic crown clock-outline d4 d6 d8 d10 d12 d20"
)
# A user's SVG is only ever a picture, even if its address is opened by itself.
_SANDBOXED = FRESH | {
    "Content-Security-Policy": "sandbox; default-src data:; style-src 'unsafe-inline'"
}


@dataclass
class Views:
    folder: Folder
    session: EditorSession
    guard: Guard
    games: Games

    def home(self, _: Request) -> Response:
        files = self.folder.files()
        by_game = sorted(files, key=lambda each: (each.game, each.kind != "game", each.title))
        return page(
            "home.html",
            groups=[(game, [*each]) for game, each in groupby(by_game, lambda each: each.game)],
            kinds=KIND_NAMES,
            games=game_titles(files),
            families=game_families(),
            bundled={
                game: bundled_entries(game) for game in games_among(()) if game in bundled_games()
            },
            **self._frame(None),
        )

    def _frame(self, name: str | None) -> dict[str, object]:
        home = self.folder.root / self.folder.home
        return {
            "root": self.folder.root,
            "folder": home.name if path_name(home) == "." else path_name(home),
            "undo": self.folder.next_undo(name),
            "redo": self.folder.next_redo(name),
        }

    def file(self, request: Request) -> Response:
        query, files = request.query_params, self.folder.files()
        name = query.get("file", "")
        try:
            subject, file = subject_of(self.folder, files, name)
            is_text = file.kind != "spreadsheet"
            text, version = self.folder.read(name) if is_text else ("", self.folder.version(name))
        except KitbagError as error:
            return page("missing.html", 404, problems=error.problems, **self._frame(None))
        self.session.open(subject)
        state = self.session.state
        values: dict[str, Any] = {"screen": None, "unreadable": (), "line": 1}
        place = None
        try:
            if is_text and file.kind != "unknown":
                shown = with_chosen_layout(text, subject.file, self.session.papers.values())
                root = root_of(shown)
                here = screen_around(root.nearest_to(_steps(query.get("at"))))
                place = root.nearest_to(_steps(query.get("field")) or here.address)
                form = self._form(file, files, here, shown, query.getlist("shown"))
                place_problems(form["screen"], state.problems, subject.file, text)
                values |= form
                values["line"] = line_of(text, place.keys) if query.get("tab") else 1
        except ChangeError as error:
            values["unreadable"] = error.problems
        return page(
            "file.html",
            file=file,
            path=subject.file,
            kind=KIND_NAMES[file.kind],
            text=text,
            version=version,
            is_source=is_text and (query.get("tab") == "source" or not values["screen"]),
            problems=state.problems,
            **values,
            **self._pages(state, place, query.get("paper", "")),
            **self._frame(name),
        )

    def _form(
        self, file: Listed, files: list[Listed], here: Place, text: str, asked: list[str]
    ) -> dict[str, Any]:
        columns, evening = self._columns(file, text), self.session.evening
        names = Names(self.games.of(file, files), self.folder, file, files, columns, evening)
        shown = [*map(_steps, asked)]
        if file.kind == "deck":
            names.worksheet_names = worksheets_of(self.folder, file.name, text)
            shown += [("worksheet",)] * (len(names.worksheet_names) > 1)
        maker = FormMaker(names, shown)
        # These say only what differs from a game, or only some of its keys.
        is_sparse = file.kind in ("extends", "part") and not here.parent
        screen = make_screen(here, maker, is_sparse)
        return {"screen": screen, "evening": evening, "columns": columns, "column_places": PLACES}

    def _columns(self, file: Listed, text: str) -> list[DeckColumn]:
        try:
            return columns_of(self.folder, file.name, text) if file.kind == "deck" else []
        except KitbagError:
            return []  # The build says what is wrong with the spreadsheet.

    def _pages(self, state: State, place: Place | None, chosen: str) -> dict[str, object]:
        exhibits = state.gallery.exhibits
        if chosen not in exhibits:
            papers = {key: x for key, x in self.session.papers.items() if key in exhibits}
            chosen = paper_for(place, papers) if place else next(iter(exhibits), "")
        self.session.look_at([chosen])
        exhibit = exhibits.get(chosen)
        drawing = exhibit and exhibit.drawing
        return {
            "state": state,
            "switches": switches(state.options),
            "exhibit": exhibit,
            "owners": evening.owners if (evening := self.session.evening) else {},
            "paper": next((each for each in state.gallery.papers if each["id"] == chosen), None),
            "spot": spot_of(place, drawing.pages) if place and drawing else None,
            "failed": fails(state.problems, strict=False),
            "drawn": _mark_of(state, chosen),
        }

    def status(self, request: Request) -> Response:
        """Enough for a page to tell whether it is out of date."""
        query, state, subject = request.query_params, self.session.state, self.session.subject
        answer: dict[str, object] = {"may_write": self.guard.knows(request)}
        if name := query.get("file"):
            is_drawn = subject and subject.file == self.folder.path(name)
            answer["version"] = self.folder.version(name)
            answer["drawn"] = _mark_of(state, query.get("paper", "")) if is_drawn else None
        return JSONResponse(answer, headers=FRESH)

    def picture(self, request: Request) -> Response:
        beside, written = (request.query_params.get(key, "") for key in ("file", "name"))
        name = posixpath.join(posixpath.dirname(beside), written.replace("\\", "/"))
        path = self.folder.path(posixpath.normpath(name))
        is_picture = path.suffix.lower() in PICTURE_SUFFIXES
        if not is_picture or (data := bytes_of(path, limits.PICTURE_BYTES)) is None:
            raise HTTPException(404)
        return Response(data, 200, _SANDBOXED, mimetypes.guess_type(path)[0])

    def icons(self, request: Request) -> Response:
        word = request.query_params.get("word", "").strip()
        return page("icons.html", names=matches(word)[:MOST_ICONS] if word else USUAL_ICONS.split())


def _steps(written: str | None) -> Steps:
    try:
        steps = json.loads(written or "[]")
    except ValueError:
        return ()
    return tuple(x for x in steps if isinstance(x, str | int)) if isinstance(steps, list) else ()


def _mark_of(state: State, paper: str) -> str:
    """It changes whenever the pages beside the form would."""
    exhibit = state.gallery.exhibits.get(paper)
    # A sketch has its PDF's digest, but the last PDF's facts, such as whether it is two-sided.
    pdf = exhibit and exhibit.drawing and (exhibit.drawing.digest, exhibit.drawing.facts)
    is_due = state.reading or (exhibit and exhibit.status in ("unchecked", "due"))
    return digest(repr((state.problems, [*state.gallery.exhibits], pdf, bool(is_due))).encode())[
        :12
    ]
