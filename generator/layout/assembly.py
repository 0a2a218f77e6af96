"""Sheets to one HTML document, which is both printed and saved."""

from dataclasses import replace
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement

from generator.layout.marks import LINE_MM
from generator.layout.markup import add_class, add_style, clone
from generator.layout.sheets import Mark, PrintSheet


def assemble(sheets: list[PrintSheet], title: str, language: str) -> Element:
    """The document. Each sheet's `placed` is updated to point at the elements in it."""
    root, head, body = skeleton(language)
    SubElement(head, "title").text = title
    sizes = list(dict.fromkeys(sheet.size for sheet in sheets))
    SubElement(head, "style").text = "".join(
        f"@page size-{index}{{size:{width:g}mm {height:g}mm;margin:0}}"
        for index, (width, height) in enumerate(sizes)
    )
    seen: set[Element] = set()
    for sheet in sheets:
        width, height = sheet.size
        style = f"page:size-{sizes.index(sheet.size)};width:{width:g}mm;height:{height:g}mm"
        element = SubElement(body, "div", {"class": "sheet", "style": style})
        if sheet.bookmark:
            element.set("data-bookmark", sheet.bookmark)
        if sheet.cuts or sheet.folds:
            add_style(element, f'background-image:url("{_marks(sheet)}")')
        for index, placed in enumerate(sheet.placed):
            # One face can be placed many times, and each placing is checked by itself.
            face = clone(placed.face)
            if placed.face in seen:
                add_class(face, "copy")
            seen.add(placed.face)
            add_style(face, f"left:{placed.x:.3f}mm;top:{placed.y:.3f}mm")
            if placed.upside_down:
                add_style(face, "transform:rotate(180deg)")
            element.append(face)
            sheet.placed[index] = replace(placed, face=face)
    return root


def skeleton(language: str) -> tuple[Element, Element, Element]:
    root = Element("html", lang=language)
    head = SubElement(root, "head")
    SubElement(head, "meta", charset="utf-8")
    return root, head, SubElement(root, "body")


def _marks(sheet: PrintSheet) -> str:
    """Cuts are solid lines, and folds dashed."""
    width, height = sheet.size
    paths = _path(sheet.cuts, "stroke='#333'")
    paths += _path(sheet.folds, "stroke='#777' stroke-dasharray='1.5 1.5'")
    svg = (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width:g} {height:g}'>{paths}</svg>"
    )
    return "data:image/svg+xml," + quote(svg)


def _path(marks: list[Mark], stroke: str) -> str:
    lines = "".join(f"M{x1:.3f} {y1:.3f}L{x2:.3f} {y2:.3f}" for x1, y1, x2, y2 in marks)
    return f"<path d='{lines}' fill='none' stroke-width='{LINE_MM}' {stroke}/>" if marks else ""
