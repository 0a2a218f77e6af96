"""A user's templates and stylesheets."""

import shutil

import pytest

import generator
from tests.pdfs import letters_of, text_of
from tests.released.pins import HERE, assert_as_released, copy, expected, words_of

NAMES = expected("names")
ONLY = ["playbook-pilot", "lists", "log", "issue", "deck-charms", "handout", "overview-downriver"]
ONLY += ["briefings-downriver", "missions-downriver"]


def sources_in(folder):
    copy("files/ferry", folder / "ferry")
    copy("design", folder / "design")
    return [folder / "ferry", folder / "design"]


def mark_of(name):
    return "mark" + "".join(filter(str.isalpha, name.rpartition(".")[0]))


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    """Built with every override at once, and with each part wrapped so that it leaves a mark."""
    folder = tmp_path_factory.mktemp("design")
    sources, templates = sources_in(folder), folder / "design/templates"
    copy("copies", templates)
    (templates / "cards").mkdir()
    for name in NAMES["parts"]:
        mark, stock = f"<p>{mark_of(name)}</p>", f'{{% include "!{name}" %}}'
        if name in ("cards/briefing.html", "cards/secrets.html"):
            marking = f'replace("</main>" | safe, "{mark}</main>" | safe)'
            text = f"{{% filter {marking} %}}{stock}{{% endfilter %}}"
        else:
            text = stock + mark
        (templates / name).write_text(text)
    generator.build(sources, out=folder / "output", only=ONLY, jobs=1, strict=True)
    return folder / "output"


@pytest.mark.parametrize("paper", expected("design")["papers"], ids=lambda p: p["manifest"]["pdf"])
def test_overridden_blocks_and_copied_macros_still_change_the_pages(out, paper):
    assert_as_released(out, paper)


def test_the_css_variables_hold_the_theme(out):
    (_, letters), *_ = letters_of(out / "ferry/players/issue.pdf")
    found = {letter["text"]: letter for letter in letters}
    for sign, colour, font in (
        ("§", "1f4e5f", "Fira-Sans"),
        ("¶", "b3541e", "Fira-Sans-Condensed"),
        ("†", "e8f0f2", "IBM-Plex-Mono"),
    ):
        assert bytes(round(255 * n) for n in found[sign]["non_stroking_color"]).hex() == colour
        assert found[sign]["fontname"].partition("+")[2].partition(",")[0] == font


def test_each_part_can_be_wrapped_and_stylesheets_apply(out):
    printed = words_of(" ".join(map(text_of, out.glob("ferry/*/*.pdf"))))
    assert {*map(mark_of, NAMES["parts"]), "owncustom", "ownprose"} - printed == set()


def test_the_overrides_work_over_the_stock_macros_too(workdir):
    assert generator.check(sources_in(workdir)) == []


@pytest.mark.parametrize("name", ["blanks", "blocks", "page"])
def test_a_copy_of_one_macros_file_works_among_the_stock_ones(workdir, name):
    copy("files/ferry", workdir / "ferry")
    macros = workdir / "ferry/templates/macros"
    macros.mkdir(parents=True)
    shutil.copy(HERE / f"copies/macros/{name}.html", macros)
    assert generator.check("ferry") == []


def test_macros_helpers_and_the_model_give_what_they_gave(workdir):
    sources = sources_in(workdir)
    copy("calls", workdir / "design")
    result = generator.build(sources, only="overview-downriver", jobs=1, strict=True)
    assert {"diary", "gates", "rapids"} <= words_of(text_of(result.documents[0].pdf))


def test_the_stock_playbook_and_every_stylesheet_can_be_replaced(tiny_game):
    (tiny_game / "cook.yaml").write_text("playbook: Cook\n")
    (tiny_game / "templates/css").mkdir(parents=True)
    marks = {mark_of(name): name for name in NAMES["stylesheets"]}
    for mark, name in marks.items():
        (tiny_game / "templates" / name).write_text(f'.{mark}::after {{ content: "{mark}"; }}')
    (tiny_game / "templates/playbook-stock.html").write_text(
        '{% include "!playbook-stock.html" %}' + "".join(f'<p class="{m}"></p>' for m in marks)
    )
    result = generator.build(tiny_game, only="playbook", ink_saver=True, large_print=True, jobs=1)
    assert set(marks) - words_of(text_of(result.documents[0].pdf)) == set()
