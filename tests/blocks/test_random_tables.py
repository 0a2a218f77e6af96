"""Which rolls a random table's rows get, and how a long one prints."""

import io
from random import Random

import pdfplumber
import pytest

from generator.blocks.table_dice import number_rows, read_die
from generator.pdf.press import press
from generator.sources import load
from tests.promises.printing import draft_all


def table_of(tmp_path, keys):
    (file := tmp_path / "s.yaml").write_text(f"sheet: S\nblocks:\n- table: {keys}", "utf-8")
    loaded = load([file])
    assert loaded.problems == ()
    return loaded.kits[0].game.sheets[0].blocks[0].table


@pytest.mark.parametrize(
    ("die", "rows", "rolls"),
    [
        ("d6", "[a, b, c]", ["1-2", "3-4", "5-6"]),
        ("1D4", "[a, b, c, d]", ["1", "2", "3", "4"]),
        ("k6", "[a, b]", ["1-3", "4-6"]),
        ("d8", "[{text: a, weight: 5}, {text: b, weight: 2}, c]", ["1-5", "6-7", "8"]),
        ("d%", "[{text: a, weight: 3}, b]", ["01-75", "76-00"]),
        ("d100", "[01–05: a, 6 to 95: b, 96-00: c]", ["01-05", "06-95", "96-00"]),
        ("d100", "[00-49: a, 50-99: b]", ["00-49", "50-99"]),
        ("d10", "[1-9: a, 0: b]", ["1-9", "10"]),
        ("2d6", "[6-: a, 7-9: b, 10+: c]", ["6-", "7-9", "10+"]),
        ("2d6", "{2-7: a, 8 or more: b}", ["2-7", "8 or more"]),
        ("d66", "[a, b, c]", ["11-26", "31-46", "51-66"]),
        ("d6+1", "[a, b]", ["2-4", "5-7"]),
        ("d6", "[1: a, b, 6: c]", ["1", "2-5", "6"]),
        ("d4", "[{roll: 1, 3, text: a}, {roll: [2, 4], text: b}]", ["1, 3", "2, 4"]),
        ("d6", "[[1-5, a], [6, b]]", ["1-5", "6"]),
    ],
)
def test_rows_get_their_rolls(tmp_path, die, rows, rolls):
    table = table_of(tmp_path, f"{{roll: {die}, rows: {rows}}}")
    assert table.rows == tuple(zip(rolls, "abcd", strict=False))


def test_a_count_at_the_start_of_a_row_is_text(tmp_path):
    table = table_of(tmp_path, "{roll: d4, rows: [1 wolf, 2 wolves]}")
    assert table.rows == (("1-2", "1 wolf"), ("3-4", "2 wolves"))


def test_templates_see_cells_and_columns_that_match(tmp_path):
    plain = table_of(tmp_path, "{columns: [A, B], rows: [[1-2, x], y, [z, '']]}")
    assert plain.rows == (("1-2", "x"), ("y",), ("z", ""))
    rolled = table_of(tmp_path, "{roll: d4, columns: [A, B], rows: [[w, x], [y, z]]}")
    assert [column.name for column in rolled.columns] == ["d4", "A", "B"]
    assert rolled.rows == (("1-2", "w", "x"), ("3-4", "y", "z"))


def test_the_rolls_that_kitbag_gives_cover_the_die_when_read_back():
    chance, tried = Random(1), 0
    for _ in range(200):
        die = read_die(chance.choice(("d6", "d10", "d20", "d100", "d66", "d8+2")))
        weights = [chance.randint(1, 4) for _ in range(chance.randint(1, 12))]
        given = number_rows(die, [""] * len(weights), weights)
        if not any(fault.is_error for fault in given.faults):
            again = number_rows(die, given.labels, [1] * len(weights))
            assert (again.labels, again.faults) == (given.labels, [])
            tried += 1
    assert tried > 100


def test_a_spreadsheets_gap_is_an_error_on_its_row(tmp_path):
    (file := tmp_path / "weather.csv").write_text("d6,Weather\n1-2,Fog\n4-6,Rain\n")
    note, problem = load([file]).problems
    assert (note.severity, problem.severity, problem.position.line) == ("note", "error", 3)
    assert problem.message == "no row has a roll of 3 on d6"


def test_a_d100_table_pours_into_columns_on_one_page(tmp_path):
    rows = ", ".join(f"thing{number}" for number in range(1, 101))
    (file := tmp_path / "s.yaml").write_text(
        f"sheet: S\nblocks: [{{table: {{roll: d100, rows: [{rows}]}}}}]"
    )
    with pdfplumber.open(io.BytesIO(press(draft_all(file)[1][0].draft).pdf)) as pdf:
        (page,) = pdf.pages
        lines = [line.split() for line in page.extract_text().splitlines()]
    assert sum(line.count("d100") for line in lines) == 4
    assert [line for line in lines if "thing" in "".join(line)] == [
        [word for n in range(first, 101, 25) for word in (f"{n % 100:02}", f"thing{n}")]
        for first in range(1, 26)
    ]
