"""Reports characters that no bundled font can print."""

import re
import unicodedata
from collections import Counter
from dataclasses import replace
from pathlib import Path

from generator.icons.symbols import SYMBOL
from generator.load.convert.fonts import in_system_fonts, printable_with
from generator.load.nodes import PlayerText, Scalar
from generator.load.parse.text import position_of
from generator.load.report import Report
from generator.model.theme import Font
from generator.pasted import printed_characters
from generator.wording import listing

MOST_IN_A_FILE = 20
UNUSUAL = re.compile("[^\t\n -~\xa0-\u017f\u0400-\u045f–—‘’‚“”„†‡•…‹›€™−←↑→↓≠≤≥]")
"""The bundled fonts are known to have all the rest, so most builds never open one."""


class GlyphCheck:
    """Collects text with unusual characters until its game's fonts are known."""

    def __init__(self) -> None:
        self._unusual: list[Scalar] = []

    def note(self, node: Scalar) -> None:
        if "&" not in node.text and (node.text.isascii() or not UNUSUAL.search(node.text)):
            return
        if not isinstance(node, PlayerText):
            # Symbols print as icons.
            node = replace(node, text=re.sub(SYMBOL, "", printed_characters(node.text)))
        if UNUSUAL.search(node.text):
            self._unusual.append(node)

    def finish(self, body: Font, report: Report) -> None:
        """Checks the text noted since the last call, which a theme with `body` will print."""
        nodes, self._unusual = self._unusual, []
        _report_missing(nodes, body, report)


def _report_missing(nodes: list[Scalar], body: Font, report: Report) -> None:
    if not nodes:
        return
    printable = printable_with(body)
    used = set().union(*(node.text for node in nodes))
    missing = {c for c in used if UNUSUAL.match(c) and ord(c) not in printable and _is_seen(c)}
    if not missing:
        return
    supplied = in_system_fonts(set(map(ord, missing)))
    borrowed = {c for c in missing if supplied is None or ord(c) in supplied}
    _report(nodes, missing - borrowed, False, report)
    _report(nodes, borrowed, True, report)


def _is_seen(character: str) -> bool:
    kind = unicodedata.category(character)
    return kind not in ("Cf", "Zs") and "VARIATION SELECTOR" not in unicodedata.name(character, "")


def _report(nodes: list[Scalar], characters: set[str], borrowed: bool, report: Report) -> None:
    reported: Counter[Path] = Counter()
    for node in nodes if characters else ():
        found = [each for each in dict.fromkeys(node.text) if each in characters]
        if not found or reported[node.file] == MOST_IN_A_FILE:
            continue
        reported[node.file] += 1
        names = [f"{each} (U+{ord(each):04X})" for each in found[:5]]
        named = listing([*names, "more"] if found[5:] else names, "or")
        hint = "Use another character, or set `theme: fonts: body:` to a font file that has it."
        if reported[node.file] == MOST_IN_A_FILE:
            hint += " Later ones in this file are not listed."
        field = node.field if isinstance(node, PlayerText) else ""
        where = node.position if field else position_of(found[0], node.position)
        named += f" in {field}" if field else ""
        if borrowed:
            message = f"no bundled font has {named}, so printing it depends on this machine's fonts"
            report.warn(where, message, hint)
        elif isinstance(node, PlayerText):
            report.warn(where, f"no font here has {named}, so it prints as a box", hint)
        else:
            report.error(where, f"no font here has {named}, so it cannot be printed", hint)
