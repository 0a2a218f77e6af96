"""Excel and OpenDocument workbooks: what their cells show, and those that cannot be read."""

import io
import random
import zipfile
from datetime import date, datetime, time, timedelta

import openpyxl
import pytest
import xlsxwriter

from generator.load import limits
from generator.model.secrets import public
from generator.pipeline.excerpts import excerpt
from generator.sources import load

ROWS = [["Name", "Cost"], ["Oar", 3.0]]


def xlsx(rows=ROWS, change=lambda sheet: None):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.title = "Cards"
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(data)
    return data.getvalue()


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return data.getvalue()


def ods(table, before=""):
    spaces = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("o", "t", "x", "s"))
    hidden = '<s:style s:name="off"><s:table-properties t:display="false"/></s:style>'
    body = f'<o:spreadsheet>{before}<t:table t:name="Cards">{table}</t:table></o:spreadsheet>'
    return zipped({"content.xml": f"<o:c {spaces}>{hidden}<o:body>{body}</o:body></o:c>"})


def row(*cells, more=""):
    cells = [c if c.startswith("<t:") else cell(c) for c in cells]
    return f"<t:table-row {more}>{''.join(cells)}</t:table-row>"


def cell(text, more=""):
    return f"<t:table-cell {more}><x:p>{text}</x:p></t:table-cell>"


def cards(desk, data, name="deck.xlsx"):
    loaded = load([desk.write(name, data)])
    assert [problem for problem in loaded.problems if problem.severity != "note"] == []
    return loaded.kits[0].decks[0].cards


def problems(desk, data, name="deck.xlsx"):
    return [each for each in load([desk.write(name, data)]).problems if each.severity != "note"]


DAY = datetime(2025, 3, 4, 14, 5, 9)
SHOWN = [
    (3.0, "General", "3"),
    (0.1 + 0.2, "General", "0.3"),
    (1 / 3, "General", "0.3333333333"),
    (-2, "General", "-2"),
    (0.125, "0%", "13%"),
    (0.125, "0.0%", "12.5%"),
    (2.675, "0.00", "2.68"),
    (0.5, "#.0#", ".5"),
    (7, "000", "007"),
    (1234.5, '"$"#,##0.00', "$1,234.50"),
    (1234.5, "#,##0.00\\ [$€-407]", "1,234.50 €"),
    (-5, "#,##0_);[Red](#,##0)", "(5)"),
    (0, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$-"),
    (2, "+0;-0;0", "+2"),
    (40, '0" gp"', "40 gp"),
    (2.5, '0.0" gp, each"', "2.5 gp, each"),
    (40, 'General" days"', "40 days"),
    (12500, '0.0,"k"', "12.5k"),
    (1, '[=1]0" card";0" cards"', "1 card"),
    (1.5, "# ?/?", "1 1/2"),
    (12345, "0.00E+00", "1.23E+04"),
    (5551234, "000-0000", "555-1234"),
    (True, "General", "TRUE"),
    ("007", "@", "007"),
    (7, "@", "7"),
    (DAY.date(), "mm-dd-yy", "2025-03-04"),
    (DAY.date(), "dd/mm/yyyy", "04/03/2025"),
    (DAY.date(), "[$-409]dddd, mmmm d, yyyy;@", "Tuesday, March 4, 2025"),
    (DAY, "d-mmm-yy h:mm AM/PM", "4-Mar-25 2:05 PM"),
    (-1e300, "[h]:mm", "-1E+300"),
    (time(9, 30), "hh:mm", "09:30"),
    (time(0, 1, 30), "mm:ss", "01:30"),
    (timedelta(hours=26, minutes=5), "[h]:mm", "26:05"),
]


@pytest.mark.parametrize("epoch", [datetime(1899, 12, 30), datetime(1904, 1, 1)])
def test_cells_print_as_the_sheet_shows_them(desk, epoch):
    def formatted(sheet):
        sheet.parent.epoch = epoch
        for number, (_, code, _) in enumerate(SHOWN, 2):
            sheet.cell(number, 2).number_format = code

    data = xlsx([["Name", "Is"], *(["A", value] for value, _, _ in SHOWN)], formatted)
    assert [card.facts["Is"] for card in cards(desk, data)] == [text for _, _, text in SHOWN]


def test_merged_and_hidden_cells(desk):
    def arranged(sheet):
        for cells in ("A1:G1", "A2:A3", "B2:B3", "F2:G2", "B4:B5", "A7:G7"):
            sheet.merge_cells(cells)
        sheet.column_dimensions.group("C", "D", hidden=True)
        sheet.row_dimensions[6].hidden = True

    rows = [
        ["The GM's market"],
        ["Name", "Type", None, None, None, "GM only"],
        [None, None, "Draft", "Old", "Cost", "Description", "Motive"],
        ["Oar", "Tool", "UNSEEN", "UNSEEN", 1, "TRAITOR", "TRAITOR"],
        ["Net", None, None, None, 2],
        ["UNSEEN"],
        ["Relics"],
        ["Bell", None, None, None, "one\ntwo"],
    ]
    found = cards(desk, xlsx(rows, arranged))
    assert [(card.title, card.facts) for card in found] == [
        ("Oar", {"Type": "Tool", "Cost": "1"}),
        ("Net", {"Type": "Tool", "Cost": "2"}),
        ("Bell", {"Cost": "one  \ntwo"}),
    ]
    assert found[0].gm.facts == {"Description": "TRAITOR", "Motive": "TRAITOR"}
    assert "UNSEEN" not in repr(found) and "TRAITOR" not in repr(public(found))


def test_the_first_visible_worksheet_or_the_one_named(desk):
    def more(sheet):
        sheet.parent.create_sheet("Sums", 0).sheet_state = "hidden"
        relics = sheet.parent.create_sheet("Relics")
        relics["C5"], relics["C6"] = "Name", "Bell"
        sheet.parent.active = 1

    loaded = load([desk.write("deck.xlsx", xlsx(change=more))])
    assert loaded.kits[0].decks[0].cards[0].title == "Oar"
    said = "the worksheet 'Cards' is read, and not Sums (hidden) or Relics"
    assert said in [problem.message for problem in loaded.problems]
    deck = "deck: Mine\ncards: deck.xlsx\nworksheet: "
    assert cards(desk, deck + "relics", "deck.yaml")[0].title == "Bell"
    assert problems(desk, deck + "Relix", "deck.yaml")[0].hint == "Did you mean 'Relics'?"


@pytest.mark.parametrize(
    ("heading", "value", "words"),
    [
        ("Cost", "#NAME?", "shows the error #NAME?"),
        ("Cost", "=1+1", "saved without its result"),
        ("Count", "=1+1", "saved without its result"),
        ("Count", 9999, "must be a whole number"),
        ("Picture", "oar.png", "there is no picture"),
        ("Text", "[gm: open", "never closed"),
        ("Cost", "\U0010fffd", "U+10FFFD"),
    ],
)
def test_a_problem_names_its_cell_and_shows_no_bytes(desk, heading, value, words):
    (problem,) = problems(desk, xlsx([[], ["Name", "A", heading], ["Oar", 1, value]]))
    assert words in problem.message
    assert (problem.position.cell, excerpt(problem.position)) == ("Cards!C3", None)


def test_a_formula_prints_its_saved_result(desk):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Name", "Cost", "Sum"])
        sheet.write_rich_string("A2", "Long ", book.add_format({"bold": True}), "oar")
        sheet.write_formula("B2", "=10/3", book.add_format({"num_format": "0.0"}), 10 / 3)
        sheet.write_formula("C2", "=B2")
    loaded = load([desk.write("deck.xlsx", data.getvalue())])
    (card,) = loaded.kits[0].decks[0].cards
    assert (card.title, card.facts["Cost"]) == ("Long oar", "3.3")
    assert [p.position.cell for p in loaded.problems if p.severity == "warning"] == ["Sheet1!C2"]


def test_a_range_that_became_a_date_is_a_range_again(desk):
    rows = [["d6", "Sky"], [date(2025, 3, 1), "Fog"], [date(2025, 4, 5), "Rain"], [6, "Sun"]]
    (sheet,) = load([desk.write("sky.xlsx", xlsx(rows))]).kits[0].sheets
    assert [cells[0] for cells in sheet.blocks[0].table.rows] == ["1-3", "4-5", "6"]


def test_an_ods_gives_its_shown_text(desk):
    empty = '<t:table-cell t:number-columns-repeated="16000"/>'
    comment = "<o:annotation><x:p>UNSEEN</x:p></o:annotation>"
    table = [
        '<t:table-column t:number-columns-repeated="2"/><t:table-column t:visibility="collapse"/>',
        row("Name", "Odds", "Draft", "Hit", "Dodge", empty),
        row(
            f"<t:table-cell>{comment}<x:p>Long<x:s/><x:span>oar</x:span></x:p></t:table-cell>",
            cell("12,5 %", 'o:value="0.125" t:number-rows-spanned="2"'),
            "UNSEEN",
            cell("1", 't:number-columns-repeated="2"'),
        ),
        row("Net", "<t:covered-table-cell/>"),
        row("UNSEEN", more='t:visibility="filter"'),
        row(empty, more='t:number-rows-repeated="1048000" t:visibility="collapse"'),
    ]
    data = ods("".join(table), before='<t:table t:name="Sums" t:style-name="off"/>')
    assert [(card.title, card.facts) for card in cards(desk, data, "deck.ods")] == [
        ("Long oar", {"Odds": "12,5 %", "Hit": "1", "Dodge": "1"}),
        ("Net", {"Odds": "12,5 %"}),
    ]


OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)
REFUSED = {
    "cut.xlsx": (lambda: xlsx()[:900], "damaged"),
    "empty.xlsx": (lambda: b"", "damaged"),
    "letter.xlsx": (lambda: zipped({"word/document.xml": "<a/>"}), "not a workbook"),
    "entities.ods": (lambda: zipped({"content.xml": "<!DOCTYPE a><a/>"}), "damaged"),
    "locked.xlsx": (lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "password"),
    "locked.ods": (lambda: zipped({"META-INF/manifest.xml": "<encryption-data/>"}), "password"),
    "large.xlsx": (lambda: bytes(limits.WORKBOOK_BYTES + 1), "limit of 20 MB"),
    "packed.xlsx": (lambda: zipped({"a.xml": bytes(limits.UNPACKED_BYTES + 1)}), "limit of 50 MB"),
    "tags.ods": (lambda: ods("<a/>" * limits.WORKBOOK_TAGS), "limit of 2,000,000 XML tags"),
    "far.xlsx": (lambda: xlsx(change=lambda s: s.cell(1048576, 16384, "x")), "20,000 rows"),
    "wide.xlsx": (lambda: xlsx(change=lambda s: s.cell(9000, 900, "x")), "1,000,000 cells"),
    "wordy.xlsx": (lambda: xlsx([["Name"], *[["x" * 30_000]] * 200]), "5 MB of text"),
    "rows.ods": (lambda: ods(row("x", more='t:number-rows-repeated="999999"')), "20,000 rows"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_bad_workbook_is_refused_when_named_and_passed_by_in_a_folder(desk, name):
    make, words = REFUSED[name]
    (problem,) = problems(desk, make(), f"harbour/{name}")
    assert (problem.severity, excerpt(problem.position)) == ("error", None)
    assert words in problem.message and problem.hint
    (note,) = load(["harbour"]).problems
    assert (note.severity, note.message) == (
        "note",
        f"this workbook is passed by: {problem.message}",
    )


@pytest.mark.parametrize(
    ("name", "words"),
    [("a.xls", "cannot read .xls"), ("a.numbers", "cannot read .numbers"), ("a.csv", "not plain")],
)
def test_other_kinds_of_workbook_are_explained(desk, name, words):
    (problem,) = problems(desk, OLD_OFFICE + b"words\n", name)
    assert words in problem.message and excerpt(problem.position) is None


def test_no_damage_to_a_part_is_a_crash(desk):
    with zipfile.ZipFile(io.BytesIO(xlsx(change=lambda s: s.merge_cells("B2:C3")))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    sheet, chance, refused = parts["xl/worksheets/sheet1.xml"], random.Random(1), 0
    for _ in range(60):
        at = chance.choice([n + 1 for n, byte in enumerate(sheet) if byte in b'">'])
        damaged = sheet[:at] + chance.choice([b"9" * 12, b"-", b"Z", b"1e999", b"0"]) + sheet[at:]
        refused += bool(problems(desk, zipped(parts | {"xl/worksheets/sheet1.xml": damaged})))
    assert 0 < refused < 60


@pytest.mark.parametrize(
    ("beside", "rows", "reason"),
    [
        ({}, [["Month", "Spent"], ["May", "#REF!"]], "it has no heading such as"),
        ({"Wares.csv": "title\nOne"}, ROWS, "Wares.csv lies beside it"),
        ({"mine.yaml": "deck: Wares\ncards: One"}, ROWS, "mine.yaml has a deck of its name"),
    ],
)
def test_a_folder_with_a_workbook_builds_as_it_would_without(desk, beside, rows, reason):
    for name, text in {"other.yaml": "deck: Other\ncards: One", **beside}.items():
        desk.write(f"shop/{name}", text)
    without = desk.kit("shop").decks
    desk.write("shop/wares.xlsx", xlsx(rows))
    desk.write("shop/~$wares.xlsx", b"\x05Ana")
    loaded = load(["shop"])
    assert loaded.kits[0].decks == without
    assert [(p.severity, reason in p.message) for p in loaded.problems] == [("note", True)]


def test_a_workbook_in_a_folder_is_a_deck_and_its_saves_are_noticed(desk):
    desk.write("shop/wares.xlsx", xlsx())
    loaded = load(["shop"])
    assert loaded.kits[0].decks[0].cards[0].facts == {"Cost": "3"}
    assert all(lookup.run() == found for lookup, found in loaded.record.items())
    desk.write("shop/wares.xlsx", xlsx([["Name"], ["Net"]]))
    assert not all(lookup.run() == found for lookup, found in loaded.record.items())


def test_a_folder_of_workbooks_that_are_no_decks_has_nothing_to_build(desk):
    desk.write("shop/sums.xlsx", xlsx([["Month"], ["May"]]))
    assert "nothing to build" in load(["shop"]).problems[0].message
