import csv
import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from generator.load.parse.spreadsheets.csv_files import rows_of
from generator.sources import load

ROWS = [
    ["title", "text", "back", "count"],
    ["Café", 'He said "no", twice;\nthen left.', "Heard", "2"],
    ["05", "null", "", ""],
]
CARDS = [("Café", 'He said "no", twice;  \nthen left.', "Heard", 2), ("05", "null", "", 1)]


def saved(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def cards(kit):
    return [(card.title, card.text, card.back, card.count) for card in kit.decks[0].cards]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("separator", ",;\t")
def test_any_separator_and_encoding(desk, separator, encoding):
    loaded = load([desk.write("night_rumours.csv", saved(ROWS, separator).encode(encoding))])
    assert [each.severity for each in loaded.problems] == ["note"] * (encoding == "cp1252")
    (kit,) = loaded.kits
    assert (kit.decks[0].name, cards(kit)) == ("Night rumours", CARDS)


def test_a_title_row_empty_rows_and_headings_in_any_case(desk):
    headings = [" TITLE", "Text ", "Back", "COUNT", ""]
    rows = [
        ["My cards, for Friday", ""],
        [],
        headings,
        ["", "", ""],
        ROWS[1],
        [],
        ROWS[2],
        ["", ""],
    ]
    assert cards(desk.read(saved(rows, ";").encode(), "deck.csv")) == CARDS


def test_a_card_knows_its_line_below_a_cell_of_several_lines(desk):
    deck = desk.read(saved(ROWS).encode(), "deck.csv").decks[0]
    assert [card.source.line for card in deck.cards] == [2, 4]


def test_a_row_of_totals_is_not_a_card(desk):
    loaded = load([desk.write("deck.csv", saved([*ROWS, ["Total", "", "", "3"]]).encode())])
    assert cards(loaded.kits[0]) == CARDS
    assert [problem.severity for problem in loaded.problems] == ["note"]


def test_a_deck_in_a_games_folder_belongs_to_it(desk):
    assert desk.read("title\nOne", "harbour/deck.csv").name == "harbour"


CELLS = st.text('ab,;"\n', min_size=1, max_size=6).filter(lambda cell: cell == cell.strip())


@settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.lists(CELLS, min_size=1, max_size=4), max_size=4), st.sampled_from(",;\t"))
def test_cells_are_those_that_the_csv_module_wrote(tmp_path, rows, separator):
    text = saved(rows, separator).replace("\r\n", "\n")
    assert [
        [cell.text for cell in row.distinct] for row in rows_of(text, separator, tmp_path)
    ] == rows
