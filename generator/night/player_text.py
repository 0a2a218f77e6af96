"""A character's or a form's values are what a player typed: text, which never hides a secret."""

import re
from dataclasses import replace

from generator.load.convert.attachments import Context
from generator.load.convert.entries import read_entry
from generator.load.nodes import Items, Node, Pairs, PlayerText
from generator.model.campaign import Character, FilledPaper
from generator.pasted import OWN_MARKS

# Word keeps its bullets, arrows and faces as private characters of Symbol and Wingdings.
_FROM_WORD = str.maketrans(
    dict.fromkeys("\uf0b7\uf0a7\uf0a8\uf0d8\uf076\uf0fc", "•")
    | dict.fromkeys("\uf0e0\uf0e8", "→")
    | dict.fromkeys("\uf0df\uf0e7", "←")
    | {"\uf04a": ":)", "\uf04b": ":|", "\uf04c": ":("}
)


def read_character(node: Node, context: Context, word: str = "") -> Character | None:
    """Every character is read here, wherever it was written."""
    return read_entry(_as_player_text(node), Character, context, word)


def read_filled_paper(node: Node, context: Context, word: str = "") -> FilledPaper | None:
    return read_entry(_as_player_text(node), FilledPaper, context, word)


def _as_player_text(node: Node) -> Node:
    if isinstance(node, Items):
        return replace(node, items=[_as_player_text(item) for item in node.items])
    if isinstance(node, Pairs):
        return replace(node, pairs=[(key, _as_player_text(value)) for key, value in node.pairs])
    if not isinstance(node, PlayerText):
        node = PlayerText(*node.place, node.text, node.quoted)
    return replace(node, text=re.sub(OWN_MARKS, "", node.text).translate(_FROM_WORD))
