"""Keeps each flow's faces between builds, so that only changed flows are measured again."""

import json
import zlib
from collections.abc import Callable, Iterable
from typing import Any
from xml.etree.ElementTree import Comment, Element

from generator.digests import digest


class LayoutCache:
    """`stored` must come from the same stylesheet, fonts, options and software."""

    def __init__(self, stored: bytes) -> None:
        self._before: dict[str, Any] = json.loads(zlib.decompress(stored)) if stored else {}
        self._now: dict[str, Any] = {}

    def faces(
        self, inputs: list[Element], slack: float, fit: Callable[[], list[Element]]
    ) -> list[Element]:
        key = f"{digest_of(inputs)} {slack}"
        known = self._now.get(key) or self._before.get(key)
        self._now[key] = known or [_packed(face) for face in fit()]
        return [_unpacked(face) for face in self._now[key]]

    def stored(self) -> bytes:
        """Empty if the paper has one flow, since any edit would change that flow."""
        return zlib.compress(json.dumps(self._now).encode(), 1) if len(self._now) > 1 else b""


def digest_of(elements: Iterable[Element]) -> str:
    return digest(json.dumps([*map(_packed, elements)]).encode())


def _packed(element: Element) -> list[Any]:
    tag = element.tag if isinstance(element.tag, str) else None
    return [tag, element.attrib, element.text, element.tail, *map(_packed, element)]


def _unpacked(packed: list[Any]) -> Element:
    tag, attributes, text, tail, *children = packed
    element: Any = Comment() if tag is None else Element(tag, attributes)
    element.text, element.tail = text, tail
    element.extend(map(_unpacked, children))
    return element  # type: ignore[no-any-return]
