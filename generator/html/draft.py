"""A paper to its HTML flows."""

from dataclasses import replace
from functools import cache, partial

from markupsafe import Markup

from generator.blocks.field_names import ROW_NUMBER
from generator.documents import Audience, Draft, Paper, Part
from generator.entries import FORMAT, Entry
from generator.html import drawings, views
from generator.html.environment import Sandbox
from generator.html.fields import Form
from generator.html.icons import Icons, as_typed, icons_of, spoken_title
from generator.html.own_design import OwnDesign
from generator.html.pictures import PictureAddresses
from generator.html.redaction import draw_bars
from generator.html.styles import colours_of, stylesheet
from generator.html.views.decks import card_shape
from generator.html.views.route_lines import Strip
from generator.html.views.words import band_in_signs
from generator.html.watched_game import watched
from generator.model.handout import PROP_STYLES
from generator.model.kit import Kit
from generator.names import slug
from generator.options import PrintOptions
from generator.problems import Position


def _prop_css(style: str) -> str:
    return f"css/props/{style}.css"


class Drafter:
    """Drafts the papers of one kit."""

    def __init__(self, kit: Kit, options: PrintOptions) -> None:
        self.kit, self.options = kit, options
        # Styles and helpers follow the paper, so each other size has a drafter of its own.
        self._on_paper = cache(lambda size: Drafter(kit, replace(options, paper=size)))
        self.label = kit.game.label()
        self.templates = Sandbox(kit.template_folders)
        self.own = OwnDesign(self.templates, kit.theme_folders, kit.game.theme.name_position)
        read = cache(self.own.read_stylesheet)
        self._styles = cache(partial(stylesheet, kit.game.theme, options, read))
        # All are read now, so that a mistake in a user's is found whichever papers are built.
        self._prop_styles = [s for s in PROP_STYLES if self.templates.layers.files(_prop_css(s))]
        self._styles(())
        for name in ("base", *self._prop_styles):
            read(_prop_css(name))
        colour = colours_of(kit.game.theme, options).main
        self.icons = Icons(kit.inline_pictures, options.ink_saver)
        self.templates.filters.update(slug=slug, as_typed=as_typed, **views.FILTERS)
        if self.label.is_translated:
            self.templates.filters.update(band_label=band_in_signs)
        self.pictures = PictureAddresses(colour, options)
        self.templates.globals.update(
            views.GLOBALS,
            label=self.label,
            has_style=self._prop_styles.__contains__,
            icon=self.icons.icon,
            large_print=options.large_print,
            ink_saver=options.ink_saver,
            ROW_NUMBER=ROW_NUMBER,
            card_shape=partial(card_shape, options=options),
            picture_url=self.pictures.url,
            die_url=partial(drawings.die, ink_saver=options.ink_saver),
            clock_url=partial(drawings.clock, colour=colour),
            route_url=partial(Strip.url, colours=colours_of(kit.game.theme, options)),
            squares_url=drawings.squares,
            strokes=partial(drawings.strokes, colour=colour),
        )

    def draft(self, paper: Paper) -> Draft:
        options = paper.stationery.over(self.options)
        if options.paper != self.options.paper:
            return self._on_paper(options.paper).draft(paper)
        sources = {Position(file): index for index, file in enumerate(self.own.stylesheets)}
        self.pictures.used.clear()
        read: set[str] = set()
        body = self.own.draft(
            lambda: "".join(
                self._part(part, paper.audience, sources, read) for part in paper.parts
            ),
            (self.kit.game, paper.parts),
            sources,
        )
        own_files = (*self.own.stylesheets, *self.own.used)
        designs = tuple(sources.setdefault(Position(file), len(sources)) for file in own_files)
        pictures = self.pictures.listed(sources)
        css, fonts = self._styles(tuple(s for s in self._prop_styles if f'data-prop="{s}"' in body))
        identity = {"format": str(FORMAT), "game": paper.game, "paper": paper.name}
        return Draft(
            title=spoken_title(paper, self.kit.game),
            language=self.kit.game.language.replace("_", "-"),
            body=body,
            css=css,
            fonts=fonts,
            options=options,
            form={**identity, "kind": paper.kind, **paper.form} if paper.fillable else None,
            sources=tuple(sources),
            designs=designs,
            pictures=pictures,
            icons=self.icons.used_in(body),
            lists_read=tuple(sorted(read)),
        )

    def _part(
        self, part: Part, audience: Audience, sources: dict[Position, int], read: set[str]
    ) -> str:
        def source_of(entry: Entry | None) -> int | str:
            return sources.setdefault(entry.source, len(sources)) if entry and entry.source else ""

        for_gm = audience == "gm"
        game = watched((self.kit if for_gm else self.kit.for_players).game, read)
        context = {"game": game, **part.context}
        self.icons.own = icons_of(part, self.kit.game)
        form = Form(part.values, self.label("blank"), self.label("gm_short"))
        flows = self.templates.get_template(part.template).render(
            context,
            for_gm=for_gm,
            form=form,
            source_of=source_of,
        )
        section = Markup('<section data-part data-bookmark="{}">{}</section>')
        html = self.icons.draw(str(section.format(part.bookmark, Markup(flows))))
        return draw_bars(html, self.label("redacted"))
