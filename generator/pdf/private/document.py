"""Hands WeasyPrint our own elements, in place of text to parse."""

from typing import Any
from xml.etree.ElementTree import Element

from cssselect2 import ElementWrapper
from weasyprint import DEFAULT_OPTIONS, HTML, Document
from weasyprint.urls import URLFetcher


class _StyledDocument(Document):  # type: ignore[misc]
    @classmethod
    def _build_layout_context(cls, html: Any, *arguments: Any) -> Any:
        context = super()._build_layout_context(html, *arguments)
        html.style_for = context.style_for
        return context


class _StyledHTML(HTML):  # type: ignore[misc]
    """Keeps its styles, which alone tell text that is hidden from text that is lost."""

    def render(self, font_config: Any = None, **options: Any) -> Document:
        return _StyledDocument._render(self, font_config, None, None, DEFAULT_OPTIONS | options)


def html_of(root: Element, fetcher: URLFetcher) -> HTML:
    """A document of these very elements, so that its boxes lead back to them."""
    html = _StyledHTML(string="", url_fetcher=fetcher)
    html.wrapper_element = ElementWrapper.from_html_root(root, content_language=None)
    html.etree_element = root
    return html
