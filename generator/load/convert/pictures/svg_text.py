"""Sets as plain SVG text what only its own program lays out: flowed text, and labels in HTML."""

from collections.abc import Callable, Iterator, Mapping
from xml.etree.ElementTree import Element, SubElement

from generator.load.convert.pictures.svg_size import pixels

LINE_HEIGHT = 1.2
_BREAKS = ("div", "p", "br", "li", "tr", "h1", "h2", "h3", "h4", "flowPara", "flowDiv", "flowLine")
_NOT_WORDS = ("style", "title", "desc", "metadata", "template", "flowRegion")
_LETTERING = ("font-family", "font-size", "font-weight", "font-style")

IsHidden = Callable[[Element], bool]
Line = tuple[str, dict[str, str]]
"""Its words, and the style of the first."""


def font_size(style: Mapping[str, str], unknown: float = 16) -> float:
    size = pixels(style.get("font-size", "16"))
    return unknown if size is None else size


def width_of(text: str) -> float:
    """In ems, for an average face."""
    return sum(
        0.28 if letter in " ijlt.,'!" else 0.7 if letter.isupper() else 0.54 if letter < "⺀" else 1
        for letter in text
    )


def flowed_text(
    flow: Element, region: Element, style: Mapping[str, str], hide: IsHidden
) -> Element:
    """Inkscape's <flowRoot>, in its rectangle."""
    x, y, width = (pixels(region.get(name, "")) or 0 for name in ("x", "y", "width"))
    lines = _lines(flow, dict(style), hide)
    anchor = lines[0][1].get("text-anchor", "start") if lines else "start"
    across = {"middle": 0.5, "end": 1}.get(anchor, 0)
    return _block(lines, x + across * width, y, width, across, 0, "fill")


def is_diagram_label(label: Element) -> bool:
    return label.find("div[@padding-top][@margin-left]") is not None


def html_label(label: Element, style: Mapping[str, str], hide: IsHidden) -> Element:
    """A <foreignObject>. draw.io fills the page with each, and places the words by margins."""
    lines = _lines(label, {"color": "black", **style}, hide)
    if not is_diagram_label(label):
        box = (pixels(label.get(name, "")) or 0 for name in ("x", "y", "width", "height"))
        x, y, width, height = box
        return _block(lines, x + width / 2, y + height / 2, 1.15 * width, 0.5, 0.5, "color")
    place = label.findall("div[@padding-top][@margin-left]")[0].attrib
    x, y, width = (pixels(place.get(n, "")) or 0 for n in ("margin-left", "padding-top", "width"))
    across, down = (
        0.5 if "center" in place.get(name, "") else float("end" in place.get(name, ""))
        for name in ("justify-content", "align-items")
    )
    return _block(lines, x + across * width, y, width if width > 1 else 0, across, down, "color")


def _lines(holder: Element, style: dict[str, str], is_hidden: IsHidden) -> list[Line]:
    def runs(element: Element, style: dict[str, str]) -> Iterator[Line | None]:
        if element.tag in _NOT_WORDS or is_hidden(element) or "hidden" in element.attrib:
            return
        style = style | element.attrib
        if element.tag in ("b", "strong"):
            style["font-weight"] = "bold"
        elif element.tag in ("i", "em"):
            style["font-style"] = "italic"
        if element.tag in _BREAKS:
            yield None
        yield element.text or "", style
        for child in element:
            yield from runs(child, style)
            yield child.tail or "", style
        if element.tag in _BREAKS:
            yield None

    lines: list[list[Line]] = [[]]
    for run in runs(holder, style):
        if run is None:
            lines.append([])
        elif lines[-1] or run[0].strip():
            lines[-1].append(run)
    return [("".join(words for words, _ in line), line[0][1]) for line in lines if line]


def _wrapped(text: str, ems: float) -> list[str]:
    lines: list[list[str]] = []
    used = 0.0
    for word in text.split():
        used += width_of(f" {word}")
        if not lines or 0 < ems < used:
            lines.append([])
            used = width_of(word)
        lines[-1].append(word)
    return [" ".join(line) for line in lines]


def _block(
    lines: list[Line], x: float, y: float, width: float, across: float, down: float, ink: str
) -> Element:
    """`across` and `down` say where in the block the point lies, from 0 to 1."""
    rows = [
        (words, style, size)
        for text, style in lines
        if (size := font_size(style)) > 0
        for words in _wrapped(text, width / size)
    ]
    group = Element("g", {"text-anchor": ("start", "middle", "end")[round(2 * across)]})
    y -= down * LINE_HEIGHT * sum(size for _, _, size in rows)
    for words, style, size in rows:
        lettering = {name: style[name] for name in _LETTERING if name in style}
        lettering |= {"font-size": f"{size:g}", "fill": style.get(ink, "black"), "stroke": "none"}
        SubElement(group, "text", lettering, x=f"{x:g}", y=f"{y + 0.95 * size:g}").text = words
        y += LINE_HEIGHT * size
    return group
