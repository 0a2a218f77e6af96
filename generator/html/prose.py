"""Markdown as people write it. Whatever is not plain Markdown prints as it was typed."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from html import escape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown import Markdown

BLANK = "\ue000"
"""Stands in the HTML for a row of underscores, once for each of them."""
DEEPEST_LIST = 6

_AMPERSAND = "\ue001"
_MAYBE_MARKDOWN = re.compile(r"[*_`\\\n|]|^\s*(?:[-+#>]|\d+[.)])")
_ITEM = re.compile(r"( *)([-*+•]|\d{1,3}[.)]) +(.*)")
_TABLE_RULE = re.compile(r" *\|? *:?-+:? *(\| *:?-+:? *)*\|? *")
_BARS = re.compile(r"(?<!\\)\|")
_QUOTES = re.compile(r"^ *(?:> ?)+")
_AS_TYPED = (
    "html",
    "entity",
    "reference",
    "link",
    "image_link",
    "image_reference",
    "short_reference",
    "short_image_ref",
    "autolink",
    "automail",
)


@lru_cache(maxsize=4096)
def to_html(text: str) -> str:
    text = re.sub("[\ue000\ue001\x02\x03]", "", text).strip()
    if not _MAYBE_MARKDOWN.search(text):
        return f"<p>{escape(text, quote=False)}</p>" if text else ""
    text = re.sub(r"_{3,}", lambda row: BLANK * len(row[0]), text).replace("&", _AMPERSAND)
    lines = _even_tables(list(_loosen(text.expandtabs(4).split("\n"))))
    html = _converter().reset().convert("\n".join(lines)).replace(_AMPERSAND, "&amp;")
    # Headings in prose would break the order of the page's own.
    html = re.sub(r"<h[1-6]>(.*?)</h[1-6]>", r'<p class="subhead">\1</p>', html, flags=re.S)
    return _number_items(html)


@cache
def _converter() -> "Markdown":
    from markdown import Markdown
    from markdown.extensions.sane_lists import SaneListExtension
    from markdown.extensions.tables import TableExtension

    converter = Markdown(extensions=[TableExtension(), SaneListExtension()], output_format="html")
    converter.preprocessors.deregister("html_block")
    for name in ("code", "reference"):
        converter.parser.blockprocessors.deregister(name)
    for name in _AS_TYPED:
        converter.inlinePatterns.deregister(name)
    return converter


def _loosen(lines: list[str]) -> Iterator[str]:
    """Supply the blank lines and four-space indents that Markdown wants and people leave out."""
    indents: list[int] = []
    after_blank = False
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        if item := _ITEM.fullmatch(line):
            indent, marker, text = len(item[1]), item[2], item[3]
            if not indents:
                yield ""
            while len(indents) > 1 and indent < indents[-1]:
                indents.pop()
            if not indents or (indent > indents[-1] and len(indents) < DEEPEST_LIST):
                indents.append(indent)
            marker = marker[:-1] + "." if marker[0].isdigit() else "-"
            yield f"{'    ' * (len(indents) - 1)}{marker} {_no_block_marks(text)}"
        elif not line.strip():
            yield ""
        elif indents and line.startswith(" "):
            yield "    " * len(indents) * after_blank + _no_block_marks(line.lstrip())
        else:
            starts_table = "|" in following and _TABLE_RULE.fullmatch(following)
            if indents or starts_table or set(line.strip()) == {BLANK}:
                yield ""
            indents.clear()
            # "#1" is a number, and only "# 1" a heading.
            yield re.sub(r"^#(?!#* )", r"\\#", _QUOTES.sub("> ", line.lstrip()))
        after_blank = not line.strip()


def _no_block_marks(text: str) -> str:
    """Text that cannot open another list or quotation within its own line."""
    return re.sub(
        r"^(\d+)\.(?= )|^([#>]|[-+*](?= ))", lambda m: f"{m[1] or ''}\\{m[2] or '.'}", text
    )


def _even_tables(lines: list[str]) -> list[str]:
    """Widen each table's heading to its longest row, whose last cells Markdown would drop."""
    for index in range(1, len(lines)):
        if "|" in lines[index] and _TABLE_RULE.fullmatch(lines[index]) and "|" in lines[index - 1]:
            end = index + 1
            while end < len(lines) and "|" in lines[end]:
                end += 1
            rows = [_BARS.split(row.strip().strip("|")) for row in lines[index - 1 : end]]
            width = max(map(len, rows))
            for offset, row in enumerate(rows):
                row += ["---" if offset == 1 else " "] * (width - len(row))
                lines[index - 1 + offset] = f"|{'|'.join(row)}|"
            lines[end - 1] += "\n"
    return lines


def _number_items(html: str) -> str:
    """Give each numbered item its number, so that it keeps it when its list is cut in two."""
    next_numbers: list[int | None] = []

    def number(tag: re.Match[str]) -> str:
        if tag[1]:
            next_numbers.pop()
        elif tag[2] != "li":
            next_numbers.append(int(tag[3] or 1) if tag[2] == "ol" else None)
        elif (value := next_numbers[-1]) is not None:
            next_numbers[-1] = value + 1
            # WeasyPrint adds the item's own increment after setting the counter.
            style = f"counter-set:list-item {value};counter-increment:list-item 0"
            return f'<li value="{value}" style="{style}">'
        return tag[0]

    return re.sub(r'<(?:(/)[ou]l|(ol|ul|li)(?: start="(\d+)")?)>', number, html)
