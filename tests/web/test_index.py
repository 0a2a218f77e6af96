"""index.html, opened from the disk in a real browser."""

import shutil
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pikepdf
import pytest
from playwright.sync_api import expect, sync_playwright

import generator
from generator.documents import Story
from generator.pipeline.output import site
from generator.pipeline.output.ledger import read_ledger
from tests.places import CHROMIUM

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")
expect.set_options(timeout=60_000)

FILES = {
    "zeppelin/game.yaml": "title: Zeppelin <b>\ntimers: {sizes: []}\n",
    "friday.yaml": "game: zeppelin\ncampaign: 'Friday: late'\npath: Crossing\nplayers: 2\n",
    "zeppelin/rules.yaml": "sheet: Rules\nblocks: [Hold on.]\n",
    "zeppelin/plot.yaml": "sheet: Plot\naudience: gm\nblocks: [The steward.]\n",
    "zeppelin/ransom.yaml": "handout: Ransom demand\ntext: Pay.\n",
    "zeppelin/crossing.yaml": """
path: Crossing
pitch: "A **long** way down, with [gm: a saboteur] aboard."
npcs: [{name: Purser}]
missions:
  - title: Mooring at Łódź
    npcs: [Purser]
    handouts: [{title: Captain’s log, text: "Fog, and [gm: ice]."}]
    gm: {timers: [{name: Leak, boxes: 3}]}
  - title: Squall
  - title: Landfall
    handouts: [{title: Torn ticket, text: One way.}]
  - title: Betrayal
    spoiler: true
    handouts: [{title: Steward unmasked, text: "It was [gm: him]."}]
""",
}
SEALED = ("Betrayal", "unmasked")


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    """A game of the user's own, and one paper of a bundled game."""
    folder = tmp_path_factory.mktemp("index")
    (folder / "zeppelin").mkdir()
    for name, text in FILES.items():
        (folder / name).write_text(text, "utf-8")
    out = folder / "game night #1"
    generator.build("carry", out=out, only=["dice-mat"], jobs=1)
    generator.build(folder / "zeppelin", out=out, jobs=1)
    return out


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, out):
    errors, pages = [], []

    def open_page(name="index.html", width=1280, script=True):
        size = {"width": width, "height": 800}
        page = browser.new_page(viewport=size, java_script_enabled=script)
        pages.append(page)
        page.on("pageerror", errors.append)
        page.on("requestfailed", errors.append)
        page.goto((out / name).as_uri())
        return page

    yield open_page
    assert errors == []
    for page in pages:
        page.close()


def rewritten(out, name, change, prints=True):
    """Another index beside the first, of the same papers listed differently."""
    ledger = read_ledger(out)
    records = [replace(each, listing=change(each.listing)) for each in ledger.records.values()]
    records.sort(key=lambda record: record.order)
    (out / name).write_bytes(site.index(records, list(ledger.prints.values()) if prints else []))
    return name


def paper(page, title):
    return page.locator("article").filter(has=page.get_by_text(title, exact=True))


def titles(within):
    return within.locator("article:visible .title").all_inner_texts()


def marked(page, words):
    papers = page.locator("article").filter(has=page.locator(".tag", has_text=words))
    return set(papers.locator(".title").all_text_contents())


def target(link):
    return Path(url2pathname(urlsplit(link.evaluate("link => link.href")).path))


def page_count(file):
    with pikepdf.open(file) as pdf:
        return len(pdf.pages)


def search(page, words):
    page.get_by_role("searchbox").fill(words)
    return titles(page)


def test_it_opens_on_tonight_with_the_users_own_first(visit):
    page = visit()
    assert page.locator("h1").inner_text() == "What are you playing tonight?"
    shelves = page.locator(".shelf h2").all_text_contents()
    assert shelves == ["Your own Zeppelin <b>", "Comes with Kitbag carry"]
    assert page.locator(".pitch").inner_text() == "A long way down, with […] aboard."
    assert page.locator(".game h3").all_inner_texts() == ["Zeppelin <b>", "carry"]


def test_one_button_gives_the_print_file_and_counts_its_sheets(visit, out):
    choice = visit().locator(".choice", has_text="Crossing")
    button, other = choice.locator(".button"), choice.get_by_role("link", name="One-sided printer")
    assert target(button) == out / "zeppelin/gm/first-night-crossing-print.pdf"
    assert "Print the first night" in button.inner_text()
    assert f"{page_count(target(button)) // 2} sheets" in button.inner_text()
    assert f"{page_count(target(other))} sheets" in other.inner_text()
    assert "Letter, two-sided, flip on the long edge" in choice.inner_text()


def test_a_campaign_stands_first_and_its_packet_is_kept_back(visit, out, kitbag):
    later = shutil.copytree(out, out.with_name("later"))
    ran = kitbag("night", out.with_name("friday.yaml"), "--out", later, "--jobs=1")
    assert ran.status == 0, ran.err
    page = visit(later / "index.html")
    assert page.locator(".choice h3").all_inner_texts()[:2] == ["Friday: late: Night 1", "Crossing"]
    assert target(page.locator(".button").first).name == "friday-late-tonight-print.pdf"
    campaign = page.locator(".group").first
    assert campaign.locator("h4").text_content() == "Friday: late"
    assert campaign.locator("img:visible").count() == 0
    assert "KEEP BACK" in campaign.locator("article", has_text="Players’ packet").inner_text()


def test_homebrew_stands_before_the_game_that_it_is_for(visit, out):
    def as_bundled(paper):
        origin = "homebrew/crossing.yaml" if paper.story.path else "carry/rules.yaml"
        return replace(paper, game_title="Game", origin=f"bundled:{origin}")

    page = visit(rewritten(out, "homebrew.html", as_bundled))
    first, second, _ = page.locator(".shelf").all()
    assert "Your own" in first.text_content()
    assert first.locator("h3").all_inner_texts() == ["Crossing"]
    assert "Comes with Kitbag" in second.text_content()
    assert page.locator(".group h4").first.text_content() == "Crossing"


def test_without_a_print_file_the_buttons_lead_to_the_papers(visit, out):
    page = visit(rewritten(out, "only.html", lambda paper: paper, prints=False))
    assert target(page.locator(".button", has_text="1 sheet")) == out / "carry/players/dice-mat.pdf"
    assert search(page, "rules") == ["Rules"]
    page.get_by_role("link", name="See what to print of Crossing").click()
    expect(paper(page, "Crossing: briefings")).to_be_in_viewport()


def test_clues_stand_under_their_missions_and_name_them(visit):
    page = visit()
    missions = {
        " ".join(each.locator("h5").inner_text().split()): titles(each)
        for each in page.locator("#zeppelin-crossing .mission").all()
    }
    assert missions == {
        "MISSION 1 Mooring at Łódź": ["Captain’s log", "Captain’s log (GM’s copy)"],
        "MISSION 3 Landfall": ["Torn ticket"],
        "MISSION 4": [],
    }
    assert "Clue for Landfall" in paper(page, "Torn ticket").inner_text()


def test_what_to_keep_back_and_what_to_cut_is_marked(visit):
    page = visit()
    clues = {"Captain’s log", "Torn ticket", "Steward unmasked", "Ransom demand"}
    later = {"briefings", "sealed briefings", "people", "props to cut out"}
    held = clues | {f"Crossing: {each}" for each in later}
    assert marked(page, "Keep back") == held
    cards = {f"Crossing: {each}" for each in ("mission cards", "timers", "people (GM’s copy)")}
    assert marked(page, "Cut up") == held | cards | {"Blank mission cards"}
    assert titles(page.locator("#zeppelin .group", has_text="Hand these out")) == ["Rules"]


@pytest.mark.parametrize("script", [True, False])
def test_spoilers_stay_folded_until_asked_for(visit, script):
    page = visit(script=script)
    for said in (page.locator("body").inner_text(), page.locator("body").aria_snapshot()):
        assert not [word for word in SEALED if word.lower() in said.lower()]
    shown = {Path(each.get_attribute("src")).stem for each in page.locator("img:visible").all()}
    assert shown == {"players-rules", "players-dice-mat"}

    paper(page, "Plot").locator("summary").press("Enter")
    expect(page.get_by_alt_text("First page of Plot")).to_be_visible()
    page.locator(".sealed > summary").press("Space")
    expect(page.get_by_role("heading", name="Mission 4 Betrayal")).to_be_visible()
    expect(page.get_by_alt_text("First page of Steward unmasked", exact=True)).to_be_visible()
    expect(page.get_by_alt_text("First page of Torn ticket")).to_be_hidden()


def test_the_browsers_own_find_does_not_open_a_seal(visit, out):
    # A link to some text looks for it as Find does, and opens any fold that it can see into.
    page = visit()
    page.goto("about:blank")
    page.goto(f"{(out / 'index.html').as_uri()}#:~:text=unmasked&text=Torn%20ticket")
    page.wait_for_function("scrollY > 0")
    assert page.locator("details[open]").count() == 0


def test_one_switch_shows_and_hides_every_spoiler(visit):
    page = visit()
    page.get_by_role("button", name="Show spoilers").click()
    expect(page.locator("article img:visible")).to_have_count(page.locator("article").count())
    page.get_by_role("button", name="Hide spoilers").click()
    expect(page.locator("article img:visible")).to_have_count(2)


def test_search(visit):
    page = visit()
    every, cards = titles(page), ["Crossing: briefings", "Crossing: mission cards"]
    log = ["Captain’s log", "Captain’s log (GM’s copy)"]
    for words, found in {
        "TICK": ["Torn ticket"],
        " log  captain's ": log,
        "lodz": cards + log,
        "squall": cards,
        "mission 3": [*cards, "Torn ticket"],
        "clues landfall": ["Torn ticket"],
        "carry": ["Dice mat"],
        "(": every,
    }.items():
        assert search(page, words) == found, words
    assert search(page, "dragon") == []
    expect(page.get_by_role("status")).to_contain_text("No paper matches “dragon”.")
    assert page.locator("#papers :is(h3, h4, h5):visible").count() == 0
    page.get_by_role("searchbox").press("Escape")
    assert titles(page) == every


def test_a_search_gives_no_seal_away(visit):
    page = visit()

    def answer(words):
        search(page, words)
        return page.locator("#papers").inner_text().replace(words, "")

    assert {answer(word) for word in SEALED} == {answer("dragon")}
    search(page, "mission 4")
    page.locator(".sealed > summary").click()
    expect(paper(page, "Steward unmasked")).to_be_visible()
    assert search(page, "betrayal") == ["Steward unmasked", "Steward unmasked (GM’s copy)"]


def test_the_keyboard_reaches_a_paper(visit):
    page = visit()
    page.keyboard.type("/ticket")
    for _ in ("Show spoilers", "PDF"):
        page.keyboard.press("Tab")
    link = page.get_by_role("link", name="PDF of Torn ticket")
    expect(link).to_be_focused()
    expect(link).to_be_in_viewport()


def test_without_javascript_every_file_is_linked_and_no_control_is_dead(visit, out):
    page = visit(script=False)
    assert page.locator(":is(input, button):visible").count() == 0
    page.locator(".sealed > summary").click()
    addresses = page.locator("a:visible").evaluate_all("links => links.map(link => link.href)")
    linked = {Path(url2pathname(urlsplit(each).path)) for each in addresses}
    assert {file for file in linked if file.suffix == ".pdf"} == set(out.rglob("*.pdf"))
    assert all(file.is_file() for file in linked)
    for anchor in filter(None, (urlsplit(each).fragment for each in addresses)):
        assert page.locator(f"[id='{anchor}']").count() == 1


@pytest.mark.parametrize("width", [390, 800, 1280])
def test_nothing_is_wider_than_the_window(visit, out, width):
    def lengthened(paper):
        word = "Luftschiffahrtsgesellschaft" * 3
        story = replace(paper.story, mission=paper.story.mission and word)
        story = replace(story, path=story.path and word)
        return replace(paper, title=word, game_title=word, story=story)

    for name in ("index.html", rewritten(out, "long.html", lengthened)):
        page = visit(name, width)
        for _ in ("folded", "shown"):
            assert page.evaluate("document.documentElement.scrollWidth") == width
            page.locator("#spoilers").click()


def test_papers_that_an_earlier_release_listed_keep_their_secrets(visit, out):
    page = visit(rewritten(out, "old.html", lambda each: replace(each, story=Story()), False))
    assert {"Torn ticket", "Crossing: briefings"} <= marked(page, "Keep back")
    assert "Torn ticket" in marked(page, "Cut up")
    assert "Steward unmasked" not in titles(page)
    expect(page.get_by_alt_text("First page of Torn ticket")).to_be_hidden()


def test_an_empty_folder_says_so(visit, out):
    (out / "empty.html").write_bytes(site.index([], []))
    expect(visit("empty.html").locator("main")).to_have_text("There are no papers here yet.")
