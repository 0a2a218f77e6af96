"""Has Pango break a line of text once. A table's cell alone asks three times in each layout."""

from typing import Any

from weasyprint.layout import inline, preferred
from weasyprint.text.line_break import Layout, _font_style_cache_key, split_first_line, strut

MOST_KEPT = 20_000
"""Lines, of about 1 kB each."""
_ALSO_DECIDE = (
    "direction",
    "font_kerning",
    "hyphenate_character",
    "hyphenate_limit_chars",
    "hyphenate_limit_zone",
    "hyphens",
    "letter_spacing",
    "overflow_wrap",
    "tab_size",
    "text_decoration_line",
    "white_space",
    "word_break",
    "word_spacing",
)


def _first_line(
    text: str,
    style: Any,
    context: Any,
    max_width: float | None,
    spacing: float,
    is_line_start: bool = True,
    minimum: bool = False,
) -> tuple[Any, ...]:
    if (lettering := getattr(style, "lettering", None)) is None:
        lettering = _font_style_cache_key(style, True) + str([style[x] for x in _ALSO_DECIDE])
        style.lettering = lettering
    known = vars(style.font_config).setdefault("first_lines", {})
    line = known.get((text, lettering, spacing))
    # Text that took one line takes the same one in any room that is clearly wider than itself.
    if line is None or (max_width is not None and max_width < line[3] + 1):
        key = (text, lettering, spacing, max_width, is_line_start, minimum)
        if (line := known.get(key)) is None:
            if len(known) > MOST_KEPT:
                known.clear()
            line = _split(text, style, context, max_width, spacing, is_line_start, minimum)
            is_whole = line[0].text == text and line[2] is None
            known[key] = line
            if is_whole and (max_width is None or line[3] <= max_width):
                known[key[:3]] = line
    # Drawing changes a layout.
    layout = Layout.__new__(Layout)
    vars(layout).update(vars(line[0]), max_width=max_width)
    return layout, *line[1:]


def _split(text: str, *how: Any) -> tuple[Any, ...]:
    """Where all but a final space would fit, WeasyPrint keeps only the first word on the line."""
    line: tuple[Any, ...] = split_first_line(text, *how)
    is_one_word = line[2] is not None and " " not in line[0].text.strip(" ")
    if is_one_word and text.endswith(" ") and " " in text.strip(" "):
        layout, length, resume, *size = split_first_line(text.rstrip(" "), *how)
        if resume is None:
            return layout, length, len(text.encode()), *size
    return line


def _strut(style: Any) -> tuple[float, float]:
    """A line's height and baseline. WeasyPrint keeps them under a key that is slow to make."""
    if "strut" not in vars(style):
        style.strut = strut(style)
    return style.strut  # type: ignore[no-any-return]


inline.strut = _strut
inline.split_first_line = preferred.split_first_line = _first_line
