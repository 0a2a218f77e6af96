"""The manual holds together: its links, its pictures, its words and its lists of names."""

import re
from functools import cache
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt

from generator.blocks.playbook import PLAYBOOK_LISTS
from generator.blocks.show import GAME_LISTS
from generator.resources import TEMPLATES
from scripts.manual_examples import EXAMPLE, PICTURES, pages
from scripts.manual_pictures import DRAWINGS
from tests.places import DOCS, ROOT

FOR_PROGRAMMERS = {"architecture.md", "contributing.md", "speed.md"}
each_page = pytest.mark.parametrize("page", pages(), ids=lambda page: page.stem)


@cache
def blocks(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))


def spans(page, *kinds):
    return [span for block in blocks(page) for span in block.children or () if span.type in kinds]


def anchors(page):
    found = blocks(page)
    headings = (found[n + 1].content for n, each in enumerate(found) if each.type == "heading_open")
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def addresses(page):
    found = (
        each.attrs.get("href") or each.attrs["src"] for each in spans(page, "link_open", "image")
    )
    return {unquote(each) for each in found if "://" not in each}


@each_page
def test_every_link_leads_somewhere(page):
    def is_sound(address):
        file, _, anchor = address.partition("#")
        target = page.parent / file if file else page
        return target.exists() and (not anchor or anchor in anchors(target))

    assert [each for each in addresses(page) if not is_sound(each)] == []


def test_the_readme_leads_to_every_page():
    assert {page.relative_to(ROOT).as_posix() for page in pages()[1:]} <= addresses(pages()[0])


def test_messages_and_comments_name_pages_that_exist():
    folders = (ROOT / name for name in ("generator", "templates", "content", "scripts"))
    files = [
        x for y in folders for x in y.rglob("*") if x.suffix in (".py", ".html", ".yaml", ".in")
    ]
    named = {x for file in files for x in re.findall(r"docs/[\w/-]+\.md", file.read_text("utf-8"))}
    assert named and [name for name in named if not (ROOT / name).exists()] == []


@each_page
def test_each_example_names_its_file_and_has_a_picture(page):
    text = page.read_text("utf-8")
    assert len(EXAMPLE.findall(text)) == len(re.findall("```(?:yaml|csv|css|jinja)", text))
    for example in EXAMPLE.finditer(text):
        assert re.match(r"\s*(!\[.+\]\(.+\.png\)|`\S+`\n\n```)", text[example.end() :]), example[1]


def test_each_picture_is_shown_described_and_drawn_by_the_script():
    shown = [each for page in pages() for each in spans(page, "image")]
    assert all(each.content for each in shown)
    assert {x.attrs["src"].rpartition("/")[2] for x in shown} == {
        x.name for x in PICTURES.iterdir()
    }
    assert {each.stem for each in PICTURES.glob("*.png")} == set(DRAWINGS)


@pytest.mark.parametrize(
    "page", [x for x in pages() if x.name not in FOR_PROGRAMMERS], ids=lambda page: page.stem
)
def test_no_inside_word_reaches_a_gm(page):
    # The page on templates defines these two, which its attributes use.
    defined = "" if page.name == "templates.md" else "|flow|face(?! down)"
    words = " ".join(each.content for each in spans(page, "text", "image"))
    assert re.findall(rf"(?i)\b(?:twin|stack|draft{defined})s?\b", words) == []


def test_every_list_that_can_be_shown_is_named():
    text = (DOCS / "look-up/games.md").read_text("utf-8")
    assert [name for name in (*GAME_LISTS, *PLAYBOOK_LISTS) if f"`{name}`" not in text] == []


def test_each_templates_blocks_are_listed():
    text = (DOCS / "look-up/templates.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\| `(\w+\.html)` \|.*\| (.*) \|$", text)
    listed = {name: re.findall(r"\w+", names) for name, names in rows}
    found = {
        file.name: names
        for file in TEMPLATES.glob("*.html")
        if (names := re.findall(r"\{% block (\w+)", file.read_text("utf-8")))
    }
    assert listed == found
