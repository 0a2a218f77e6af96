"""Paper cannot be clicked, so a link prints as its words.

Brackets are common in game text, as in [Rage](1/day), so only a target that looks like an address
is dropped. Markdown's own link patterns would drop any.
"""

import re

from generator.names import fold, slug

_WORDS = r"\[((?:[^\[\]]|\[[^\[\]]{0,300}+\]){0,500}+)\]"
_TITLE = r"""(?: +(?:"[^"\n]{0,300}"|'[^'\n]{0,300}'))?"""
_INLINE = re.compile(
    rf"(!?){_WORDS}\( ?(<[^<>\n]{{1,2000}}+>|(?:[^\s()]|\([^\s()]{{0,300}}+\)){{1,2000}}+"
    rf"|[^()\n]{{1,200}}\.md){_TITLE} ?\)"
)
_DEFINITION = re.compile(rf"^ *+\[([^\[\]\n]{{1,200}}+)\]: ++(\S++){_TITLE} *+$\n?", re.MULTILINE)
_REFERENCE = re.compile(rf"(!?){_WORDS}(?:\[([^\[\]\n]{{0,200}}+)\])?(?![:(])")
_WIKI = re.compile(r"(?<![!\[])\[\[([^\[\]|\n]{1,300}?)(?:\\?\|([^\[\]|\n]{1,300}+))?\]\]")
_BARE = re.compile(r"<((?:https?://|mailto:)[^\s<>]{1,2000}+|[\w.+-]{1,64}+@[\w-]++\.[\w.-]++)>")
_ADDRESS = re.compile(
    r"^(?:\w+://|mailto:|tel:|www\.|\.{0,2}/\w|#[^\W\d]|#\d+-\w|#$)|\w\.[a-z]{2,5}(?:[#?/]|$)"
)


def without_links(text: str) -> str:
    """Pictures stay as they were typed."""
    if "[" in text:
        text = _INLINE.sub(_inline, _WIKI.sub(_wiki, _without_references(text)))
    return _BARE.sub(lambda link: link[1].removeprefix("mailto:"), text)


def _inline(link: re.Match[str]) -> str:
    is_picture, words, target = link[1], link[2], link[3].strip("<>")
    names_its_page = slug(words, "") == slug(target.rpartition("/")[2])
    if is_picture or not (names_its_page or _ADDRESS.search(target)):
        return link[0]
    return words if words.strip() else target


def _wiki(link: re.Match[str]) -> str:
    places = (place for place in link[1].split("#") if place and not place.startswith("^"))
    is_heading = re.search(r"\S#[^\s\d]|^#[^\s\d]", link[1])
    return link[2] or (is_heading and " › ".join(places)) or link[1]


def _without_references(text: str) -> str:
    """A definition goes only if a link uses it: `[map]: harbour.png` alone may be meant."""
    defined = {fold(d[1]) for d in _DEFINITION.finditer(text) if _ADDRESS.search(d[2].strip("<>"))}
    used = set()

    def words(link: re.Match[str]) -> str:
        name = fold(link[3] or link[2])
        if link[1] or name not in defined:
            return link[0]
        used.add(name)
        return link[2]

    if not defined:
        return text
    return _DEFINITION.sub(
        lambda d: "" if fold(d[1]) in used else d[0], _REFERENCE.sub(words, text)
    )
