"""Turns what people type into the strict Markdown that they mean.

A sign that is meant to be printed is hidden from Markdown behind a private character.
"""

import re
from collections.abc import Iterator

BLANK = "\ue000"
"""Stands for a row of underscores, once for each of them."""
NUMBER = "\ue001"
"""Stands on both sides of the number that was typed before a list's item."""
DEEPEST_LIST = 6

_SIGNS = "&*_`\\|#>+-."
_PRIVATE = "".join(chr(0xE002 + index) for index in range(len(_SIGNS)))
_HIDE, SHOW = str.maketrans(_SIGNS, _PRIVATE), str.maketrans(_PRIVATE, _SIGNS)
_RESERVED = re.compile(f"[\x02\x03{BLANK}{NUMBER}{_PRIVATE}]")

_LITERAL = re.compile(r"\\([*_`|#>+.-])|(&|\\|(?<=\w)`(?=\w))")
_BLANK = re.compile(r"_{3,}|(?<![^\s(])__(?![^\s.,;:)])")
_EMPHASIS = re.compile(r"\*+|_+|`+")
_ITEM = re.compile(r"( *)(?:[-*•]|\+(?! +\d)|(\d{1,3})[.)]) +(\S.*)")
_RULE = re.compile(r" *([-*=])(?: *\1){2,} *")
_TABLE_RULE = re.compile(r"[ |:-]*")
_HEADING = re.compile(r"#{1,6} +(?!of )(\S.*)")
_QUOTE = re.compile(r"(?:> ?)++(?![\d=])(.*)")
_BLOCK_SIGN = re.compile(r"^(\d*)([#>+*.-])")
_LONE_SUM = re.compile(r"[-+] +\d.*|\+ .*|[-*= ]+")


def strict(text: str) -> str:
    text = _RESERVED.sub("", text).strip().expandtabs(4)
    text = _LITERAL.sub(lambda sign: _hidden(sign[1] or sign[2]), text)
    text = _BLANK.sub(lambda row: BLANK * len(row[0]), text)
    if _LONE_SUM.fullmatch(text):
        return _hidden(text)
    return "\n".join(_blocks(text.split("\n")))


def _hidden(text: str) -> str:
    return text.translate(_HIDE)


def _blocks(lines: list[str]) -> Iterator[str]:
    """Supplies the blank lines and four-space indents that Markdown wants and people leave out."""
    indents: list[int] = []
    index = 0
    while index < len(lines):
        line, end = lines[index], index + 1
        if not line.strip():
            yield ""
        elif _RULE.fullmatch(line):
            indents.clear()
            yield "\n---\n"
        elif _starts_table(lines, index):
            indents.clear()
            while end < len(lines) and "|" in lines[end]:
                end += 1
            yield _table(lines[index:end])
        else:
            while end < len(lines) and _runs_on(lines, end, bool(indents), line):
                end += 1
            yield _paragraph(lines[index:end], indents)
        index = end


def _runs_on(lines: list[str], index: int, in_list: bool, first: str) -> bool:
    line = lines[index]
    if not line.strip() or _is_alone(first) or _is_alone(line) or _starts_table(lines, index):
        return False
    if _ITEM.fullmatch(line) or _RULE.fullmatch(line):
        return False
    if _ITEM.fullmatch(first) or (in_list and first.startswith(" ")):
        return line.startswith(" ")
    return bool(_QUOTE.fullmatch(first.lstrip())) == bool(_QUOTE.fullmatch(line.lstrip()))


def _is_alone(line: str) -> bool:
    return set(line.strip()) == {BLANK} or bool(_HEADING.fullmatch(line.lstrip()))


def _paragraph(lines: list[str], indents: list[int]) -> str:
    """`indents` are those of the lists that are open, and are kept up to date."""
    if item := _ITEM.fullmatch(lines[0]):
        indent, before = len(item[1]), "" if indents else "\n"
        while len(indents) > 1 and indent < indents[-1]:
            indents.pop()
        if not indents or (indent > indents[-1] and len(indents) < DEEPEST_LIST):
            indents.append(indent)
        number = f"{NUMBER}{item[2]}{NUMBER}" if item[2] else ""
        return f"{before}{'    ' * (len(indents) - 1)}- {number}{_inline([item[3], *lines[1:]])}"
    if indents and lines[0].startswith(" "):
        return f"\n{'    ' * len(indents)}{_inline(lines)}\n"
    indents.clear()
    if heading := _HEADING.fullmatch(lines[0].lstrip()):
        return "\n# " + _inline([heading[1]]).replace("#", _hidden("#"))
    if _QUOTE.fullmatch(lines[0].lstrip()):
        quoted = (line.lstrip().lstrip("> ") for line in lines)
        return "\n> " + _inline(list(quoted)).replace("\n", "\n> ")
    return "\n" + _inline(lines)


def _inline(lines: list[str]) -> str:
    """Text in which nothing can start a block, or a table."""
    text = _paired("\n".join(line.lstrip() for line in lines)).replace("|", _hidden("|"))
    return "\n".join(_BLOCK_SIGN.sub(_unless_emphasis, line) for line in text.split("\n"))


def _unless_emphasis(start: re.Match[str]) -> str:
    return start[0] if start[2] == "*" else start[1] + _hidden(start[2])


def _paired(text: str) -> str:
    """Hides the signs that enclose nothing, as in 2*3*4, or a footnote's star."""
    waiting: dict[str, list[int]] = {sign: [] for sign in "*_`"}
    meant: set[int] = set()
    padded = f" {text} "
    for run in _EMPHASIS.finditer(text):
        before, after = padded[run.start()], padded[run.end() + 1]
        opened, places = waiting[run[0][0]], range(*run.span())
        inside_word = before.isalnum() and after.isalnum()
        if len(places) > 3 or (inside_word and run[0] != "**"):
            continue
        may_open = not after.isspace() and not before.isalnum()
        if opened and not before.isspace() and not (may_open and after.isalnum()):
            for place in places[: len(opened)]:
                meant.update((opened.pop(), place))
        elif may_open:
            opened.extend(places)
    return re.sub(
        "[*_`]", lambda sign: sign[0] if sign.start() in meant else _hidden(sign[0]), text
    )


def _starts_table(lines: list[str], index: int) -> bool:
    rule = "".join(lines[index + 1 : index + 2])
    return "|" in lines[index] and "|" in rule and "-" in rule and bool(_TABLE_RULE.fullmatch(rule))


def _table(lines: list[str]) -> str:
    """As wide as its longest row, whose last cells Markdown would drop."""
    head, rule, *body = (x.strip().removeprefix("|").removesuffix("|").split("|") for x in lines)
    rows = [[_paired(cell) or " " for cell in row] for row in (head, *body)]
    width = max(map(len, rows))
    rows.insert(1, [cell if "-" in cell else "-" for cell in [*rule, *[""] * width][:width]])
    return "".join(f"\n|{'|'.join(row + [' '] * (width - len(row)))}|" for row in rows) + "\n"
