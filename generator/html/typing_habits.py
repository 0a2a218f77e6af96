"""Turns what people type into the strict Markdown that they mean.

A sign that is meant to be printed is hidden from Markdown behind a private character.
"""

import re
from collections.abc import Iterator
from textwrap import dedent

from generator.html.links import without_links
from generator.html.list_items import BOX, TICKED_BOX, ListItem, find_items
from generator.pasted import decode_entities, replace_breaks

BLANK = "\ue000"
"""Stands for a row of underscores, once for each of them."""
MARK = "\ue001"
"""Stands on both sides of what marks a list's item: its number or label, or nothing for a sign."""
BREAK = "\ue022"
"""Stands for a line break within a table's cell or a list's item."""
DEEPEST_LIST = 6

_SIGNS = "&*_`\\|#>+-.[]<~=!"
_PRIVATE = "".join(chr(0xE002 + index) for index in range(len(_SIGNS)))
_HIDE, SHOW = str.maketrans(_SIGNS, _PRIVATE), str.maketrans(_PRIVATE, _SIGNS)
_RESERVED = re.compile(f"[\x02\x03{BLANK}{MARK}{BREAK}{BOX}{TICKED_BOX}{_PRIVATE}]")

_CODE = re.compile(r"(?<![\w`\\])`[^`\n]++`(?![\w`])")
_NOT_IN_CODE = re.compile(r"[\[<&]|\\(?![*_`|#>+.-])")
_ESCAPED = re.compile(r"\\([\[\]<~=!&])")
_LITERAL = re.compile(r"\\([*_`|#>+.-])|(&|\\|(?<=\w)`(?=\w))")
_BLANK = re.compile(r"_{3,}|(?<![^\s(])__(?![^\s.,;:)])")
_EMPTY_BOX = re.compile(r"(?<!\w)\[[ \xa0]{1,2}\]")
_TICKED_BOX = re.compile(r"(?<!\w)\[[xX]\]")
_LEADING_BOX = re.compile(
    r"^(\s*+(?:[-*+•●]\s++|\d{1,3}[.)]\s++)?)(\[\]|\[[xX]\]|[☐☑☒])(?=\s++[^\s☐☑☒]|\s*+$)"
)
_CALLOUT = re.compile(r"^(> ?)\[!(\w{1,20})\][-+]?(.*)", re.MULTILINE)
_EMPHASIS = re.compile(r"\*+|_+|`+")
_RULE = re.compile(r"\s*([-*=])(?: *\1){2,}\s*")
_TABLE_RULE = re.compile(r"[\s|:-]*")
_HEADING = re.compile(r"#{1,6}\s+(?!of )(\S.*)")
_QUOTE = re.compile(r"(?:> ?)++(?![\d=])(.*)")
_BLOCK_SIGN = re.compile(r"^(\d*)([#>+*.-])")
_LONE_SUM = re.compile(rf"[-+] +\d.*|\+ (?![{BOX}{TICKED_BOX}]).*|[-*= ]+")

Level = tuple[int, int]
"""An item's indent and depth."""


def strict(text: str) -> str:
    text = dedent(_RESERVED.sub("", text).replace("\u2028", BREAK).replace("\u2029", "\n\n"))
    text = _CODE.sub(_as_typed, text.strip("\n").rstrip())
    text = _ESCAPED.sub(lambda sign: _hidden(sign[1]), replace_breaks(text, BREAK))
    text = _CALLOUT.sub(lambda c: f"{c[1]}**{c[2].capitalize()}**{c[3]}  ", without_links(text))
    text = decode_entities(text, _HIDE)
    text = _LITERAL.sub(lambda sign: _hidden(sign[1] or sign[2]), text)
    text = _BLANK.sub(lambda row: BLANK * len(row[0]), text)
    lines = [_with_boxes(line) for line in _broken(text.split("\n"))]
    if len(lines) == 1 and _LONE_SUM.fullmatch(lines[0]):
        return _inline(lines) if re.search(r"\w", lines[0]) else _hidden(lines[0])
    return "\n".join(_blocks(lines))


def _hidden(text: str) -> str:
    return text.translate(_HIDE)


def _as_typed(code: re.Match[str]) -> str:
    """Between backticks, nothing is a link, an entity, a box or a line break."""
    return _NOT_IN_CODE.sub(lambda sign: _hidden(sign[0]), code[0])


def _broken(lines: list[str]) -> Iterator[str]:
    """A break starts a new line, which may start a list. In a table or an item it stays inside."""
    items, in_table = find_items(lines), False
    for index, line in enumerate(lines):
        in_table = _starts_table(lines, index) or (in_table and "|" in line)
        parts = line.split(BREAK)
        if in_table or len(parts) == 1:
            yield line
        elif index in items and len(find_items(parts)) < 2:
            yield line.rstrip(BREAK + " ") + "  "
        else:
            yield from (f"{part.rstrip()}  " for part in parts[:-1])
            yield from filter(str.strip, parts[-1:])


def _with_boxes(line: str) -> str:
    """[X] in a sentence may be an amount, so it is a box only at the start or among other boxes."""
    if "|" in line:
        line = re.sub(r"(?<=\|)( *+)\[[xX]\](?= *+\|)", rf"\1{TICKED_BOX}", line)
    line, empty = _EMPTY_BOX.subn(BOX, line)
    if empty:
        line = _TICKED_BOX.sub(TICKED_BOX, line)
    if re.match(r"\[X\] +[a-z]", line):
        return line
    return _LEADING_BOX.sub(lambda box: box[1] + (BOX if box[2] in "[]☐" else TICKED_BOX), line)


def _blocks(lines: list[str]) -> Iterator[str]:
    """Supplies the blank lines and four-space indents that Markdown wants and people leave out."""
    items = find_items(["." if _RULE.fullmatch(line) else line for line in lines])
    lines = [line.expandtabs(4) for line in lines]
    levels: list[Level] = []
    index = 0
    while index < len(lines):
        line, end, item = lines[index], index + 1, items.get(index)
        if not line.strip():
            yield ""
        elif _RULE.fullmatch(line):
            levels.clear()
            yield "\n---\n"
        elif _starts_table(lines, index):
            levels.clear()
            while end < len(lines) and "|" in lines[end]:
                end += 1
            yield _table(lines[index:end])
        else:
            in_item = bool(item or (levels and line.startswith(" ")))
            while end < len(lines) and end not in items and _runs_on(lines, end, in_item, line):
                end += 1
            rest = lines[index + 1 : end]
            yield _item(item, rest, levels) if item else _paragraph([line, *rest], levels)
        index = end


def _runs_on(lines: list[str], index: int, in_item: bool, first: str) -> bool:
    line = lines[index]
    if not line.strip() or _is_alone(first) or _is_alone(line) or _starts_table(lines, index):
        return False
    if _RULE.fullmatch(line):
        return False
    if in_item:
        return line.startswith(" ")
    return bool(_QUOTE.fullmatch(first.lstrip())) == bool(_QUOTE.fullmatch(line.lstrip()))


def _is_alone(line: str) -> bool:
    return set(line.strip()) == {BLANK} or bool(_HEADING.fullmatch(line.lstrip()))


def _item(item: ListItem, rest: list[str], levels: list[Level]) -> str:
    """`levels` are those of the lists that are open, and are kept up to date."""
    level, before = (item.indent, item.depth), "" if levels else "\n"
    while len(levels) > 1 and level < levels[-1]:
        levels.pop()
    if not levels or (level > levels[-1] and len(levels) < DEEPEST_LIST):
        levels.append(level)
    mark = "" if item.kind == "bullet" else f"{MARK}{item.mark}{MARK}"
    text = _inline([item.text.replace("\t", " "), *rest])
    return f"{before}{'    ' * (len(levels) - 1)}- {mark}{text}"


def _paragraph(lines: list[str], levels: list[Level]) -> str:
    if levels and lines[0].startswith(" "):
        return f"\n{'    ' * len(levels)}{_inline(lines)}\n"
    levels.clear()
    if heading := _HEADING.fullmatch(lines[0].lstrip()):
        return "\n# " + _inline([heading[1]]).replace("#", _hidden("#"))
    if _QUOTE.fullmatch(lines[0].lstrip()):
        quoted = (line.lstrip().lstrip("> ") for line in lines)
        return "\n> " + _inline(list(quoted)).replace("\n", "\n> ")
    return "\n" + _inline(lines)


def _inline(lines: list[str]) -> str:
    """Text in which nothing can start a block, or a table."""
    text = _paired("\n".join(line.lstrip() for line in lines)).replace("|", _hidden("|"))
    return "\n".join(_BLOCK_SIGN.sub(_unless_emphasis, line) for line in text.rstrip().split("\n"))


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
