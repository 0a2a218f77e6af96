"""Numbers and names as they are printed."""

import re

from markupsafe import Markup

from generator.numbers import minus

_CUT_ICON = re.compile(r" ?(?:\{[^{}]*|!\[[^)]*|(?<!\S):[\w-]+)$")


def band_label(text: str) -> str:
    label = re.sub(r"-$", "−", re.sub(r"(?<=\d) ?- ?(?=\d)", "–", minus(text)))
    # Nobody could read −1−.
    return re.sub(r"^(−\d+)−$", r"≤\1", label)


def band_in_signs(text: str) -> str:
    """Without the English that a band may be written in: `7 or more` is 7+."""
    for words, sign in (("or more", "+"), ("or less", "-"), ("to", "-")):
        text = re.sub(rf"(?<=\d) *{words} *", sign, text, flags=re.IGNORECASE)
    return band_label(text)


def percent(value: float) -> str:
    """Rounded, but never to a certainty that it is not."""
    if 0 < value < 0.5:
        return "<1%"
    return ">99%" if 99.5 <= value < 100 else f"{int(value + 0.5)}%"


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def shorten(text: str, length: int) -> str:
    """For running heads and tooltips, which repeat what is printed whole elsewhere."""
    if len(text) <= length:
        return text
    start = text[:length].rsplit(" ", 1)[0].rstrip(",;: ")[: length - 1]
    return _CUT_ICON.sub("", start) + "…"


def run_on(paragraphs: Markup, ending: Markup) -> Markup:
    """Prose with `ending` in its last paragraph, or after it if it ends some other way."""
    if not ending.strip():
        return paragraphs
    if paragraphs.endswith("</p>"):
        return paragraphs.removesuffix(Markup("</p>")) + ending.rstrip() + Markup("</p>")
    return paragraphs + Markup("<p>{}</p>").format(ending)
