"""Whole jobs in a browser, judged by the files and PDFs that they leave."""

import io
import random
import re

import openpyxl
import pdfplumber
import pikepdf
import pytest
from PIL import Image
from playwright.sync_api import expect

import generator
from generator.resources import bundled_games
from tests.conftest import contents
from tests.web.editor.steps import button, drawn, drop, field, saved, type_over

PATH = """\
# My own note.
game: ferry
path: 'Crossing'   # Quoted on purpose.
bestiary:
  - {name: Eel, boxes: 2}
  - {name: Crab, boxes: 1}
npcs: [Marten]
missions:
  - title: Cast Off
    rating: 1   # Easy.
    gm:
      leads: [Midstream]
  - title: Midstream
"""
MISSION = '["missions",0]'


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("button", name=name).first.click()
    with pdfplumber.open(download.value.path()) as pdf:
        text = " ".join(each.extract_text() for each in pdf.pages)
    return download.value.suggested_filename, " ".join(text.lower().split())


def test_from_nothing_to_a_printed_mission(page, editor):
    page.goto(editor.address)
    page.get_by_role("button", name="New mission").click()
    page.keyboard.type("Worth Their Salt")
    field(page, "Game").select_option("harriers")
    button(page, "Start writing").click()
    field(page, "Objective").fill("Find out what the lorries carry.")
    button(page, "Add enemy").click()
    type_over(page, "New enemy", "Brined sentry")
    button(page, "Add timer").click()
    type_over(page, "New timer", "The lift comes up")
    field(page, "Step 1").fill("The cable hums")
    field(page, "Crisis").fill("Twenty more")
    page.get_by_text("Add clue").click()
    button(page, "Telegram").click()
    type_over(page, "Telegram", "A delivery note")
    field(page, "Text").last.fill("Forty barrels")
    name, text = downloaded(page, "Print mission")

    assert name == "worth-their-salt-print.pdf"
    for words in ("lorries", "brined sentry", "cable hums", "twenty more", "forty barrels"):
        assert words in text
    (mission,) = saved(page, editor.folder / "worth-their-salt.yaml")["missions"]
    assert mission["handouts"] == [
        {"title": "A delivery note", "style": "telegram", "text": "Forty barrels"}
    ]
    expect(page.get_by_alt_text("A delivery note, page 1")).to_be_visible()


def test_an_edit_changes_its_own_line_and_a_new_title_mends_the_lead(page, editor):
    before = PATH.replace("\n", "\r\n")
    file = editor.write("crossing.yaml", before)
    editor.open(page, "crossing.yaml", MISSION)
    field(page, "Rating").fill("")
    saved(page, file)
    field(page, "Rating").fill("3")
    page.locator("#outline").get_by_role("link", name="Midstream").click()
    expect(page.locator("h1")).to_have_text("Midstream")
    for title in ("", "Cast Off", "Deep Water"):
        field(page, "Title").fill(title)
        saved(page, file)
    after = before.replace("rating: 1   #", "rating: 3  #").replace("Midstream", "Deep Water")
    assert file.read_bytes().decode() == after


def test_whatever_is_typed_comes_back_as_typed(page, editor):
    pieces = ["no", "05", "a: b", "# c", "\n", "\n\n", " x", '"', "'", "- y", "[x", "&a", "ż", "\\"]
    pieces += ["</textarea>", "<img src=x onerror=alert(1)>"]
    chance, labels = random.Random(1), ("Objective", "Location", "Support", "Gossip", "The truth")
    file = editor.write("crossing.yaml", PATH)
    editor.open(page, "crossing.yaml", MISSION)
    rounds = [["no", "05", "a: b", "# c\n\n  two", "<img src=x onerror=alert(1)>"]]
    rounds += [["".join(chance.choices(pieces, k=5)).strip() for _ in labels] for _ in range(2)]
    for texts in rounds:
        for label, text in zip(labels, texts, strict=True):
            field(page, label).fill(text)
        mission = saved(page, file)["missions"][0]
        written = [mission[key] for key in ("objective", "location", "support", "intel")]
        assert [*written, mission["gm"]["truth"]] == texts
        page.reload()
        assert [field(page, label).input_value() for label in labels] == texts
        assert page.locator("img[src=x]").count() == 0


def test_a_pause_in_typing_loses_no_space_and_no_line(page, editor):
    file = editor.write("crossing.yaml", PATH)
    editor.open(page, "crossing.yaml", MISSION)
    for words in ("One ", "two\n", "three"):
        field(page, "Gossip").press_sequentially(words)
        expect(page.locator("#app")).to_have_attribute("data-text", re.compile(words.strip()))
    assert saved(page, file)["missions"][0]["intel"] == "One two\nthree"


def test_names_are_picked_and_entries_are_copied_moved_deleted_and_brought_back(page, editor):
    file = editor.write("crossing.yaml", PATH)
    editor.open(page, "crossing.yaml", MISSION)
    for menu, name in (("Add person", "Marten"), ("Add enemy", "Eel")):
        page.locator("#writing").get_by_text(menu).click()
        button(page, name).click()
        saved(page, file)
    page.locator("#writing").get_by_text("Add enemy").click()
    button(page, "A new enemy").click()
    type_over(page, "New enemy", "Pike")
    button(page, "Add action").click()
    type_over(page, "New action", "Bite")
    expect(field(page, "Reaction").locator("option")).to_have_text(["None", "Duck", "Swim"])
    field(page, "Reaction").select_option("Swim")

    def enemies():
        mission = saved(page, file)["missions"][0]
        assert mission["npcs"] == [{"name": "Marten"}]
        return [each.get("name") or each["use"] for each in mission["gm"]["enemies"]]

    button(page, "Copy: Pike").click()
    assert enemies() == ["Eel", "Pike", "Pike 2"]
    button(page, "Move down: Eel").click()
    assert enemies() == ["Pike", "Eel", "Pike 2"]
    whole = file.read_bytes()
    button(page, "Delete: Pike").click()
    assert enemies() == ["Eel", "Pike 2"]
    button(page, "Delete: Cast Off").click()
    assert len(saved(page, file)["missions"]) == 1
    for _ in range(2):
        button(page, "Undo").click()
        saved(page, file)
    assert file.read_bytes() == whole
    assert b"reaction: Swim" in whole

    page.get_by_role("link", name="Your files").click()
    button(page, "Delete: Crossing").click()
    expect(page.locator("#toast")).to_contain_text("Deleted")
    assert not file.exists()
    page.locator("#toast").get_by_role("button", name="Undo").click()
    expect(page.get_by_role("link", name="Crossing")).to_be_visible()
    assert file.read_bytes() == whole


def test_a_problem_stands_by_its_field_and_the_source_takes_over(page, editor):
    editor.write("half-done.yaml", "game: ferry\npath: [")
    file = editor.write("crossing.yaml", PATH)
    editor.open(page, "crossing.yaml", MISSION)
    drawn(page)
    card = page.get_by_alt_text("Crossing: mission cards, page 1")
    last_good = card.get_attribute("src")
    field(page, "Rating").fill("lots")
    expect(field(page, "Rating")).to_have_accessible_description(re.compile("a whole number"))
    assert "rating: lots" in file.read_text()
    assert card.get_attribute("src") == last_good

    field(page, "Rating").fill("2")
    field(page, "The truth").fill("The pilot did it.")
    expect(page.locator(".sheets")).to_have_attribute("data-page", "1")
    expect(card).not_to_have_attribute("src", last_good)
    expect(page.get_by_alt_text("Crossing: mission cards, page 2")).to_be_in_viewport()

    file.write_text(PATH.replace("[Marten]", "[Marten"))
    source = field(page, "Source of crossing.yaml")
    expect(page.locator("#source-problems")).to_contain_text("Line")
    source.fill(PATH.replace("Cast Off", "Shove Off"))
    page.get_by_role("link", name="Form").click()
    expect(field(page, "Title")).to_have_value("Shove Off")


def test_a_dropped_map_takes_pins(page, editor):
    file, picture = editor.write("crossing.yaml", PATH), io.BytesIO()
    Image.new("RGB", (1200, 600), "teal").save(picture, "PNG")
    editor.open(page, "crossing.yaml", MISSION)
    drop(page.locator(".drop"), "notes.png", b"not a picture")
    expect(page.locator("#toast.failed")).to_contain_text("notes.png")
    drop(page.locator(".drop"), "river.png", picture.getvalue())
    map_ = page.get_by_alt_text("The map")
    map_.evaluate("image => image.decode()")
    for who, across, name in (("For everyone", 0.25, "Jetty"), ("Secret", 0.75, "Wreck")):
        field(page, who).check()
        box = map_.bounding_box()
        map_.click(position={"x": box["width"] * across, "y": box["height"] / 2})
        type_over(page, "", name)
    drawn(page)
    expect(page.locator(".sheets")).to_have_attribute("data-page", "0")
    page.get_by_role("button", name="Pin 1:").press("Shift+ArrowUp")

    assert saved(page, file)["missions"][0]["picture"] == {
        "file": "river.png",
        "pins": [{"at": ["25", "40"], "name": "Jetty"}],
        "gm": {"pins": [{"at": ["75", "50"], "name": "Wreck"}]},
    }
    assert (editor.folder / "river.png").read_bytes() == picture.getvalue()
    assert not (editor.folder / "notes.png").exists()


def test_a_key_from_more_is_brought_into_view_and_a_switch_is_turned_on(page, editor):
    file = editor.write("crossing.yaml", PATH)
    editor.open(page, "crossing.yaml", MISSION)
    for label in ("Credit", "Spoiler"):
        page.locator("#writing > .more > summary").click()
        page.locator("#writing > .more").get_by_role("button", name=label).click()
        expect(field(page, label)).to_be_focused()
        expect(field(page, label)).to_be_in_viewport()
    assert saved(page, file)["missions"][0]["spoiler"] == "yes"


def test_the_advice_on_printing_follows_an_edit(page, editor):
    editor.write("loot.yaml", "deck: Loot\ncards: [Rope, Lamp]\n")
    editor.open(page, "loot.yaml")
    expect(page.locator(".advice")).to_contain_text("One-sided")
    field(page, "Text").fill("Turn over")
    expect(page.locator(".advice")).to_contain_text("1 sheet of Letter · Two-sided")


def test_a_dropped_spreadsheet_becomes_a_deck(page, editor):
    page.goto(editor.address)
    drop(page.locator("h1"), "loot.csv", b"Name,Cost,Weight,Curse\nRope,1,2,Frays\nLamp,3,1,Hums\n")
    drawn(page)
    expect(field(page, "Cost").first).to_have_value("top_right")
    field(page, "Curse").first.select_option("For the GM alone")
    field(page, "Weight").first.select_option("Top left corner")
    deck = saved(page, editor.folder / "loot.yaml")
    assert deck["layout"] == {"top_right": "Cost", "top_left": "Weight"}
    assert deck["columns"] == {"Curse": "gm"}
    expect(field(page, "Paper to show").locator("optgroup")).to_have_count(2)


def test_a_workbook_offers_its_worksheets_and_says_which_row_it_means(page, editor):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in (["Name", "Cost", "#Mine"], ["Rope", 1, 7], ["Lamp", 3, 7], ["Total", "=B2+B3"]):
        book.active.append(row)
    relics = book.create_sheet("Relics")
    for row in (["Name", "Age"], ["Crown", 900]):
        relics.append(row)
    book.save(data)
    page.goto(editor.address)
    drop(page.locator("h1"), "loot.xlsx", data.getvalue())
    expect(page.locator(".problems")).to_contain_text("not a card Row 4, column A.")
    expect(field(page, "Banner").locator("option")).to_have_text(["None", "Cost"])
    field(page, "Worksheet").select_option("Relics")
    expect(page.locator(".columns label")).to_have_text(["Name", "Age"])


def test_styles_themes_icons_and_cells_are_picked_and_filled(page, editor):
    file = editor.write("wire.yaml", "handout: Wire\ntext: Bring the key\n")
    editor.open(page, "wire.yaml")
    page.get_by_role("radio", name="Telegram").check()
    field(page, "Text").evaluate("box => { box.focus(); box.setSelectionRange(10, 13) }")
    button(page, "Black out").click()
    field(page, "Text").press("End")
    button(page, "Icon").click()
    field(page, "Search, in English").fill("anchor")
    page.get_by_role("button", name="anchor", exact=True).click()
    expect(field(page, "Text")).to_have_value("Bring the [gm: key]{anchor}")
    page.locator("#writing > .more > summary").click()
    page.get_by_role("button", name="Tables and lists").click()
    page.get_by_text("Add block").click()
    button(page, "Table").click()
    button(page, "Add row").click()
    field(page, "Cells 2").fill("Frayed")
    wire = saved(page, file)
    assert (wire["style"], wire["text"]) == ("telegram", "Bring the [gm: key]{anchor}")
    assert wire["blocks"][0]["table"]["rows"] == [{"cells": ["", "Frayed"]}]

    editor.open(page, "ferry/game.yaml")
    page.get_by_role("radio", name="Noir").check()
    assert saved(page, editor.folder / "ferry/game.yaml")["theme"] == {"name": "noir"}
    assert generator.check(editor.folder) == []


def test_tonight(page, editor, tmp_path):
    editor.write("crossing.yaml", PATH)
    squad = "[{character: Ada, playbook: Pilot}, {character: Bruno, playbook: Pilot}]"
    file = editor.write(
        "us.yaml", f"game: ferry\ncampaign: Us\npath: Crossing\ncharacters: {squad}"
    )
    built = generator.build(editor.folder / "ferry", out=tmp_path, only="playbook-cook", jobs=1)
    with pikepdf.open(built.documents[0].fillable) as pdf:
        next(each for each in pdf.Root.AcroForm.Fields if each.T == "name").V = "Cora"
        pdf.save(filled := io.BytesIO())

    editor.open(page, "us.yaml")
    field(page, "Tonight’s mission").select_option("Cast Off")
    page.get_by_role("checkbox", name="Cast Off").check()
    expect(page.locator("#tonight h2")).to_have_text("Midstream")
    page.get_by_role("checkbox", name="Bruno").uncheck()
    drop(page.locator("h1"), "cora.pdf", filled.getvalue())
    expect(page.get_by_role("checkbox", name="Cora")).to_be_checked()
    expect(page.locator("#writing .from")).to_have_text("Cora · cora.pdf")
    sheets = field(page, "Paper to show").locator("[label='For the players'] option")
    expect(sheets).to_have_text(["Ada: Pilot", "Bruno: Pilot", "Cora: Cook"])
    name, text = downloaded(page, "Download the print file")

    campaign = saved(page, file)
    assert (campaign["done"], campaign["skip"]) == (["Cast Off"], ["Bruno"])
    assert campaign["characters"][2] == "cora.pdf"
    assert name == "us-tonight-print.pdf"
    assert text.startswith("us · night 2 · crossing midstream")
    assert re.findall(r"playbook (?:pilot|cook) (\w+)", text) == ["ada", "cora"]


def test_make_it_mine_leaves_the_bundled_game_alone(page, editor):
    before = contents(bundled_games()["harriers"])
    page.goto(editor.address)
    page.get_by_text("Write a house rule for Harriers").click()
    button(page, "Pilot").click()
    field(page, "Intro").fill("You fly low.")
    rules = saved(page, editor.folder / "harriers-house-rules.yaml")
    assert (rules["extends"], rules["playbooks"][0]["intro"]) == ("harriers", "You fly low.")
    expect(field(page, "Paper to show").locator("option:checked")).to_have_text("Pilot")

    page.goto(editor.origin)
    button(page, "Make it mine: Occult").click()
    field(page, "Pitch").fill("Mine now.")
    assert saved(page, editor.folder / "my-occult.yaml")["pitch"] == "Mine now."
    assert contents(bundled_games()["harriers"]) == before


@pytest.mark.parametrize("choice", ["Keep my version", "Use the other version"])
def test_a_change_on_disk_is_never_overwritten_unasked(page, editor, choice):
    file, theirs = editor.write("crossing.yaml", PATH), PATH.replace("rating: 1", "rating: 9")
    # Otherwise the page could notice first, and simply show the new version.
    page.route("**/editor/status*", lambda route: None)
    editor.open(page, "crossing.yaml", MISSION)
    page.route("**/edit?*", lambda route: route.abort(), times=1)
    file.write_text(theirs)
    field(page, "Objective").fill("Mine")
    expect(page.locator("#saving")).to_have_text("Not saved")
    assert file.read_text() == theirs

    button(page, choice).click()
    mission, is_mine = saved(page, file)["missions"][0], choice.startswith("Keep")
    assert (mission["rating"], mission.get("objective")) == (
        ("1", "Mine") if is_mine else ("9", None)
    )
    expect(field(page, "Rating")).to_have_value(mission["rating"])
    expect(field(page, "Objective")).to_have_value("Mine" * is_mine)
    if is_mine:
        for _ in range(2):
            button(page, "Undo").click()
            saved(page, file)
        assert file.read_text() == theirs


def test_another_tabs_change_is_shown_and_can_be_taken_back(page, editor):
    file = editor.write("note.yaml", "handout: Note\n")
    editor.open(page, "note.yaml")
    field(page, "Text").fill("First")
    saved(page, file)
    editor.open(other := page.context.new_page(), "note.yaml")
    field(other, "Text").fill("Second")
    expect(field(page, "Text")).to_have_value("Second")
    page.get_by_role("button", name="Bring mine back").click()
    expect(field(other, "Text")).to_have_value("First")
    assert file.read_text() == "handout: Note\ntext: First\n"


def test_a_page_without_the_key_keeps_its_text_until_it_has_one(page, editor):
    file = editor.write("note.yaml", "handout: Note\n")
    page.goto(f"{editor.origin}/edit?file=note.yaml")
    field(page, "Text").fill("Later")
    expect(page.get_by_role("alert")).to_contain_text("Open the address that the terminal shows")
    assert file.read_text() == "handout: Note\n"
    page.context.new_page().goto(editor.address)
    assert saved(page, file)["text"] == "Later"


def test_text_outlives_the_server_and_the_tab(page, start_editor, tmp_path):
    first = start_editor(tmp_path)
    file = first.write("note.yaml", "handout: Note\n")
    first.open(page, "note.yaml")
    saved(page, file)
    first.stop()
    field(page, "Text").fill("Do not lose this.")
    expect(page.get_by_role("alert")).to_contain_text("Kitbag has stopped")
    expect(page.locator("#saving")).to_have_text("Not saved")
    expect(field(page, "Text")).to_have_value("Do not lose this.")
    later = page.context.new_page()
    page.close()

    second = start_editor(tmp_path, first.origin.rpartition(":")[2])
    second.open(later, "note.yaml")
    expect(field(later, "Text")).to_have_value("Do not lose this.")
    assert saved(later, file)["text"] == "Do not lose this."


def test_every_starter_opens_with_labels_on_a_phone(page, editor):
    page.set_viewport_size({"width": 390, "height": 800})
    for kind in ("path", "handout", "deck", "playbook", "sheet", "campaign", "game"):
        page.goto(editor.address)
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        page.get_by_role("button", name=f"New {kind}").press("Enter")
        page.keyboard.type(f"A {kind}\n")
        expect(page.locator("#writing h1")).to_have_text(f"A {kind}")
        page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        assert page.evaluate("document.documentElement.scrollWidth") <= 390, kind
        tree = page.locator("#app").aria_snapshot()
        assert not re.findall(
            r"- (?:textbox|combobox|checkbox|radio|button|link)\b(?! \")", tree
        ), kind
