"""What WeasyPrint may read: data in the page itself, and the paper's own fonts."""

from collections.abc import Mapping
from pathlib import Path
from urllib.request import DataHandler, Request

from weasyprint.urls import URLFetcher, URLFetcherResponse


class SealedFetcher(URLFetcher):  # type: ignore[misc]
    """Refuses every other file, and the network."""

    def __init__(self, fonts: Mapping[str, Path]) -> None:
        super().__init__(allowed_protocols=())
        self.fonts = fonts

    def fetch(self, url: str, headers: Mapping[str, str] | None = None) -> URLFetcherResponse:
        if url in self.fonts:
            return URLFetcherResponse(url, self.fonts[url].read_bytes())
        if url.startswith("data:"):
            response = DataHandler().data_open(Request(url))
            return URLFetcherResponse(url, response.read(), response.headers)
        raise ValueError("not a part of the paper")
