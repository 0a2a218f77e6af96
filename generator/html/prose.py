"""Markdown as people write it. Whatever is not plain Markdown prints as it was typed."""

import re
from functools import lru_cache
from html import escape
from itertools import groupby
from threading import local
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from generator.html.typing_habits import BLANK, NUMBER, SHOW, strict

if TYPE_CHECKING:
    from markdown import Markdown

__all__ = ["BLANK", "to_html"]

_MAYBE_MARKDOWN = re.compile(r"[*_`\\\n\ue000-\ue0ff]|^\s*(?:[-+#>•]|\d+[.)])")
_AS_TYPED = (
    "html",
    "entity",
    "escape",
    "reference",
    "link",
    "image_link",
    "image_reference",
    "short_reference",
    "short_image_ref",
    "autolink",
    "automail",
)
_SHOW_IN_HTML = {key: escape(chr(sign)) for key, sign in SHOW.items()}
_converters = local()


@lru_cache(maxsize=4096)
def to_html(text: str) -> str:
    if not _MAYBE_MARKDOWN.search(text):
        return f"<p>{escape(text.strip(), quote=False)}</p>" if text.strip() else ""
    if not hasattr(_converters, "own"):
        _converters.own = _converter()
    converter: Markdown = _converters.own
    converter.parser.state.clear()
    return converter.reset().convert(strict(text)).translate(_SHOW_IN_HTML)


def _converter() -> "Markdown":
    from markdown import Markdown
    from markdown.extensions.tables import TableExtension
    from markdown.treeprocessors import Treeprocessor

    class Finisher(Treeprocessor):
        def run(self, root: Element) -> None:
            _finish(root)

    converter = Markdown(extensions=[TableExtension()], output_format="html")
    converter.preprocessors.deregister("html_block")
    for name in ("code", "reference", "setextheader", "olist"):
        converter.parser.blockprocessors.deregister(name)
    for name in _AS_TYPED:
        converter.inlinePatterns.deregister(name)
    converter.treeprocessors.register(Finisher(), "finish", 30)
    return converter


def _finish(parent: Element) -> None:
    children = []
    for child in parent:
        _finish(child)
        if child.tag == "h1":
            # Headings in prose would break the order of the page's own.
            child.tag, child.attrib = "p", {"class": "subhead"}
        children += _lists(child) if child.tag == "ul" else [child]
    parent[:] = children


def _lists(items: Element) -> list[Element]:
    """One list for each run of bullets or of numbers."""
    lists = []
    numbered = ((_take_number(item), item) for item in items)
    for has_numbers, run in groupby(numbered, lambda pair: pair[0] is not None):
        lists.append(Element("ol" if has_numbers else "ul"))
        typed_before, number = None, 0
        for typed, item in run:
            lists[-1].append(item)
            if typed is not None:
                # Markdown's habit of numbering every item 1 counts on.
                typed_before, number = typed, number + 1 if typed == typed_before == 1 else typed
                _set_number(item, number)
    lists[-1].tail = items.tail
    return lists


def _take_number(item: Element) -> int | None:
    holder = item if item.text or not len(item) else item[0]
    if not (holder.text or "").startswith(NUMBER):
        return None
    _, number, holder.text = (holder.text or "").split(NUMBER, 2)
    return int(number)


def _set_number(item: Element, number: int) -> None:
    """Each item holds its own number, so that it keeps it when its list is cut in two."""
    # WeasyPrint adds the item's own increment after setting the counter.
    style = f"counter-set:list-item {number};counter-increment:list-item 0"
    item.attrib |= {"value": str(number), "style": style + ";margin-left:.6em" * (number > 99)}
