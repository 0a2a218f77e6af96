"""Pictures and icons in the saved HTML file, where each is written once."""

import re
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from xml.etree.ElementTree import Element

from generator.documents import DraftPicture, picture_key
from generator.icons.icon import ADDRESS, CREDIT, SVG, Icon

LONGEST_VARIABLE = 2_000_000
"""Chromium ignores a CSS variable of more than two megabytes."""

_EMPTY = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E"
_ANY = rf"data:image/[a-z+]+;base64,[A-Za-z0-9+/=]+|{ADDRESS}\w+"
_ADDRESS = re.compile(rf"""url\(\s*["']?(?P<in_css>{_ANY})["']?\s*\)|(?P<bare>{_ANY})""")


def icon_rules(page: Element, icons: Sequence[Icon]) -> str:
    """Empties the page's icons, and gives the CSS that paints them."""
    for image in page.iter("img"):
        if (address := image.get("src", "")).startswith(ADDRESS):
            image.attrib |= {"src": _EMPTY, "data-icon": address.removeprefix(ADDRESS)}
    credit = f"/* {CREDIT} */\n" if any(icon.needs_credit for icon in icons) else ""
    return credit + "".join(map(_rule, icons))


def _rule(icon: Icon) -> str:
    picture = _data_url(icon.data) if icon.media_type == SVG else ADDRESS + icon.key
    # A mask is the one way in which a browser gives a picture the text's colour.
    paint = "background:currentColor;mask" if icon.one_colour else "background"
    return f'[data-icon="{icon.key}"]{{{paint}:url({picture}) center/contain no-repeat}}\n'


def put_pictures_in(
    page: Element, style: Element, pictures: Sequence[DraftPicture], files: Mapping[str, bytes]
) -> None:
    """Has the page show `files`, which are by the addresses that stand in for them.

    One that is shown many times is written in `style`, which must be in the page.
    """
    keys = {each.url: picture_key(each.data) for each in pictures if each.url in files}
    uses = Counter(files[url] for url, _ in _addresses(page) if url in files)
    shared: dict[str, None] = {}
    images = [image for image in page.iter("img") if image.get("src") in keys]
    for image in images:
        image.set("data-picture", keys[url := image.attrib["src"]])
        if uses[files[url]] > 1:
            shared[url] = None
    rules = (f'[data-picture="{keys[url]}"]{{content:url({url})}}\n' for url in shared)
    style.text = "".join(rules) + (style.text or "")

    address_of = cache(_data_url)
    in_css = Counter(files[url] for url, is_css in _addresses(page) if is_css and url in files)
    variables = {
        data: f"--picture-{picture_key(data)}"
        for data, count in in_css.items()
        if count > 1 and len(address_of(data)) < LONGEST_VARIABLE
    }

    def real(found: re.Match[str]) -> str:
        url = found["in_css"] or found["bare"]
        if url not in files:
            return found[0]
        if found["in_css"] and files[url] in variables:
            return f"var({variables[files[url]]})"
        return found[0].replace(url, address_of(files[url]))

    for element in page.iter():
        for name, value in element.items():
            if "data:" in value and not (name == "src" and value in shared):
                element.set(name, _ADDRESS.sub(real, value))
        if element.text and element.tag == "style":
            element.text = _ADDRESS.sub(real, element.text)
    rules = (f":root{{{name}:url({address_of(data)})}}\n" for data, name in variables.items())
    style.text = "".join(rules) + style.text


def _addresses(page: Element) -> Iterator[tuple[str, bool]]:
    """Each with whether it stands in a CSS url()."""
    for element in page.iter():
        texts = [value for value in element.attrib.values() if "data:" in value]
        for text in [*texts, element.text or ""] if element.tag == "style" else texts:
            for found in _ADDRESS.finditer(text):
                yield found["in_css"] or found["bare"], bool(found["in_css"])


def _data_url(data: bytes) -> str:
    kind = {b"\x89P": "image/png", b"\xff\xd8": "image/jpeg"}.get(data[:2], SVG)
    return f"data:{kind};base64,{b64encode(data).decode()}"
