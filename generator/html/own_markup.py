"""Checks the HTML that a user's template made: it may hold only what belongs on paper."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element

from generator.decoding import position_in
from generator.html.layers import text_of
from generator.layout.flows import loose_text, read_sections
from generator.layout.outlines import PATH, is_path
from generator.model.deck import MOST_CARDS
from generator.problems import KitbagError, Position, Problem

_TAGS = re.compile(
    "abbr|address|article|aside|b|big|blockquote|body|br|caption|center|cite|code|col|colgroup|d[dlt]"
    "|del|dfn|div|em|figcaption|figure|footer|h[1-6]|header|hr|i|img|ins|kbd|li|main|mark|ol|p|pre"
    "|q|s|section|small|span|strong|style|su[bp]|table|tbody|t[dhr]|tfoot|thead|time|u|ul|var|wbr"
    r"|\{[^}]*svg\}(?:svg|g|defs|use|symbol|title|desc|path|rect|circle|ellipse|line|polyline"
    "|polygon|text|tspan|image|clipPath|mask|pattern|marker|linearGradient|radialGradient|stop)"
)
_ADDRESSES = ("src", "href", "srcset", "background")
_OUTSIDE_STYLE = re.compile(r"""url\(\s*+["']?+(?!data:|#)[^)]{0,60}|@import|@font-face""", re.I)
_NUMBER = r"\d{1,4}(?:\.\d+)?"
_SIDE = r"[1-9]\d{1,2}(?:\.\d+)?"
_POINTS = r"[1-9]\d?(?:\.\d+)?"
_SETTINGS = {
    "data-size": f"portrait|landscape|half-sheet|{_SIDE}x{_SIDE}",
    "data-type": f"{_POINTS} {_POINTS} {_POINTS}",
    "data-faces": r"\d{1,3}",
    "data-copies": r"\d{1,4}",
    "data-spare": r"\d{1,6}",
    "data-give": _NUMBER,
    "data-shrink": _POINTS,
    "data-step": _NUMBER,
    "data-grow": f"|{_NUMBER}",
    "data-spread": f"|{_NUMBER}",
    "data-widths": rf"{_SIDE}(?: {_SIDE}){{0,11}}",
    "data-heights": f"{_NUMBER} [1-9]{_NUMBER}",
    "data-shapes": f"{_NUMBER} {_NUMBER}",
    "data-kind": "text|lines|check|radio",
}
_NO_FILES = "Templates cannot load files or web addresses. Name pictures and fonts in the YAML."
_SEE = "See docs/look-up/templates.md."


def markup_problems(html: str, files: Sequence[Path], sources: int) -> list[Problem]:
    """`files` are the user's templates that made it, and `sources` how many a flow can name."""
    import tinyhtml5

    body = tinyhtml5.parse(f"<body>{html}", namespace_html_elements=False).find("body")
    faults = list(dict.fromkeys(x for each in body.iter() for x in _faults(each, sources)))
    if sum(int(each.get("data-copies", 0)) for each in body.iter() if not faults) > 2 * MOST_CARDS:
        faults.append(("data-copies", "it asks for too many copies", _SEE))
    problems = [
        Problem(f"in this template: {message}", _place_of(typed, files), hint)
        for typed, message, hint in faults[:20]
    ]
    try:
        if not problems and not any(section.flows for section in read_sections(body, "letter")):
            hint = "Put its contents in {% call page.page(TITLE) %} … {% endcall %}."
            problems.append(Problem("this template prints no page", Position(files[0]), hint))
    except KitbagError as error:
        loose = next(filter(None, map(loose_text, body.iterfind("section[@data-part]"))), "")
        problems += (
            replace(each, position=_place_of(loose[:15], files)) for each in error.problems
        )
    return problems


def _faults(element: Element, sources: int) -> Iterator[tuple[str, str, str]]:
    """What to look for in the template, what is wrong with it, and a hint."""
    if not isinstance(element.tag, str):
        return
    tag = element.tag.rpartition("}")[2]
    if not _TAGS.fullmatch(element.tag):
        yield f"<{tag}", f"<{tag}> cannot be used on paper", f"Use <div> or <span>. {_SEE}"
    if tag == "style" and "<" in (element.text or ""):
        yield "<style", "a <style> cannot hold a <", "Write %3C within an address."
    if tag == "style" and (found := _OUTSIDE_STYLE.search(element.text or "")):
        yield found[0], f"'{found[0]}' reaches outside the paper", _NO_FILES
    if tag == "article" and "data-size" in element.attrib and element.find("main") is None:
        yield "<article", "an <article> needs a <main> in it", _SEE
    if "data-card" in element.attrib and element.find("article[@data-side='front']") is None:
        yield "data-card", 'a card needs a flow with side="front"', _SEE
    for key, value in element.items():
        name = key.rpartition("}")[2]
        if name.startswith("on"):
            yield f"{name}=", f"`{name}` is a script, which cannot be used on paper", _SEE
        elif name in _ADDRESSES and (name == "srcset" or not value.startswith(("data:", "#"))):
            yield value or name, f"'{value[:60]}' is outside the paper", _NO_FILES
        elif name == "style" and (found := _OUTSIDE_STYLE.search(value)):
            yield found[0], f"'{found[0]}' reaches outside the paper", _NO_FILES
        elif not _is_sound(name, value, sources):
            yield value or name, f"`{name}` cannot be '{value[:40]}'", _SEE


def _is_sound(name: str, value: str, sources: int) -> bool:
    if name == "data-source":
        return not value or (bool(re.fullmatch("[0-9]{1,9}", value)) and int(value) < sources)
    if name == PATH:
        return is_path(value)
    return name not in _SETTINGS or bool(re.fullmatch(_SETTINGS[name], value, re.ASCII))


def _place_of(typed: str, files: Sequence[Path]) -> Position:
    for file in files if typed else ():
        text = text_of(file).lower()
        if (index := text.find(typed.lower())) >= 0:
            return position_in(text, index, file)
    return Position(files[-1])
