"""Markdown as people write it. Whatever is not plain Markdown prints as it was typed."""

import re
from functools import lru_cache
from html import escape
from itertools import groupby
from threading import local
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from generator.html.list_items import BOX, TICKED_BOX
from generator.html.typing_habits import BLANK, BREAK, MARK, SHOW, strict
from generator.pasted import BULLET, OWN_MARKS

if TYPE_CHECKING:
    from markdown import Markdown

__all__ = ["BLANK", "BOX", "TICKED_BOX", "to_html"]

_MAYBE_MARKDOWN = re.compile(
    rf"[*_`\\\n\t\[<&\u2028\u2029]|{OWN_MARKS}|~~|=="
    rf"|^\s*(?:[-+#>☐☑☒]|\d+[.)]|{BULLET.pattern})"
)
_ENCLOSED = {
    "s": r"(?<!~)(~~)(?![\s~])([^~]++)(?<!\s)~~(?!~)",
    "mark": r"(?<![\w=])(==)(?![\s=])([^=]++)(?<!\s)==(?![\w=])",
}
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
_SHOW_IN_HTML = {key: escape(chr(sign)) for key, sign in SHOW.items()} | {ord(BREAK): "<br>"}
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
    from markdown.inlinepatterns import SimpleTagInlineProcessor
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
    for tag, pattern in _ENCLOSED.items():
        converter.inlinePatterns.register(SimpleTagInlineProcessor(pattern, tag), tag, 65)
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
    """One list for each run of items that are marked alike."""
    lists = []
    marked = [(_take_mark(item), item) for item in items]
    for (tag, style), run in groupby(marked, lambda pair: _list_for(*pair)):
        lists.append(Element(tag, {"class": style} if style else {}))
        typed_before, number = None, 0
        for mark, item in run:
            lists[-1].append(item)
            if mark and mark.isdigit():
                # Markdown's habit of numbering every item 1 counts on.
                typed = int(mark)
                typed_before, number = typed, number + 1 if typed == typed_before == 1 else typed
                _set_number(item, number)
            elif mark:
                item.set("style", f"list-style-type:'{mark} '")
                if len(mark) > 3:
                    lists[-1].set("class", "wide-labels")
    lists[-1].tail = items.tail
    return lists


def _list_for(mark: str | None, item: Element) -> tuple[str, str]:
    """The tag and class of the list that an item belongs in."""
    if mark is not None:
        return ("ol", "") if mark else ("ul", "signs")
    return "ul", "ticks" if (_opening(item).text or "").startswith((BOX, TICKED_BOX)) else ""


def _opening(item: Element) -> Element:
    return item if item.text or not len(item) else item[0]


def _take_mark(item: Element) -> str | None:
    holder = _opening(item)
    if not (holder.text or "").startswith(MARK):
        return None
    _, mark, holder.text = (holder.text or "").split(MARK, 2)
    return mark


def _set_number(item: Element, number: int) -> None:
    """Each item holds its own number, so that it keeps it when its list is cut in two."""
    # WeasyPrint adds the item's own increment after setting the counter.
    style = f"counter-set:list-item {number};counter-increment:list-item 0"
    item.attrib |= {"value": str(number), "style": style + ";margin-left:.6em" * (number > 99)}
