"""Pieces of known heights, which need no typesetter."""

from xml.etree.ElementTree import Element

from generator.layout.geometry import TextLine
from generator.layout.pieces import Paragraph, ParagraphLines, Solid
from generator.layout.stack import Stack


def element(tag, text=None, **attributes):
    made = Element(tag, {key.replace("_", "-"): value for key, value in attributes.items()})
    made.text = text
    return made


def solid(text, size=10, **more):
    return Solid(element=element("div", f"{text} "), size=size, **more)


def lines(*texts, whole=None, **more):
    """A paragraph with lines 10 tall."""
    measured = tuple(TextLine(10 * n, 10 * n + 10, text) for n, text in enumerate(texts))
    paragraph = Paragraph(element("p", whole or " ".join(texts) + " "), measured, frame=0)
    return ParagraphLines(paragraph=paragraph, start=0, end=len(texts), **more)


def stack(*children, **more):
    return Stack(element=element("div"), children=children, **more)


def words(piece):
    built = piece.build() if piece else []
    return " ".join(" ".join(text for each in built for text in each.itertext()).split())
