"""Numbers as people type them, and as they are printed."""

import re
from decimal import Decimal

from generator.names import fold

# 1,000 and 1.000 are left out: each means a thousand to some people, and one to others.
_WHOLE = re.compile(r"[+-]? ?[0-9]{1,30}(?:[.,]0{1,2}|(?:\.[0-9]{1,9})?e\+?[0-9]{1,2})?")


def whole_number(text: str) -> int | None:
    """The number in +2, 05 or a spreadsheet's 3.0 and 3E+00."""
    plain = fold(text).replace("−", "-")
    if not _WHOLE.fullmatch(plain):
        return None
    number = Decimal(plain.replace(" ", "").replace(",", "."))
    return int(number) if number == int(number) else None


def signed(value: object) -> str:
    """+1, 0 or −1 for a number, and anything else as it was typed."""
    text = str(value).replace("−", "-")
    if not re.fullmatch(r"[+-]?(0|[1-9]\d?)", text):
        return str(value)
    return minus(f"{int(text):+}") if int(text) else "0"


def minus(text: str) -> str:
    return re.sub(r"^-(?=\d)", "−", text)
