"""Makes the fields of a form from the model, a file's values and the designs."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from generator.blocks.picture import Picture
from generator.blocks.table import Table
from generator.entries import PictureFile, Steps
from generator.model.campaign import Character
from generator.model.deck import Card, Deck
from generator.model.handout import PROP_STYLES, Handout
from generator.names import fold
from generator.resources import SPREADSHEET_SUFFIXES
from generator.shapes import (
    ByName,
    Flag,
    Keyed,
    ListOf,
    OneOf,
    Shape,
    Text,
    Whole,
    keys_of,
    model_in,
)
from generator.web.editor.designs import Design, KeyDesign, design_of
from generator.web.editor.fields import Add, Fieldset, FormField, FormSection
from generator.web.editor.names import Names
from generator.web.editor.places import MOST_CELLS, Place

_HOLDERS = ("group", "entries", "links", "list", "pairs", "numbers", "ticks")
"""Widgets that hold other fields, and so get a card of their own."""


class FormMaker:
    def __init__(self, names: Names, shown: Collection[Steps]) -> None:
        """`shown` are the addresses of fields that were asked for, though they are empty."""
        self._names, self._shown = names, shown
        self._label = names.game.label()

    def words(self, text: str) -> str:
        return self._label(text[1:]) if text.startswith("$") else text

    def noun(self, place: Place) -> str:
        """What an entry is called, such as "mission"."""
        model = model_in(place.shape)
        words = self.words(design_of(model).noun) or (model.__name__ if model else "line")
        return words if self._label.is_translated else words.lower()

    def screen(
        self, place: Place, design: Design, sparse: bool
    ) -> tuple[list[FormSection], list[FormField]]:
        """Its cards, and the keys on offer. A `sparse` one shows only what is written."""
        planned = design.sections or [{"title": self.noun(place).capitalize(), "rows": design.rows}]
        sections: list[FormSection] = []
        more: list[FormField] = []
        placed = set()
        for each in planned:
            is_titled = isinstance(each, dict)
            rows = self._rows(place, design, each["rows"] if is_titled else [each], sparse)
            placed |= {x.place.address[-1] for row in rows for x in row}
            if is_titled and rows:
                sections.append(FormSection(rows, self.words(each["title"]), each.get("help", "")))
            elif rows and rows[0][0].is_secret and design_of(rows[0][0].place.model).sections:
                secrets = rows[0][0].place
                inner, offered = self.screen(secrets, design_of(secrets.model), sparse)
                sections, more = sections + inner, more + offered
            elif rows:
                sections.append(FormSection(rows))
        rest = self._rest(place, design, placed)
        sections += (FormSection([row]) for row in rest.rows if row[0].widget in _HOLDERS)
        if plain := [row for row in rest.rows if row[0].widget not in _HOLDERS]:
            sections.append(FormSection(plain, "More secrets" if place.is_key else "Details"))
        return sections, rest.more + more

    def form(self, place: Place, design: Design) -> Fieldset:
        if place.model is Picture and not place["file"].text:
            return Fieldset(self._rows(place, design, ["file"]))
        required = [name for name, key in place.model_keys.items() if key.info.is_required()]
        rows = self._rows(place, design, design.rows or required)
        rest = self._rest(place, design, {each.place.address[-1] for row in rows for each in row})
        for each in rows[0] if design.flat and rows else ():
            each.placeholder = each.label
        return Fieldset(rows + rest.rows, rest.more, design.look, design.flat)

    def _rows(
        self, place: Place, design: Design, rows: list[str], sparse: bool = False
    ) -> list[list[FormField]]:
        made = []
        for row in rows:
            words = (word for word in row.split() if word.strip("()") in place.model_keys)
            wanted = (
                place[word.strip("()")]
                for word in words
                if not (sparse or word.startswith("(")) or self._is_shown(place[word.strip("()")])
            )
            made.append([self.field(each, design) for each in wanted])
        return [row for row in made if row]

    def _rest(self, place: Place, design: Design, placed: Collection[object]) -> Fieldset:
        others = [place[name] for name in place.model_keys if name not in placed]
        rows = [[self.field(each, design)] for each in others if self._is_shown(each)]
        for word in place.unknown_keys:
            address, keys = (*place.address, f"?{word}"), (*place.keys, word)
            unknown = Place(Text(), place.value[word], None, place, address, keys)
            rows.append([FormField(unknown, word, widget="source")])
        return Fieldset(rows, [self._named(x, design) for x in others if not self._is_shown(x)])

    def _is_shown(self, place: Place) -> bool:
        size = len(place.address)
        return place.is_written or any(each[:size] == place.address for each in self._shown)

    def _named(self, place: Place, within: Design) -> FormField:
        assert place.key
        design = within.of(place.key.field)
        # A file's first key, such as `path`, holds its name.
        word = "name" if place.key.field == "name" else place.key.word
        label = self.words(design.label) or word.replace("_", " ").capitalize()
        help = place.key.meaning if design.help is None else design.help
        return FormField(place, label, " ".join(help.split()), design=design)

    def field(self, place: Place, within: Design) -> FormField:
        made = self._named(place, within)
        is_paged = place.address[-1] in within.screens
        return self._filled(made, made.design.widget or ("links" if is_paged else ""))

    def _filled(self, made: FormField, widget: str = "") -> FormField:
        place, design = made.place, made.design
        made.options = self._names.of(design.pick, place)
        made.noun = self.words(design.noun).lower() or self.noun(place)
        made.widget = self._widget(made, widget)
        if made.widget == "group":
            made.form = self.form(place, design_of(place.model, design.design))
        elif made.widget in ("file", "map"):
            made.options = self._names.pictures
        elif made.widget in ("select", "pictures", "ticks"):
            made.options = self._with_what_is_written(made)
        elif made.widget == "cells":
            cells = (place[index] for index in range(_cells_in(place)))
            made.items = [
                FormField(x, f"{made.label} {n}", widget="line") for n, x in enumerate(cells, 1)
            ]
        elif made.widget == "deck-colour":
            values = self._names.values_of(place, place["by"].text)
            made.items = [FormField(place[each], each, widget="colour") for each in values]
        elif made.widget in ("pairs", "numbers"):
            self._add_pairs(made)
        elif made.widget in ("list", "entries", "links", "squad"):
            made.items = [self._item(made, each) for each in place.items()]
            made.adds = _adds_for(made, self._names)
        return made

    def _widget(self, made: FormField, wanted: str) -> str:
        place, shape = made.place, made.place.shape
        if _names_a_spreadsheet(place):
            return "spreadsheet"
        if not place.fits and wanted != "deck-colour":
            return "source"
        if isinstance(shape, ListOf) and wanted in ("", "suggest"):
            return "entries" if isinstance(shape.item, Keyed) else "list"
        if wanted not in ("", "line"):
            return wanted
        match shape:
            case Keyed():
                is_a_name = set(place.value or ()) <= {"name"}
                return "select" if made.options and is_a_name else "group"
            case ByName():
                return "pairs"
            case Flag():
                return "flag"
            case Whole():
                return "number"
            case OneOf(options):
                made.options = list(options)
        if place.key and place.key.has(PictureFile):
            return "file"
        return "select" if made.options else "line"

    def _with_what_is_written(self, made: FormField) -> list[str]:
        written = made.place.items() if isinstance(made.place.shape, ListOf) else [made.place]
        known = set(map(fold, made.options))
        own = (each.name for each in written if each.name and fold(each.name) not in known)
        return [*made.options, *dict.fromkeys(own)]

    def _item(self, holder: FormField, place: Place) -> FormField:
        number, design = int(place.address[-1]) + 1, holder.design
        item = FormField(place, f"{holder.noun.capitalize()} {number}", noun=holder.noun)
        if holder.widget == "links":
            return item
        if holder.widget == "squad" and place.text:
            return replace(item, widget="sheet")
        if place.model:
            short = place.model.shorthand
            is_picked = short and fold(place[short].text) in map(fold, holder.options)
            item.design = KeyDesign(design=design.known if is_picked else design.design)
            return self._filled(item)
        item.design = KeyDesign(noun=design.inner_noun, pick=design.pick)
        return self._filled(item, design.widget)

    def _add_pairs(self, made: FormField) -> None:
        """The names on offer come first, whether or not they are written."""
        assert isinstance(made.place.shape, ByName)
        offered = set(map(fold, made.options))
        own = (x for x in made.place.items() if fold(str(x.keys[-1])) not in offered)
        for place in (*(made.place[name] for name in made.options), *own):
            name = str(place.keys[-1])
            is_art = place.within(Card) and self._names.is_art(place, name)
            made.items.append(self._filled(FormField(place, name), "icon" if is_art else ""))
        made.options = self._names.of(made.design.suggest, made.place)
        value = _new_value(made.place.shape.value)
        made.adds = [Add(f"New {made.noun}", value)]


def _cells_in(cells: Place) -> int:
    """As many as its table has columns, or as its longest row has."""
    row, table = cells.parent, cells.within(Table)
    if not (row and table) or cells.address[-1] != "cells":
        return len(cells.items())
    rows = (each for each in table["written_rows"].items() if each.model)
    longest = max(len(each["cells"].items()) + each["text"].is_written for each in rows)
    # A random table's first column may be its die's.
    columns = len(table["written_columns"].items()) - table["roll"].is_written
    return min(max(longest, columns, 1), MOST_CELLS) - row["text"].is_written


def _names_a_spreadsheet(place: Place) -> bool:
    items = place.value if place.parent and place.parent.model is Deck else None
    is_lone = place.address[-1] == "cards" and isinstance(items, list) and len(items) == 1
    return is_lone and place[0].name.lower().endswith(SPREADSHEET_SUFFIXES)


def _adds_for(field: FormField, names: Names) -> list[Add]:
    assert isinstance(field.place.shape, ListOf)
    shape = field.place.shape.item
    model = shape.model if isinstance(shape, Keyed) else None
    design = design_of(model)
    if model and issubclass(model, Handout):
        word = keys_of(model)["title"].word
        props = ({word: style.capitalize(), "style": style} for style in PROP_STYLES)
        return [Add(prop[word], prop, f"style-{prop['style']}") for prop in props]
    if model is Character:
        books = names.of("playbooks", field.place)
        return [Add(book, {"character": book, "playbook": book}) for book in books]
    if design.adds:
        return [Add(label, value) for label, value in design.adds.items()]
    is_picked = bool(field.design.pick) and field.design.widget != "suggest"
    left = (name for name in field.options if is_picked and not field.holds(name))
    adds = [Add(name, name, is_pick=True) for name in left]
    if design.new or not is_picked:
        adds.append(Add(f"A new {field.noun}", _new_value(shape)))
    return adds


def _new_value(shape: Shape) -> Any:
    if isinstance(shape, Keyed):
        return design_of(shape.model).new or {}
    return [] if isinstance(shape, ListOf) else ""
