"""WeasyPrint, set up once for each stylesheet and each set of fonts."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from urllib.request import DataHandler, Request
from xml.etree.ElementTree import Element

from weasyprint import CSS, Document
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from generator.documents import NEXT_STYLESHEET
from generator.icons.icon import Icon
from generator.layout.geometry import Geometry
from generator.pdf.complaints import MARKS, Complaint, complaints
from generator.pdf.private.document import render
from generator.pdf.private.measuring import geometry_of
from generator.pdf.private.styles import Styles
from generator.resources import FontFile

# WeasyPrint drops or moves what crosses the foot of a page. With this margin nothing ever does, so
# all that overflows can be measured, and the page still has its real size.
ENDLESS_PAGES = "@page{margin:0 0 -100000000mm !important}"


class SealedFetcher(URLFetcher):  # type: ignore[misc]
    """Serves only `data:` addresses and the paper's own fonts: no other file, and no network."""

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


def font_rules(fonts: tuple[FontFile, ...], url_of: Callable[[FontFile], str]) -> str:
    return "".join(
        f'@font-face{{font-family:"{font.family}";src:url("{url_of(font)}");'
        # Given one weight, a variable font would keep that weight's spacing at every other.
        + ("" if font.variable else f"font-weight:{700 if font.bold else 400};")
        + f"font-style:{'italic' if font.italic else 'normal'}}}\n"
        for font in fonts
    )


class _Fonts:
    def __init__(self, fonts: tuple[FontFile, ...]) -> None:
        urls = {font: f"font:{index}" for index, font in enumerate(fonts)}
        self.fetcher = SealedFetcher({url: font.path for font, url in urls.items()})
        self.styles = Styles(FontConfiguration())
        with complaints() as self.complaints:
            self.parse(font_rules(fonts, urls.__getitem__))

    def parse(self, css: str) -> CSS:
        return CSS(string=css, font_config=self.styles.fonts, url_fetcher=self.fetcher)


@lru_cache(maxsize=8)
def _fonts(fonts: tuple[FontFile, ...], stamp: object) -> _Fonts:
    return _Fonts(fonts)


@lru_cache(maxsize=100)
def _stock_sheet(css: str) -> tuple[CSS, list[Complaint]]:
    with complaints() as heard:
        return CSS(string=css, url_fetcher=SealedFetcher({})), heard


class Typesetter:
    def __init__(self, css: str, fonts: tuple[FontFile, ...], stamp: object = None) -> None:
        self.css = ENDLESS_PAGES + css
        # A user's stylesheet can add fonts, and its mistakes need their lines, so it is kept whole.
        if MARKS.search(css):
            self._fonts = _Fonts(fonts)
            with complaints() as heard:
                parsed = [(self._fonts.parse(self.css), heard)]
        else:
            self._fonts = _fonts(fonts, stamp)
            parsed = [_stock_sheet(each) for each in self.css.split(NEXT_STYLESHEET)]
        self._sheets = [sheet for sheet, _ in parsed]
        # Kept, because every paper that shares this stylesheet must report them.
        self.complaints = [*self._fonts.complaints, *(x for _, heard in parsed for x in heard)]

    def lay_out(self, root: Element, icons: Sequence[Icon] = ()) -> tuple[Document, Geometry]:
        document = render(root, self._sheets, self._fonts.styles, self._fonts.fetcher, icons)
        return document, geometry_of(document)

    def measure(self, root: Element, icons: Sequence[Icon] = ()) -> Geometry:
        """As `lay_out`, without all that only painting needs."""
        fonts = self._fonts
        return geometry_of(render(root, self._sheets, fonts.styles, fonts.fetcher, icons, False))


@lru_cache(maxsize=8)
def typesetter(css: str, fonts: tuple[FontFile, ...], stamp: object) -> Typesetter:
    """A shared typesetter. `stamp` changes when a font's file does."""
    return Typesetter(css, fonts, stamp)
