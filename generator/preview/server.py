"""Listens on this machine alone, on a port that is free."""

import socket
from contextlib import suppress

import uvicorn

from generator.preview.app import make_app
from generator.preview.session import Session

HOST = "127.0.0.1"
PORTS_TRIED = 10


def listen(port: int) -> socket.socket:
    """On this port, or one of the next, or any."""
    for candidate in range(port, min(port + PORTS_TRIED, 65536)):
        with suppress(OSError):
            return socket.create_server((HOST, candidate))
    return socket.create_server((HOST, 0))


def serve(session: Session, listener: socket.socket) -> None:
    """Until Ctrl-C."""
    app = make_app(session, is_closing=lambda: server.should_exit)
    config = uvicorn.Config(app, log_level="error", lifespan="off", ws="none", proxy_headers=False)
    server: uvicorn.Server = uvicorn.Server(config)
    server.run([listener])
