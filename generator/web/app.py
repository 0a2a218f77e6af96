"""The preview's server, which listens on this machine alone. No address names a file on disk."""

import asyncio
import json
import socket
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, get_args

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import BaseRoute, Route

from generator.documents import FONTS_FOLDER
from generator.options import PaperSize
from generator.pipeline.excerpts import as_json, excerpt, grouped
from generator.pipeline.output import site
from generator.problems import Problem
from generator.web.gallery import SCALES, UNFINISHED, Drawing, picture_of, switches
from generator.web.session import Session, State
from generator.wording import as_sentence

HOST = "127.0.0.1"
PORTS_TRIED = 10
POLL_SECONDS = 0.02
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_FOR_EVER = HEADERS | {"Cache-Control": "private, max-age=86400, immutable"}
_SCRIPTS = ("preview.js", "gallery.js", "preview-menu.js", "preview-problems.js", "preview-view.js")
_PAGE_FILES = {
    "/": ("preview.html", "text/html"),
    "/preview": ("preview.html", "text/html"),
    "/site.css": ("site.css", "text/css"),
    "/preview.css": ("preview.css", "text/css"),
    **{f"/{name}": (name, "text/javascript") for name in _SCRIPTS},
}


def make_app(
    session: Session, is_closing: Callable[[], bool], routes: Sequence[BaseRoute] = ()
) -> Starlette:
    """`routes` are matched before the preview's own."""

    async def events(_: Request) -> Response:
        stream = _events(session, is_closing)
        return StreamingResponse(stream, media_type="text/event-stream", headers=HEADERS)

    async def switch(request: Request) -> Response:
        asked = await _json(request)
        try:
            paper = next(size for size in get_args(PaperSize) if size == asked.get("paper"))
            ink_saver, large_print = asked["ink_saver"] is True, asked["large_print"] is True
        except (KeyError, AttributeError, StopIteration):
            raise HTTPException(400) from None
        session.switch(
            replace(session.options, paper=paper, ink_saver=ink_saver, large_print=large_print)
        )
        return Response(status_code=204)

    async def look(request: Request) -> Response:
        papers = await _json(request)
        if not isinstance(papers, list):
            raise HTTPException(400)
        session.look_at([str(paper) for paper in papers])
        return Response(status_code=204)

    async def wait_for(paper: str, request: Request) -> State:
        """Until the paper is up to date, in the edition that the switches show."""
        while _is_coming(state := session.state, paper):
            if is_closing() or await request.is_disconnected():
                raise HTTPException(503)
            session.hurry(paper)
            await asyncio.sleep(POLL_SECONDS)
        return state

    async def latest(request: Request) -> Response:
        state = await wait_for(paper := request.path_params["paper"], request)
        if not (exhibit := state.gallery.exhibits.get(paper)):
            raise HTTPException(404)
        if not (drawing := exhibit.drawing) or drawing.options != state.options or not drawing.pdf:
            raise HTTPException(409, "This paper could not be drawn. The preview says why.")
        if not (pdf := drawing.fillable if "fillable" in request.query_params else drawing.pdf):
            raise HTTPException(404)
        return Response(pdf, 200, HEADERS | {"Cache-Control": "no-store"}, "application/pdf")

    async def download(request: Request) -> Response:
        paper, asked = _drawn(session, request)
        drawing: Drawing | None = asked
        if not asked.pdf:
            exhibit = (await wait_for(paper, request)).gallery.exhibits.get(paper)
            drawing = exhibit.drawing if exhibit else None
        if not drawing or drawing.key != asked.key:
            raise HTTPException(404)
        is_plain = request.path_params["digest"] == asked.digest
        if not (pdf := drawing.pdf if is_plain else drawing.fillable):
            raise HTTPException(404)
        return Response(pdf, 200, _FOR_EVER, "application/pdf")

    def picture(request: Request) -> Response:
        pages, number = _drawn(session, request)[1].pages, request.path_params["page"]
        scale = request.query_params.get("scale", str(SCALES[0]))
        if number >= len(pages) or scale not in map(str, SCALES):
            raise HTTPException(404)
        return Response(picture_of(pages[number], int(scale)).result(), 200, _FOR_EVER, "image/png")

    routes = [
        *routes,
        Route("/events", events),
        Route("/options", switch, methods=["POST"]),
        Route("/in-view", look, methods=["POST"]),
        Route("/latest/{paper:path}.pdf", latest),
        Route("/pdf/{digest}/{name}.pdf", download),
        Route("/pages/{digest}/{page:int}.png", picture),
    ]
    for address, (name, kind) in _PAGE_FILES.items():
        routes.append(fixed(address, site.template(name).render().encode(), kind))
    for font in site.fonts():
        routes.append(fixed(f"/{FONTS_FOLDER}/{font.name}", font.read_bytes(), "font/ttf"))
    # Checking the host stops another site from reaching this one under a name of its own.
    hosts = Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])
    return Starlette(routes=routes, middleware=[hosts])


def fixed(address: str, content: bytes, kind: str) -> Route:
    return Route(address, lambda _: Response(content, 200, HEADERS, kind))


async def _json(request: Request) -> Any:
    # Another site's page cannot send JSON here without permission, which it is never given.
    if request.headers.get("content-type") != "application/json":
        raise HTTPException(415)
    try:
        return await request.json()
    except ValueError:
        raise HTTPException(400) from None


def _is_coming(state: State, paper: str) -> bool:
    exhibit = state.gallery.exhibits.get(paper)
    return state.reading or (exhibit is not None and exhibit.status in UNFINISHED)


def _drawn(session: Session, request: Request) -> tuple[str, Drawing]:
    """The paper whose digest is in the address."""
    exhibit = session.state.gallery.by_digest.get(request.path_params["digest"])
    if exhibit and exhibit.drawing:
        return exhibit.listing.id, exhibit.drawing
    raise HTTPException(404)


async def _events(session: Session, is_closing: Callable[[], bool]) -> AsyncIterator[str]:
    """The state whenever it changes; the papers only when they do."""
    shown = None
    yield "retry: 1000\n\n"
    while not is_closing():
        state = session.state
        if state is not shown:
            event: dict[str, object] = {
                "busy": state.busy,
                "done": state.done,
                "total": state.total,
                "behind": state.behind,
                "options": switches(state.options),
            }
            if not shown or state.gallery.described != shown.gallery.described:
                event["papers"] = state.gallery.papers
                event["undrawn"] = state.gallery.undrawn
            if not shown or state.problems is not shown.problems:
                event["problems"] = list(map(_with_excerpt, state.problems))
                event["grouped"] = [
                    _with_excerpt(problem) | {"elsewhere": elsewhere}
                    for problem, elsewhere in grouped(state.problems)
                ]
            shown = state
            yield f"data: {json.dumps(event)}\n\n"
        await asyncio.sleep(POLL_SECONDS)


def _with_excerpt(problem: Problem) -> dict[str, object]:
    shown = problem.position and excerpt(problem.position)
    return as_json(problem) | {"excerpt": shown, "sentence": as_sentence(problem.message)}


def listen(port: int) -> socket.socket:
    """Takes this port, or else one of the next, or else any."""
    for candidate in range(port, min(port + PORTS_TRIED, 65536)):
        with suppress(OSError):
            return socket.create_server((HOST, candidate))
    return socket.create_server((HOST, 0))


def serve(session: Session, listener: socket.socket, routes: Sequence[BaseRoute] = ()) -> None:
    """Runs until Ctrl-C."""
    app = make_app(session, lambda: server.should_exit, routes)
    config = uvicorn.Config(app, log_level="error", lifespan="off", ws="none", proxy_headers=False)
    server: uvicorn.Server = uvicorn.Server(config)
    server.run([listener])
