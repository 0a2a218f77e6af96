"""Who may write: only this editor's own page, opened at the address that the terminal gave."""

import secrets

from starlette.exceptions import HTTPException
from starlette.requests import Request

from generator.authoring.uploads import LARGEST
from generator.units import MEGABYTE

HEADER = "x-kitbag-key"


class Guard:
    def __init__(self, port: int) -> None:
        self.key = secrets.token_urlsafe(16).replace("-", "a").replace("_", "b")
        # Browsers leave the usual port out.
        suffix = "" if port == 80 else f":{port}"
        self._hosts = (f"127.0.0.1{suffix}", f"localhost{suffix}")

    def knows(self, request: Request) -> bool:
        return secrets.compare_digest(request.headers.get(HEADER, "").encode(), self.key.encode())

    async def body_of(self, request: Request) -> bytes:
        """Raises HTTPException unless the request may write."""
        host = request.headers.get("host")
        if host not in self._hosts or request.headers.get("origin") != f"http://{host}":
            raise HTTPException(403, "Only the editor's own page may change your files.")
        if not self.knows(request):
            raise HTTPException(403, "Open the address that the terminal shows.")
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > LARGEST:
                raise HTTPException(413, f"That is over the limit of {LARGEST // MEGABYTE} MB.")
        return bytes(body)
