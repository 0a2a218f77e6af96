"""What a deck's `columns` may say of a column, in place of what its heading suggests."""

from collections.abc import Mapping

from generator.load.parse.spreadsheets.cells import CellColumn, CellTable
from generator.load.parse.spreadsheets.headings import USUAL_HEADINGS
from generator.names import fold

CARD_KEYS = tuple(USUAL_HEADINGS)
FACT = "fact"
SECRET = "gm"


def chosen_uses(table: CellTable, uses: Mapping[str, str]) -> dict[CellColumn, str]:
    """Marks the secret ones as such. `uses` is by folded label."""
    said = ((column, uses.get(fold(column.label), "")) for column in table.columns)
    chosen = {column: use for column, use in said if use in (*CARD_KEYS, FACT, SECRET)}
    for column, use in chosen.items():
        column.is_secret = use == SECRET
    return chosen
