"""Icons in the saved HTML file, where each drawing is written once, in the stylesheet."""

from base64 import b64encode
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from generator.icons.icon import ADDRESS, CREDIT, Icon

_EMPTY = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E"


def icon_rules(page: Element, icons: Sequence[Icon]) -> str:
    """Empties the page's icons, and gives the CSS that paints them."""
    for image in page.iter("img"):
        if (address := image.get("src", "")).startswith(ADDRESS):
            image.attrib |= {"src": _EMPTY, "data-icon": address.removeprefix(ADDRESS)}
    credit = f"/* {CREDIT} */\n" if any(icon.needs_credit for icon in icons) else ""
    return credit + "".join(map(_rule, icons))


def _rule(icon: Icon) -> str:
    picture = f"url(data:{icon.media_type};base64,{b64encode(icon.data).decode()})"
    # A mask is the one way in which a browser gives a picture the text's colour.
    paint = "background:currentColor;mask" if icon.one_colour else "background"
    return f'[data-icon="{icon.key}"]{{{paint}:{picture} center/contain no-repeat}}\n'
