"""Named themes: what overrides what, a user's own, and their mistakes."""

import re

import pytest

from generator.html.draft import Drafter
from generator.html.own_styles import style_problems
from generator.model.theme import Colours, Fonts
from generator.options import PrintOptions
from generator.papers.plan import plan
from generator.problems import KitbagError
from generator.resources import TEMPLATES, bundled_themes
from generator.sources import load
from scripts.manual_examples import text_above, write_examples
from tests.places import DOCS
from tests.promises.printing import draft_all

MINE = "templates/themes/mine"


def game(theme):
    return {"game.yaml": f"title: Tiny\ntimers: {{sizes: []}}\ntheme: {theme}"}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def only_error(folder):
    (problem,) = load([folder]).problems
    at = problem.position
    where = f"{at.file.parent.name}/{at.file.name}:{at.line}"
    return where, f"{problem.message} {problem.hint}"


def test_the_manual_lists_the_seven_themes_with_their_fonts(tmp_path):
    table = (DOCS / "look-up/templates.md").read_text("utf-8").split("\n## ")[1]
    rows = re.findall(r"(?m)^\| `(\w+)` \|.*\| (.*) \|$", table)
    assert sorted(name for name, _ in rows) == bundled_themes() and len(rows) == 7
    for name, listed in rows:
        fonts = load([write(tmp_path, game(name))]).kits[0].game.theme.fonts
        assert listed == f"{fonts.heading.name}, {fonts.body.name}, {fonts.typed.name}"


def test_the_bundled_stylesheets_keep_the_rules_that_users_must():
    files = list(TEMPLATES.glob("themes/*/css/*.css"))
    assert files and all((TEMPLATES / "css" / file.name).is_file() for file in files)
    assert [each for file in files for each in style_problems(file.read_text("utf-8"), file)] == []


def test_plain_is_the_look_of_a_game_that_names_none(draft):
    assert draft({}).css == draft(game("plain")).css
    assert Colours().main in draft({}).css and Fonts().heading.name in draft({}).css


def test_the_games_colours_and_fonts_override_the_themes_and_reach_its_ornaments(draft):
    css = draft(game('{name: Fantasy, colours: {main: "#123456"}, fonts: {body: Oswald}}')).css
    assert "--main: #123456; --accent: #8a5a0c" in css
    assert '--heading-font: "Cinzel", "Oswald"' in css
    drawings = "".join(re.findall(r'"data:[^"]*"', css))
    assert "%23123456" in drawings and "var(" not in drawings


def test_stylesheets_come_in_the_order_of_parent_child_game_and_custom(draft):
    files = game("mine") | {
        f"{MINE}/theme.yaml": 'extends: noir\ncolours: {tint: "#abcdef"}',
        f"{MINE}/css/theme.css": ".child {}",
        f"{MINE}/css/forms.css": ".child-forms {}",
        "templates/css/theme.css": ".game {}",
        "templates/css/custom.css": ".custom {}",
    }
    css = draft(files).css
    marks = [".tally-row", ".child-forms {}", "--on-band", ".child {}", ".game {}", ".custom {}"]
    assert sorted(marks, key=css.index) == marks
    assert "--main: #17171a; --accent: #a8201a; --tint: #abcdef" in css


def test_a_themes_template_lies_between_the_games_and_ours(draft):
    extra = (
        '{%% extends "!playbook.html" %%}{%% block extra %%}{{ super() }}<p>%s</p>{%% endblock %%}'
    )
    files = game("mine") | {
        f"{MINE}/theme.yaml": "extends: plain",
        f"{MINE}/playbook.html": extra % "From the theme",
        "templates/playbook.html": extra % "From the game",
    }
    body = draft(files).body
    assert body.index("Diver") < body.index("From the theme") < body.index("From the game")


def test_a_theme_may_extend_the_bundled_one_of_its_name(draft):
    own = {"templates/themes/noir/theme.yaml": 'extends: noir\ncolours: {main: "#001122"}'}
    css = draft(game("noir") | own).css
    assert "--main: #001122" in css and "--on-band" in css


@pytest.mark.parametrize("bundled", ["harriers", "carry"])
def test_house_rules_swap_a_bundled_games_whole_look(bundled, tmp_path):
    write(tmp_path, {"look.yaml": f"extends: {bundled}\ntheme: cosy"})
    (kit,) = load([tmp_path / "look.yaml"]).kits
    assert kit.game.theme.fonts.heading.name == "Lobster" and kit.game.theme.emblem
    assert [folder.name for folder in kit.theme_folders] == ["cosy", "plain"]


def test_a_bundled_themes_typed_font_leaves_a_typed_prop_typewritten(tmp_path):
    write(tmp_path, game("fantasy\nhandouts: {title: H, text: Typed.}"))
    assert '.prop-typed { --typed-font: "IBM Plex Mono"' in draft_all(tmp_path)[1][-1].draft.css


@pytest.mark.parametrize(
    ("name", "theme_files", "where", "words"),
    [
        ("cozy", {}, "tiny/game.yaml:3", "Did you mean 'cosy'?"),
        ("../../elsewhere", {}, "tiny/game.yaml:3", "templates/themes/NAME/theme.yaml"),
        ("a", {"a": "\nextends: nior"}, "a/theme.yaml:2", "no theme 'nior' Did you mean 'noir'?"),
        ("a", {"a": "extends: b", "b": "extends: a"}, "b/theme.yaml:1", "a extends b extends a"),
        ("a", {"a": "extends: a"}, "a/theme.yaml:1", "cannot extend itself"),
        ("a", {"a": "extend: noir"}, "a/theme.yaml:1", "extends"),
        ("a", {"a": "\ncolours: {main: teal}"}, "a/theme.yaml:2", "hex colour"),
        ("a", {"a": "fonts: {body: ../../../x.ttf}"}, "a/theme.yaml:1", "outside"),
    ],
)
def test_a_mistake_is_told_once_where_it_stands(name, theme_files, where, words, tmp_path):
    files = {f"templates/themes/{each}/theme.yaml": text for each, text in theme_files.items()}
    found, message = only_error(write(tmp_path / "tiny", game(name) | files))
    assert found == where and words in message


def test_a_theme_behind_a_link_is_not_read(tmp_path):
    write(tmp_path, {"elsewhere/mine/theme.yaml": "extends: noir"})
    folder = write(tmp_path / "tiny", game("mine") | {"templates/css/custom.css": ""})
    (folder / "templates/themes").symlink_to(tmp_path / "elsewhere")
    assert "there is no theme 'mine'" in only_error(folder)[1]


@pytest.mark.parametrize(
    ("file", "text", "words"),
    [
        ("css/theme.css", "h1 { background: url(picture.png) }", "outside the paper"),
        ("theme.css", "h1 { color: red }", "reads no stylesheet of this name"),
        ("playbook.html", "{{ game.__class__.__mro__ }}", "template"),
    ],
)
def test_a_users_theme_is_guarded_as_their_templates_are(file, text, words, draft):
    with pytest.raises(KitbagError) as raised:
        draft(game("mine") | {f"{MINE}/theme.yaml": "extends: noir", f"{MINE}/{file}": text})
    (problem,) = raised.value.problems
    assert problem.position.file.as_posix().endswith(f"mine/{file}") and words in problem.message


def test_the_manuals_theme_builds_and_is_rebuilt_when_it_changes(kitbag, workdir):
    folder = workdir / "mine"
    write_examples(text_above("own-theme"), folder)

    def built():
        ran = kitbag("build", "mine", "--only", "scene-log", "--strict", "--jobs", 1)
        assert ran.status == 0, ran.err
        return (workdir / "output/harriers/players/html/scene-log.html").read_text("utf-8")

    assert "--main: #17557a; --accent: #a3333f" in built()
    write(folder, {"templates/themes/seaside/css/theme.css": "h2 { color: teal }"})
    assert "color: teal" in built()


@pytest.mark.parametrize(("theme", "is_kept"), [("", False), ("theme: noir", True)])
def test_a_theme_stylesheet_replaces_a_bundled_games_look_and_adds_to_a_chosen_one(
    theme, is_kept, tmp_path
):
    write(tmp_path, {"r.yaml": f"extends: harriers\n{theme}", "templates/css/theme.css": ".own {}"})
    (kit,) = load([tmp_path / "r.yaml"]).kits
    css = Drafter(kit, PrintOptions()).draft(plan(kit, PrintOptions())[0]).css
    looks = (TEMPLATES / f"themes/{name}/css/theme.css" for name in ("dossier", "noir"))
    kept = [file.read_text("utf-8")[:200] in css for file in looks]
    assert ".own {}" in css and kept == [False, is_kept]
