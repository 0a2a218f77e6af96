"""Hands WeasyPrint our own elements in place of text to parse, and our own picture cache."""

from collections.abc import Sequence
from functools import partial
from hashlib import sha256
from types import SimpleNamespace
from typing import Any
from xml.etree.ElementTree import Element

from cssselect2 import ElementWrapper
from weasyprint import CSS, DEFAULT_OPTIONS, HTML, Document
from weasyprint.css import find_stylesheets
from weasyprint.css.counters import CounterStyle
from weasyprint.css.targets import TargetCollector
from weasyprint.formatting_structure.build import build_formatting_structure
from weasyprint.html import UA
from weasyprint.images import SVGImage, get_image_from_uri
from weasyprint.layout import LayoutContext, initialize_page_maker
from weasyprint.layout.page import make_all_pages
from weasyprint.urls import URLFetcher

from generator.icons.icon import Icon
from generator.pdf.private import fonts, lines  # noqa: F401 (they take effect when imported)
from generator.pdf.private.icons import icon_images
from generator.pdf.private.styles import Styles

# Parsed again, now that selectors note what they need.
_DEFAULTS = CSS(string=UA, counter_style={})
_OF_THE_HEAD = frozenset({"title", "meta", "link", "style"})


class _StyledDocument(Document):  # type: ignore[misc]
    """Keeps the computed styles, to tell text that CSS hides from text that was lost."""

    @classmethod
    def _build_layout_context(
        cls, html: Any, font_config: Any, counters: Any, profiles: Any, options: Any
    ) -> Any:
        for each in html._ua_counter_style():
            counters.update(each)
        fetcher, targets = html.url_fetcher, TargetCollector()
        own = find_stylesheets(
            html.wrapper_element, "print", fetcher, None, font_config, counters, profiles, [], []
        )
        sheets = [
            (_DEFAULTS, "user agent", None),
            *((sheet, "author", None) for sheet in own),
            *((sheet, "user", None) for sheet in options["stylesheets"]),
        ]
        html.style_for = html.styles.of(html.etree_element, sheets, targets)
        image_at = partial(
            get_image_from_uri, cache=html.images, url_fetcher=fetcher, options=options
        )
        context = LayoutContext(html.style_for, image_at, font_config, counters, targets)
        html.images.update(icon_images(html.icons, context, fetcher))
        return context


def render(
    root: Element,
    sheets: Sequence[CSS],
    styles: Styles,
    fetcher: URLFetcher,
    icons: Sequence[Icon],
    to_paint: bool = True,
) -> Document:
    """A document of these very elements, so that its boxes lead back to them.

    Unless it is `to_paint`, it has only its pages' boxes, with no backgrounds or bookmarks.
    """
    html = HTML(string="", url_fetcher=fetcher)
    # WeasyPrint searches this for stylesheets and metadata, which is slow among all the elements.
    head = Element("head")
    head.extend(each for each in root.iter() if str(each.tag).rpartition("}")[2] in _OF_THE_HEAD)
    html.wrapper_element, html.etree_element = ElementWrapper.from_html_root(head), root
    html.icons, html.images, html.styles = icons, _DrawnOnce(), styles
    options = DEFAULT_OPTIONS | {"stylesheets": sheets, "cache": html.images}
    if to_paint:
        return _StyledDocument._render(html, styles.fonts, None, None, options)
    counters = CounterStyle()
    context = _StyledDocument._build_layout_context(html, styles.fonts, counters, {}, options)
    box = build_formatting_structure(
        *(root, context.style_for, context.get_image_from_uri, None),
        *(context.target_collector, counters, context.footnotes),
    )
    initialize_page_maker(context, box)
    pages = [SimpleNamespace(_page_box=each) for each in make_all_pages(context, box, html, [])]
    return SimpleNamespace(pages=pages, _html=html)


class _DrawnOnce(dict[str, Any]):
    """A picture cache that stores each SVG once. WeasyPrint would redraw it at every use."""

    def __setitem__(self, url: str, image: Any) -> None:
        if isinstance(image, SVGImage):
            # Named by its address, since the runs of one PDF each have a cache of their own.
            image.draw = partial(_draw, image, sha256(url.encode()).hexdigest()[:16])
        super().__setitem__(url, image)


def _draw(image: Any, key: str, stream: Any, width: float, height: float, style: Any) -> None:
    if _is_tiled(style):
        # Tiles are written after all else, too late to be referred to.
        SVGImage.draw(image, stream, width, height, style)
        return
    name = f"svg{key}-{width / (height or 1):.3f}"
    if name in stream._images:
        stream._resources["XObject"][name] = None
        # One drawing serves every size of that shape.
        _, _, first_width, first_height = stream._images[name]["x_object"].extra["BBox"]
        stream.transform(a=width / (first_width or 1), d=height / (first_height or 1))
    else:
        drawing = stream.add_group(0, 0, width, height)
        SVGImage.draw(image, drawing, width, height, style)
        stream._images[name] = {"x_object": drawing}
        name = drawing.id
    stream.draw_x_object(name)


def _is_tiled(style: Any) -> bool:
    has_picture = any(kind != "none" for kind, _ in style["background_image"])
    return has_picture and any(set(ways) != {"no-repeat"} for ways in style["background_repeat"])
