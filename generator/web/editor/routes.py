"""The editor's addresses, which join the preview's on one server."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any
from urllib.parse import quote

from pydantic import BaseModel, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from generator.authoring.folder import ConflictError, Folder
from generator.problems import KitbagError
from generator.web.editor.actions import Actions, Answer, Dropped, Mine, New, OfFile, PrintRequest
from generator.web.editor.edits import Edit, Editing
from generator.web.editor.games import Games
from generator.web.editor.guard import Guard
from generator.web.editor.rendering import FRESH, fixed_routes
from generator.web.editor.session import EditorSession, subject_of
from generator.web.editor.views import Views
from generator.wording import as_sentence


def editor_routes(folder: Folder, session: EditorSession, guard: Guard) -> list[Route]:
    views = Views(folder, session, guard, Games(folder))
    actions = Actions(folder, Editing(folder), session)

    def writing(address: str, act: Callable[[Request, bytes], Answer]) -> Route:
        async def endpoint(request: Request) -> Response:
            try:
                answer = await run_in_threadpool(act, request, await guard.body_of(request))
            except (HTTPException, KitbagError, ValidationError) as error:
                return _refused(error)
            # The watcher would notice too, but the page must not be shown old problems as new.
            session.refresh()
            return JSONResponse(answer, headers=FRESH)

        return Route(f"/editor/{address}", endpoint, methods=["POST"])

    def asking(act: Callable[[Any], Answer], model: type[BaseModel]) -> Route:
        return writing(act.__name__, lambda _, body: act(model.model_validate_json(body)))

    def drop(request: Request, body: bytes) -> Answer:
        return actions.drop(Dropped.model_validate(dict(request.query_params)), body)

    async def print_file(request: Request) -> Response:
        try:
            asked = PrintRequest.model_validate_json(await guard.body_of(request))
            subject, _ = subject_of(folder, folder.files(), asked.file)
            make = partial(session.print_file, subject, asked.mission, asked.one_sided)
            name, pdf = await run_in_threadpool(make)
        except (HTTPException, KitbagError, ValidationError) as error:
            return _refused(error)
        return Response(pdf, 200, FRESH | {"X-File-Name": quote(name)}, "application/pdf")

    return [
        Route("/editor/print-file", print_file, methods=["POST"]),
        Route("/", views.home),
        Route("/edit", views.file),
        Route("/editor/status", _reading(views.status)),
        Route("/editor/picture", _reading(views.picture)),
        Route("/editor/icons", views.icons),
        asking(actions.edit, Edit),
        asking(actions.new, New),
        asking(actions.mine, Mine),
        asking(actions.design, OfFile),
        asking(actions.delete, OfFile),
        asking(actions.undo, OfFile),
        asking(actions.redo, OfFile),
        writing("drop", drop),
        *fixed_routes(),
    ]


def _reading(view: Callable[[Request], Response]) -> Callable[[Request], Response]:
    @wraps(view)
    def endpoint(request: Request) -> Response:
        try:
            return view(request)
        except KitbagError as error:
            return _refused(error)

    return endpoint


def _refused(error: HTTPException | KitbagError | ValidationError) -> Response:
    if isinstance(error, HTTPException):
        return JSONResponse({"message": error.detail}, error.status_code, FRESH)
    if isinstance(error, ValidationError):
        return JSONResponse({"message": "Kitbag could not read that request."}, 400, FRESH)
    first = error.problems[0]
    answer = {"message": f"{as_sentence(first.message)}. {first.hint}".strip()}
    if isinstance(error, ConflictError):
        return JSONResponse(answer | {"version": error.version, "text": error.text}, 409, FRESH)
    return JSONResponse(answer, 422, FRESH)
