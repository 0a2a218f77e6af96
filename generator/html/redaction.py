"""How `[gm: words]` prints: marked for the GM, and as a bar for players."""

import re
from html import escape

from generator.html.drawings import data_url
from generator.inline_secrets import BAR, BAR_IN_PLAIN_TEXT, replace_secrets

_OPEN, _CLOSE = "\ue0fd", "\ue0fe"
_TAG = re.compile(r"(<[^>]*>)")
_BAR_URL = data_url(
    "image/svg+xml",
    b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 2" preserveAspectRatio="none">'
    b'<path d="M0 0h9v2H0z"/></svg>',
)


def fence_secrets(markdown: str) -> str:
    """Puts marks around each secret that Markdown leaves alone, for `mark_secrets` to find."""
    return replace_secrets(markdown, lambda words: f"{_OPEN}{words.rstrip()}{_CLOSE}")


def mark_secrets(html: str, label: str) -> str:
    """Each run of text is marked by itself, since a secret may span emphasis or paragraphs."""
    if _OPEN not in html:
        return html
    parts, is_secret = [], False
    for part in re.split(f"(<[^>]*>|{_OPEN}|{_CLOSE})", html):
        is_secret |= part == _OPEN
        text = {_OPEN: f"[{escape(label)}:\xa0", _CLOSE: "]"}.get(part, part)
        is_marked = is_secret and text.strip() and not text.startswith("<")
        parts.append(f'<span class="secret">{text}</span>' if is_marked else text)
        is_secret &= part != _CLOSE
    return "".join(parts)


def draw_bars(html: str, alt: str) -> str:
    """For a whole page, so that a bar in a title or in a user's template is drawn too."""
    if BAR not in html:
        return html
    bar = f'<img class="redacted" src="{_BAR_URL}" alt="{escape(alt)}">'
    return "".join(
        part.replace(BAR, BAR_IN_PLAIN_TEXT if part.startswith("<") else bar)
        for part in _TAG.split(html)
    )
