"""Shows a number as an Excel format code says to.

An .xlsx holds only the number and the code. The one Python library for this, ssf, needs a
package under the LGPL.
"""

import operator
import re
from datetime import date, datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

EPOCH = datetime(1899, 12, 30)
OLD_MAC_EPOCH = datetime(1904, 1, 1)
_MOST_DAYS = 2_957_000
"""Just short of the year 10,000."""
# 14 and 22 follow the reader's country, which no file records, so they get the unambiguous form.
BUILT_IN = {
    **{1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00"},
    **dict.fromkeys((5, 6, 42), "$#,##0;($#,##0)"),
    **dict.fromkeys((7, 8, 44), "$#,##0.00;($#,##0.00)"),
    **{12: "# ?/?", 13: "# ??/??", 14: "yyyy-mm-dd", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy"},
    **{18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss", 22: "yyyy-mm-dd h:mm"},
    **dict.fromkeys((37, 38, 41), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40, 43), "#,##0.00;(#,##0.00)"),
    **{45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0", 49: "@"},
}
_LONGEST_CODE = 255
_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.',
    re.IGNORECASE | re.DOTALL,
)
_TIME_PART = re.compile(r"y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]", re.IGNORECASE)
_CONDITION = re.compile(r"\[([<>=]{1,2})(-?\d+(?:\.\d+)?)\]")
_COMPARE = {
    **{"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge},
    **{"=": operator.eq, "<>": operator.ne},
}
_DIGITS = ("0", "#", "?")
_MONTHS = "January February March April May June July August September October November December"
MONTHS = _MONTHS.split()
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_ROUNDING = Context(prec=1000, rounding=ROUND_HALF_UP)

Tokens = list[str]


def shown_number(value: float, code: str, epoch: datetime = EPOCH) -> str:
    """A date or a time is a number of days since the workbook's epoch."""
    tokens, needs_minus = _section_for(value, _sections(code)[:3])
    if any(_TIME_PART.fullmatch(token) for token in tokens):
        return _moment(value, tokens, epoch) if 0 <= value < _MOST_DAYS else _general(value)
    if any(token in _DIGITS for token in tokens):
        text = _number(Decimal(f"{abs(value):.15g}"), tokens)
    else:
        general = _general(abs(value))
        text = "".join(general if t.lower() in ("general", "@") else _literal(t) for t in tokens)
    text = " ".join(text.split())
    return "-" + text if needs_minus and re.search("[1-9]", text) else text


def shown_day(value: float, code: str, epoch: datetime) -> date | None:
    """The date that a number stands for, if it is shown as one."""
    is_date = any(re.fullmatch("y+|d+", token.lower()) for token in _sections(code)[0])
    return (epoch + timedelta(days=value)).date() if is_date and 0 <= value < _MOST_DAYS else None


def shown_text(text: str, code: str) -> str:
    sections = _sections(code)
    if len(sections) < 4 and sections[-1].count("@") != 1:
        return text
    tokens = sections[-1]
    return "".join(text if token == "@" else _literal(token) for token in tokens[:40])


@lru_cache(maxsize=256)
def _sections(code: str) -> list[Tokens]:
    sections: list[Tokens] = [[]]
    for token in _TOKEN.findall(code if 0 < len(code) <= _LONGEST_CODE else "General"):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _section_for(value: float, sections: list[Tokens]) -> tuple[Tokens, bool]:
    """The part of a code for this value, and whether it leaves the minus sign to be added."""
    if sections[1:] and "@" in sections[-1]:
        sections = sections[:-1]
    conditions = [next(filter(None, map(_CONDITION.fullmatch, each)), None) for each in sections]
    if any(conditions):
        for tokens, test in zip(sections, conditions, strict=True):
            if not test or _COMPARE.get(test[1], operator.eq)(value, float(test[2])):
                return tokens, value < 0 and "-" not in map(_literal, tokens)
        return ["General"], value < 0
    if value < 0 and sections[1:]:
        return sections[1], False
    return sections[2 if value == 0 and sections[2:] else 0], value < 0


def _literal(token: str) -> str:
    if len(token) == 1:
        return token
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    return {'"': token[1:-1], "\\": token[1:], "_": "", "*": "", "[": ""}.get(token[0], token)


def _general(value: float) -> str:
    is_whole = abs(value) < 1e15 and (value == int(value) or abs(value) >= 1e10)
    if is_whole:
        return str(round(value))
    return f"{Decimal(f'{value:.10g}'):f}" if 1e-9 <= abs(value) < 1e15 else f"{value:.6G}"


def _number(value: Decimal, tokens: Tokens) -> str:
    value *= 100 ** tokens.count("%")
    if fraction := re.search(r"([0#?]+ +)?[0#?]+/([0#?]+|[1-9]\d*)", _shape(tokens)):
        before, after = tokens[: fraction.start()], tokens[fraction.end() :]
        middle = _fraction(value, bool(fraction[1]), fraction[2])
        return "".join([*map(_literal, before), middle, *map(_literal, after)])
    if mark := next((token for token in tokens if token.lower() in ("e+", "e-")), None):
        at, power = tokens.index(mark), value.adjusted() if value else 0
        sign = "-" if power < 0 else mark[1:].strip("-")
        exponent = _whole(str(abs(power)), tokens[at + 1 :])
        return f"{_number(value.scaleb(-power), tokens[:at])}{mark[0]}{sign}{exponent}"
    shape = _shape(tokens)
    if scaling := re.search(r"[0#?](,+)(?![0#?,])", shape):
        value /= 1000 ** len(scaling[1])
    point = shape.find(".") if "." in shape else len(shape)
    places = sum(token in _DIGITS for token in tokens[point:])
    rounded = value.quantize(Decimal(1).scaleb(-places), context=_ROUNDING)
    whole, _, decimals = f"{rounded:f}".partition(".")
    whole = whole.lstrip("0")
    if re.search(r"[0#?],[0#?]", shape) and whole:
        whole = f"{int(whole):,}"
    digits = iter(decimals.rstrip("0"))
    rest = [token for token in tokens[point:] if token != ","]
    after = [next(digits, t.strip("#?")) if t in _DIGITS else _literal(t) for t in rest]
    return _whole(whole, tokens[:point]) + "".join(after)


def _shape(tokens: Tokens) -> str:
    """A character for each token, so that a pattern can be looked for among them."""
    return "".join(" " if t == "\\ " else t if len(t) == 1 else "x" for t in tokens)


def _whole(digits: str, tokens: Tokens) -> str:
    """Fills the places from the right. The leftmost takes all the digits that are left."""
    places = [index for index, token in enumerate(tokens) if token in _DIGITS]
    parts = ["" if token == "," else _literal(token) for token in tokens]
    for index in reversed(places):
        cut = 0 if index == places[0] else -1
        parts[index], digits = digits[cut:] or tokens[index].strip("#?"), digits[:cut]
    return "".join(parts) + digits


def _fraction(value: Decimal, is_mixed: bool, below: str) -> str:
    if below[0] in _DIGITS:
        top, bottom = Fraction(value).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    else:
        top, bottom = round(value * int(below)), int(below)
    whole, top = divmod(top, bottom) if is_mixed else (0, top)
    return f"{whole or ''} {top}/{bottom}".strip() if top else str(whole)


def _moment(days: float, tokens: Tokens, epoch: datetime) -> str:
    decimals = re.search(r"\.(0{1,3})", _shape(tokens))
    seconds = round(days * 86400, len(decimals[1]) if decimals else 0)
    # Excel counts a 29 February 1900 that never was.
    at = epoch + timedelta(days=epoch == EPOCH and days < 60, seconds=seconds)
    codes = [token.lower() for token in tokens]
    parts = [(n, code.strip("[")[0]) for n, code in enumerate(codes) if _TIME_PART.fullmatch(code)]
    # An m is minutes after hours or before seconds, and otherwise a month.
    kinds = "".join(kind for _, kind in parts)
    minutes = {parts[each.start()][0] for each in re.finditer("(?<=h)m|m(?=s)", kinds)}
    hour = (at.hour % 12 or 12) if {"am/pm", "a/p"} & set(codes) else at.hour
    month, weekday, half = MONTHS[at.month - 1], _DAYS[at.weekday()], "AP"[at.hour >= 12]
    words = {"mmm": month[:3], "mmmm": month, "mmmmm": month[0], "ddd": weekday[:3]}
    words |= {"dddd": weekday, "am/pm": f"{half}M", "a/p": half}
    words |= dict.fromkeys(("y", "yy"), f"{at.year % 100:02}")
    numbers = {"y": at.year, "m": at.month, "d": at.day, "h": hour, "s": at.second}
    shown = [words.get(code) or _literal(token) for code, token in zip(codes, tokens, strict=True)]
    for index, kind in parts:
        code = codes[index]
        if code.startswith("["):
            elapsed = int(seconds // {"h": 3600, "m": 60, "s": 1}[kind])
            shown[index] = f"{elapsed:0{len(code) - 2}}"
        elif code not in words:
            shown[index] = f"{at.minute if index in minutes else numbers[kind]:0{len(code)}}"
    if decimals:
        shown[decimals.start(1) : decimals.end()] = f"{at.microsecond:06}"[: len(decimals[1])]
    return "".join(shown)
