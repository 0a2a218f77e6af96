"""Makes the fields of a form from the model, a file's values and the designs."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from generator.blocks.picture import Picture
from generator.blocks.table import Table
from generator.entries import PictureFile, Steps
from generator.load.convert.values import YES
from generator.model.campaign import Character
from generator.model.deck import Card, Deck
from generator.model.handout import Handout
from generator.model.path import MissionPath
from generator.names import fold
from generator.problems import Problem
from generator.resources import SPREADSHEET_SUFFIXES
from generator.shapes import ByName, Flag, Keyed, ListOf, OneOf, Text, Whole, keys_of, model_in
from generator.web.editor.designs import Design, KeyDesign, design_of
from generator.web.editor.names import Names
from generator.web.editor.places import MOST_CELLS, Place

LONGEST_BRIEF = 120
_HOLDERS = ("group", "entries", "links", "list", "pairs", "numbers", "ticks")


@dataclass
class Add:
    """One thing that can be added to a list."""

    label: str
    value: Any
    picture: str = ""
    is_pick: bool = False


@dataclass
class Form:
    """An entry's fields."""

    rows: list[list["Field"]] = field(default_factory=list)
    more: list["Field"] = field(default_factory=list)
    """The keys that are neither usual nor written. They are offered, and have no contents."""
    look: str = ""
    is_flat: bool = False


@dataclass
class Field:
    place: Place
    label: str
    help: str = ""
    widget: str = ""
    design: KeyDesign = field(default_factory=KeyDesign)
    placeholder: str = ""
    noun: str = ""
    """What one of its items is called."""
    options: list[str] = field(default_factory=list)
    form: Form = field(default_factory=Form)
    items: list["Field"] = field(default_factory=list)
    adds: list[Add] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def is_secret(self) -> bool:
        """Whether secrecy starts here."""
        return self.place.is_key and bool(self.place.key and self.place.key.secret)

    @property
    def default(self) -> Any:
        key = self.place.key
        return (
            key.info.get_default()
            if key and self.place.is_key and not key.info.is_required()
            else None
        )

    @property
    def is_on(self) -> bool:
        return fold(self.place.text) in YES if self.place.text else self.default is True

    def holds(self, name: str) -> bool:
        """Whether it is this choice, or a list that has it."""
        chosen = self.place.items() if isinstance(self.place.shape, ListOf) else [self.place]
        return any(fold(each.name) == fold(name) for each in chosen)

    @property
    def described_at(self) -> Steps:
        """The screen of the enemy or person that it names."""
        path, pick = self.place.within(MissionPath), self.design.pick
        known = path[pick].items() if path and pick in ("bestiary", "npcs") else ()
        return next((x.address for x in known if x.name and x.name == self.place.text), ())

    @property
    def brief(self) -> str:
        """A few of an entry's other words, for where it is folded."""
        naming = self.place.naming
        inner = (self.place[name] for name in self.place.model_keys)
        written = [x for x in inner if x.value and not (naming and x.address == naming.address)]
        words = (_in_brief(each) for each in written if not (each.key and each.key.secret))
        return " · ".join(filter(None, words))[:LONGEST_BRIEF]

    def everything(self) -> Iterator["Field"]:
        yield self
        for inner in (*(each for row in self.form.rows for each in row), *self.items):
            yield from inner.everything()

    @property
    def has_error(self) -> bool:
        return any(p.severity == "error" for each in self.everything() for p in each.problems)


@dataclass
class Section:
    """A card on a screen. With no title of its own, it is one field under that field's label."""

    rows: list[list[Field]]
    title: str = ""
    help: str = ""

    @property
    def first(self) -> Field:
        return self.rows[0][0]

    @property
    def is_secret(self) -> bool:
        return all(each.place.is_secret for row in self.rows for each in row)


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
    ) -> tuple[list[Section], list[Field]]:
        """Its cards, and the keys on offer. A `sparse` one shows only what is written."""
        planned = design.sections or [{"title": self.noun(place).capitalize(), "rows": design.rows}]
        sections: list[Section] = []
        more: list[Field] = []
        placed = set()
        for each in planned:
            is_titled = isinstance(each, dict)
            rows = self._rows(place, design, each["rows"] if is_titled else [each], sparse)
            placed |= {x.place.address[-1] for row in rows for x in row}
            if is_titled and rows:
                sections.append(Section(rows, self.words(each["title"]), each.get("help", "")))
            elif rows and rows[0][0].is_secret and design_of(rows[0][0].place.model).sections:
                secrets = rows[0][0].place
                inner, offered = self.screen(secrets, design_of(secrets.model), sparse)
                sections, more = sections + inner, more + offered
            elif rows:
                sections.append(Section(rows))
        rest = self._rest(place, design, placed)
        sections += [
            Section(row) for row in ([r] for r in rest.rows) if row[0][0].widget in _HOLDERS
        ]
        if plain := [row for row in rest.rows if row[0].widget not in _HOLDERS]:
            sections.append(
                Section(
                    plain,
                    "More secrets"
                    if place.key and place.key.secret and place.is_key
                    else "Details",
                )
            )
        return sections, rest.more + more

    def form(self, place: Place, design: Design) -> Form:
        if place.model is Picture and not place["file"].text:
            return Form(self._rows(place, design, ["file"]))
        required = [name for name, key in place.model_keys.items() if key.info.is_required()]
        rows = self._rows(place, design, design.rows or required)
        rest = self._rest(place, design, {each.place.address[-1] for row in rows for each in row})
        for each in rows[0] if design.flat and rows else ():
            each.placeholder = each.label
        return Form(rows + rest.rows, rest.more, design.look, design.flat)

    def _rows(
        self, place: Place, design: Design, rows: list[str], sparse: bool = False
    ) -> list[list[Field]]:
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

    def _rest(self, place: Place, design: Design, placed: Collection[object]) -> Form:
        others = [place[name] for name in place.model_keys if name not in placed]
        rows = [[self.field(each, design)] for each in others if self._is_shown(each)]
        for word in place.unknown_keys:
            unknown = Place(Text(), place.value[word], None, place, keys=(*place.keys, word))
            rows.append(
                [Field(replace(unknown, address=(*place.address, f"?{word}")), word, "", "source")]
            )
        return Form(rows, [self._named(x, design) for x in others if not self._is_shown(x)])

    def _is_shown(self, place: Place) -> bool:
        size = len(place.address)
        return place.is_written or any(each[:size] == place.address for each in self._shown)

    def _named(self, place: Place, within: Design) -> Field:
        assert place.key
        design = within.of(place.key.field)
        word = (
            "name"
            if place.key.word != place.key.field
            and not place.keys[:-1]
            and place.key.field == "name"
            else place.key.word
        )
        label = self.words(design.label) or word.replace("_", " ").capitalize()
        help = place.key.info.description or "" if design.help is None else design.help
        return Field(place, label, " ".join(help.split()), design=design)

    def field(self, place: Place, within: Design) -> Field:
        made = self._named(place, within)
        is_paged = place.address[-1] in within.screens
        return self._filled(made, made.design.widget or ("links" if is_paged else ""))

    def _filled(self, made: Field, widget: str = "") -> Field:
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
                Field(x, f"{made.label} {n}", widget="line") for n, x in enumerate(cells, 1)
            ]
        elif made.widget == "deck-colour":
            values = self._names.values_of(place, place["by"].text)
            made.items = [Field(place[each], each, widget="colour") for each in values]
        elif made.widget in ("pairs", "numbers"):
            self._add_pairs(made)
        elif made.widget in ("list", "entries", "links", "squad"):
            made.items = [self._item(made, each) for each in place.items()]
            made.adds = self._adds(made)
        return made

    def _widget(self, made: Field, wanted: str) -> str:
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
        if made.options:
            return "select"
        return "line"

    def _with_what_is_written(self, made: Field) -> list[str]:
        written = made.place.items() if isinstance(made.place.shape, ListOf) else [made.place]
        known = set(map(fold, made.options))
        return made.options + list(
            {x.name: 0 for x in written if x.name and fold(x.name) not in known}
        )

    def _item(self, holder: Field, place: Place) -> Field:
        number, design = int(place.address[-1]) + 1, holder.design
        item = Field(place, f"{holder.noun.capitalize()} {number}", noun=holder.noun)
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

    def _add_pairs(self, made: Field) -> None:
        """The names on offer come first, whether or not they are written."""
        assert isinstance(made.place.shape, ByName)
        offered = set(map(fold, made.options))
        own = (x for x in made.place.items() if fold(str(x.keys[-1])) not in offered)
        for place in (*(made.place[name] for name in made.options), *own):
            name = str(place.keys[-1])
            is_art = place.within(Card) and self._names.is_art(place, name)
            made.items.append(self._filled(Field(place, name), "icon" if is_art else ""))
        made.options = self._names.of(made.design.suggest, made.place)
        value = self._new(made.place.shape.value)
        made.adds = [Add(f"New {made.noun}", value)]

    def _adds(self, made: Field) -> list[Add]:
        assert isinstance(made.place.shape, ListOf)
        shape, design = made.place.shape.item, design_of(model_in(made.place.shape))
        model = shape.model if isinstance(shape, Keyed) else None
        if model and issubclass(model, Handout):
            word = keys_of(model)["title"].word
            return [
                Add(
                    style.capitalize(), {word: style.capitalize(), "style": style}, f"style-{style}"
                )
                for style in self._names.of("styles", made.place)
            ]
        if model and design.adds:
            return [Add(label, value) for label, value in design.adds.items()]
        new = self._new(shape)
        if model is Character:
            books = self._names.of("playbooks", made.place)
            return [Add(book, {"character": book, "playbook": book}) for book in books]
        is_picked = bool(made.design.pick) and made.design.widget != "suggest"
        left = (name for name in made.options if is_picked and not made.holds(name))
        picks = [Add(name, name, is_pick=True) for name in left]
        return picks + [Add(f"A new {made.noun}", new)] * bool(design.new or not is_picked)

    def _new(self, shape: object) -> Any:
        if isinstance(shape, Keyed):
            return design_of(shape.model).new or {}
        return [] if isinstance(shape, ListOf) else ""


def _in_brief(place: Place) -> str:
    word = str(place.keys[-1]).replace("_", " ")
    if isinstance(place.shape, ListOf) and place.fits:
        names = ", ".join(filter(None, (each.name for each in place.items())))
        return names or f"{len(place.value)} {word}"
    if isinstance(place.shape, Flag):
        return word if fold(place.text) in YES else ""
    if place.text.isdigit():
        return f"{word} {place.text}"
    return place.text.replace("*", "") or word * bool(place.model)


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
