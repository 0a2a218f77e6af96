"""A paper's one stylesheet, and the fonts that it needs."""

import re
from collections.abc import Callable, Sequence

from generator.documents import NEXT_STYLESHEET
from generator.model.theme import Colours, Font, Theme
from generator.names import fold, slug
from generator.options import LARGE_PAPERS, SMALL_PAPERS, PrintOptions
from generator.resources import FALLBACK_FAMILIES, FONT_FAMILIES, TEMPLATES, FontFile, font_files

STYLESHEETS = (
    "base",
    "page",
    "prose",
    "icons",
    "forms",
    "pictures",
    "pins",
    "blocks",
    "tables",
    "random-tables",
    "entries",
    "dice",
    "tracks",
    "timers",
    "playbook",
    "marks",
    "missions",
    "route",
    "cards",
    "card-slots",
    "night",
    "compact",
    "right-to-left",
    "theme",
    "custom",
)
_NO_COLOUR = Colours(main="#444444", accent="#222222", tint="#ffffff")
_DRAWING = re.compile(r'"data:image/svg\+xml,[^"]*"')
_COLOUR = re.compile(r"var\(--(main|accent|tint)\)")


def colours_of(theme: Theme, options: PrintOptions) -> Colours:
    return _NO_COLOUR if options.ink_saver else theme.colours


def stylesheet(
    theme: Theme, options: PrintOptions, read: Callable[[str], str], props: Sequence[str] = ()
) -> tuple[str, tuple[FontFile, ...]]:
    """`props` are the styles of the props that a paper holds."""
    fallback = [file for family in FALLBACK_FAMILIES for file in font_files(family)]
    roles = {role: _files(getattr(theme.fonts, role)) for role in ("heading", "body", "typed")}
    colours = colours_of(theme, options)
    variables = [f"--{name}: {getattr(colours, name)};" for name in ("main", "accent", "tint")]
    for role, files in roles.items():
        families = dict.fromkeys(file.family for file in (*files, *roles["body"], *fallback))
        variables.append(f"""--{role}-font: {", ".join(f'"{each}"' for each in families)};""")
    # Asking for bold of a font that has none would smear it.
    has_bold = any(file.bold or file.variable for file in roles["heading"])
    variables.append(f"--heading-weight: {700 if has_bold else 400};")

    editions = ["ink-saver"] * options.ink_saver + ["large-print"] * options.large_print
    names = [*STYLESHEETS, *editions, "plain"]
    if options.paper in (*SMALL_PAPERS, *LARGE_PAPERS):
        size = "small" if options.paper in SMALL_PAPERS else "large"
        names.insert(names.index("theme"), f"{size}-paper")
    for name in ("base", *props) if props else ():
        names.insert(names.index("theme"), f"props/{name}")
    sheets = [read(f"css/{name}.css") for name in names]
    if "typed" in props and not _sets_typed_font(theme, sheets):
        sheets.insert(0, '.prop-typed { --typed-font: "IBM Plex Mono", var(--body-font); }')
    css = NEXT_STYLESHEET.join([f":root {{ {' '.join(variables)} }}", *sheets])
    css = _DRAWING.sub(lambda drawing: _coloured(drawing[0], colours), css)
    own = (file for files in roles.values() for file in files)
    return css, tuple(dict.fromkeys([*own, *fallback, *fonts_named_in(css)]))


def _coloured(drawing: str, colours: Colours) -> str:
    """A picture cannot see the page's variables, so their values are written into it."""
    return _COLOUR.sub(lambda name: getattr(colours, name[1]).replace("#", "%23"), drawing)


def _sets_typed_font(theme: Theme, sheets: Sequence[str]) -> bool:
    """A bundled theme's suits a briefing, but a typed prop should look typed."""
    in_css = any(re.search(r"--typed-font\s*:", sheet) for sheet in sheets)
    source = theme.fonts.typed.source
    is_stock = source is not None and source.file.is_relative_to(TEMPLATES)
    return in_css or ("typed" in theme.fonts.model_fields_set and not is_stock)


def fonts_named_in(css: str) -> list[FontFile]:
    """Each font takes time to load, so a paper gets only the bundled families that it names."""
    # A pattern that starts with plain letters is searched far faster than one that starts with \b.
    named = (each for each in FONT_FAMILIES if re.search(rf"{each}(?<!\w{each})(?! ?\w)", css))
    return [file for family in named for file in font_files(family)]


def _files(font: Font) -> tuple[FontFile, ...]:
    if font.path:
        return (FontFile(f"own-{slug(font.path.name)}", font.path),)
    return font_files(next(family for family in FONT_FAMILIES if fold(family) == fold(font.name)))
