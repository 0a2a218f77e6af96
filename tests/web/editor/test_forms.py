"""Forms follow the model, and their designs name only what is there."""

import pytest

from generator.authoring.folder import Folder
from generator.authoring.listing import Listed
from generator.labels import stock_labels
from generator.model.file_kinds import KINDS
from generator.model.game import Game
from generator.model.handout import PROP_STYLES
from generator.model.path import Mission
from generator.resources import CONTENT, bundled_themes
from generator.shapes import Keyed, keys_of, models_under
from generator.web.editor.designs import FOLDER, design_of, written_designs
from generator.web.editor.forms import FormMaker
from generator.web.editor.names import FIXED_PICKS, GAME_PICKS, Names
from generator.web.editor.places import AboutFile, Place, root_of
from generator.web.editor.screen import make_screen
from tests.places import SAMPLES


@pytest.fixture
def maker(tmp_path):
    game = Game(title="Plain", labels={"intel": "Gossip"})
    return FormMaker(Names(game, Folder(tmp_path), Listed("a.yaml", "path", "A", ""), ()), ())


class Wetter(Mission):
    weather: str = ""
    """What falls from the sky."""


def test_a_new_key_appears_by_itself_with_its_docstring(maker):
    def labels(value):
        sections, more = maker.screen(Place(Keyed(Wetter), value), design_of(Wetter), False)
        shown = [each for section in sections for row in section.rows for each in row]
        return ({each.label: each.help for each in fields} for fields in (shown, more))

    shown, offered = labels({"title": "A"})
    assert offered["Weather"] == "What falls from the sky."
    assert "Gossip" in shown and "Weather" not in shown
    shown, offered = labels({"title": "A", "weather": "Hail"})
    assert "Weather" in shown and "Weather" not in offered


def test_designs_name_real_keys_labels_and_picks():
    models = {model.__name__: model for model in models_under(*KINDS.values())}
    for name, model in models.items():
        design = design_of(model)
        named = (x["rows"] if isinstance(x, dict) else [x] for x in design.sections)
        rows = [*design.rows, *(row for each in named for row in each)]
        used = {word.strip("()") for row in rows for word in row.split()}
        used |= set(written_designs().get(name, {}).get("keys", ()))
        assert used <= {*keys_of(model), *keys_of(AboutFile)}, name
        for key in design.keys.values():
            for pick in filter(None, (key.pick, key.suggest)):
                assert pick in (*FIXED_PICKS, *GAME_PICKS) or hasattr(Names, pick)
            assert {key.design, key.known} <= {"", *written_designs()}
            for words in (key.label, key.noun, design.noun):
                assert not words.startswith("$") or words[1:] in stock_labels()


def test_every_style_and_theme_has_its_picture():
    wanted = {*(f"style-{x}" for x in PROP_STYLES), *(f"theme-{x}" for x in bundled_themes())}
    assert wanted <= {each.stem for each in FOLDER.glob("pictures/*.webp")}


def test_a_users_own_theme_is_offered_before_it_is_chosen(maker, tmp_path):
    (tmp_path / "templates/themes/brine").mkdir(parents=True)
    (tmp_path / "templates/themes/brine/theme.yaml").write_text("extends: noir")
    screen = make_screen(root_of("title: Plain\ntheme: noir"), maker, sparse=False)
    (picker,) = (each for each in screen.fields() if each.place.address == ("theme", "name"))
    assert sorted(picker.options) == sorted([*bundled_themes(), "brine"])


def texts_in(value, keys=()):
    if isinstance(value, str):
        yield keys
    else:
        for step, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from texts_in(each, (*keys, step))


def test_every_word_of_the_bundled_and_sample_files_has_a_field(maker):
    for file in [*CONTENT.rglob("*.yaml"), *SAMPLES.rglob("*.yaml")]:
        if "templates" in file.parts:
            continue
        screens = [root := root_of(file.read_text("utf-8"))]
        reached = set()
        for place in screens:
            for each in make_screen(place, maker, sparse=False).fields():
                assert each.widget != "source", (file, each.place.keys)
                screens += [item.place for item in each.items if each.widget == "links"]
                if not (each.items or each.form.rows) or each.widget == "deck-colour":
                    reached.add(each.place.keys)
        for keys in texts_in(root.value):
            is_reached = any(keys[:size] in reached for size in range(1, len(keys) + 1))
            assert is_reached or keys[0] == "format", (file, keys)
