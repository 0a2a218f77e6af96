"""Prepares text for the typesetter, whichever template printed it."""

import re
from xml.etree.ElementTree import Element

from generator.layout.markup import add_style
from generator.pasted import WORD_BULLET, replace_breaks

_TOO_LONG_TO_HYPHENATE = re.compile(r"(?<!\S)\S{60}")
_TOO_LONG_TO_MEASURE = re.compile(r"\S{1000}")

_NAMING_ATTRIBUTES = ("data-title", "data-name", "data-bookmark", "alt")
_BREAK = "\0"

_RIGHT_TO_LEFT = re.compile(
    "[\u05d0-\u05f2\u0620-\u064a\u066e-\u06d3\u0710-\u07ea\ufb1d-\ufdfb\ufe70-\ufefc]+"
)
_WORD = re.compile(r"(?<!\w)[^\W\d_]{2,}")
_SUM = re.compile(r"(?<![\w+−-])(?:[+−-]\d+(?:d\d+)?|\d*d\d+[+−-]\d+)")
_DIRECTED_TAGS = frozenset(
    {"p", "h1", "h2", "h3", "h4", "ul", "ol", "li", "blockquote", "table", "th", "td"}
)
_DIRECTED_CLASSES = frozenset({"hanging", "labelled"})


def prepare_text(part: Element) -> None:
    text = "".join(part.itertext())
    if "\\" in text or "<" in text or WORD_BULLET in text:
        _apply_codes(part)
    _break_huge_words(part)
    if _RIGHT_TO_LEFT.search(text):
        _set_direction(part, "ltr")


def _apply_codes(element: Element, one_line: bool = False) -> None:
    """Line breaks in titles and labels, which are not Markdown. What a player typed stays."""
    if element.tag in ("style", "code") or "data-field" in element.attrib:
        return
    one_line = one_line or element.tag in ("header", "footer")
    for name in _NAMING_ATTRIBUTES:
        if name in element.attrib:
            element.set(name, replace_breaks(element.attrib[name], " "))

    def broken(text: str | None) -> tuple[str, list[Element]]:
        text = replace_breaks((text or "").replace(WORD_BULLET, "•"), " " if one_line else _BREAK)
        first, *rest = text.split(_BREAK)
        breaks = [Element("br") for _ in rest]
        for each, line in zip(breaks, rest, strict=True):
            each.tail = line
        return first, breaks

    element.text, children = broken(element.text)
    for child in element:
        _apply_codes(child, one_line)
        child.tail, breaks = broken(child.tail)
        children += (child, *breaks)
    element[:] = children


def _break_huge_words(root: Element) -> None:
    """The typesetter tries a word's every hyphen on each line, which is slow for a huge one."""

    def loosened(text: str | None, holder: Element) -> str | None:
        if not text or holder.tag == "style" or not _TOO_LONG_TO_HYPHENATE.search(text):
            return text
        if "data-huge-word" not in holder.attrib:
            holder.set("data-huge-word", "")
            add_style(holder, "hyphens:manual")
        return _TOO_LONG_TO_MEASURE.sub("\\g<0>\u200b", text)

    for element in root.iter():
        element.text = loosened(element.text, element)
        for child in element:
            child.tail = loosened(child.tail, element)


def _set_direction(element: Element, around: str) -> None:
    """WeasyPrint ignores dir="auto". Most words decide, since Hebrew may well start with "HP"."""
    if element.tag in ("style", "footer"):
        return
    classes = element.get("class", "").split()
    is_text = element.tag == "div" and (element.text or "").strip()
    if "dir" not in element.attrib and (
        is_text or element.tag in _DIRECTED_TAGS or _DIRECTED_CLASSES.intersection(classes)
    ):
        words = _WORD.findall(" ".join(element.itertext()))
        leftwards = [bool(_RIGHT_TO_LEFT.match(word)) for word in words]
        # The first word breaks a tie.
        is_rtl = 2 * sum(leftwards) + sum(leftwards[:1]) > len(words)
        direction = ("rtl" if is_rtl else "ltr") if words else around
        if "rtl" in (direction, around):
            element.set("dir", direction)
    direction = element.get("dir", around)
    if direction == "rtl":
        element.text = _keep_sums(element.text)
    for child in element:
        _set_direction(child, direction)
        if direction == "rtl":
            child.tail = _keep_sums(child.tail)


def _keep_sums(text: str | None) -> str | None:
    """Without left-to-right marks, +1 would print as 1+, which means something else."""
    return text and _SUM.sub("\u200e\\g<0>\u200f", text)
