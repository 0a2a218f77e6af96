"""Catches slips that are sound YAML, yet would show a secret to the players.

Each file is looked at as it was written, before merging, since its lines are the evidence.
"""

import re
from collections.abc import Iterator
from unicodedata import normalize

from generator.entries import Entry, OrPairs
from generator.inline_secrets import OPENING, OTHER_LANGUAGES, replace_secrets
from generator.load.merge.keys import spelt_out
from generator.load.merge.left_outside import (
    report_items_left_outside,
    report_keys_left_outside,
    report_names_left_outside,
)
from generator.load.merge.secret_keys import (
    HIDING_KEYS,
    SECRET_WORD,
    SWITCHES,
    OuterEntries,
    OuterEntry,
    hides,
    is_secret_label,
    keys_under_gm,
    secret_keys_in,
)
from generator.load.nodes import Items, Node, Pairs, Scalar, indent_of, is_empty, items_of, pair_of
from generator.load.report import Report
from generator.model.game import Game
from generator.model.handout import Handout
from generator.model.path import Mission
from generator.names import key_name
from generator.pasted import decode_entities
from generator.problems import Position, Severity
from generator.shapes import ByName, Keyed, ListOf, Shape, Text, spellings_of
from generator.wording import quote

_KEY_LINE = re.compile(r"""( *+)(- ++)?["']?([A-Za-z][\w-]*+)["']? *+:(.*)""")
_KEY_IN_BRACES = re.compile(r"[{,] *+([A-Za-z]++): ++([^,}]*+)")
_GM_AND_KEY = re.compile(r"\b(gm): *+(?:#.{0,100}+)?[\s{]*+([a-z]++):", re.IGNORECASE)
_COMMENT = re.compile(r"(?:^|\s)#(?:\s.*|[A-Za-z].*)?$")
_TEXT_BELOW = re.compile(r"[|>][-+\d]{0,2}")
_WHO = r"(?:gm|dm|secret|spoiler)(?:[ -](?:only|notes?))?"
_ONLY_A_NUMBER = r"[ *_]*+:[ *_]*+[-+−]?\d++ *+\]"
_NEAR_MISSES: dict[Severity, re.Pattern[str]] = {
    "warning": re.compile(
        rf"\[[ *_]*+(?:{_WHO}|(?:{OTHER_LANGUAGES})(?!{_ONLY_A_NUMBER}))[ *_]*+:"
        rf"[^\]\n]{{1,200}}+\]?|\{{ *+{_WHO} *+:[^}}\n]{{1,200}}+\}}?"
        r"|(?<!\|)\|\|[^|\s][^|\n]{0,200}+\|\|(?!\|)"
        r"|(?<![\d%])%%[^%]{1,500}+%%|<!--.{1,200}+",
        re.IGNORECASE,
    ),
    # Rules are often written like these, with nothing to hide.
    "note": re.compile(
        rf"\( *+(?:{_WHO}|{OTHER_LANGUAGES}) *+:[^)\n]{{1,200}}+\)?"
        rf"|\[(?:gm|dm)[ ;][^\]\n]{{1,200}}+\](?![(\[])"
        rf"|\[[ *_]*+(?:{OTHER_LANGUAGES}){_ONLY_A_NUMBER}",
        re.IGNORECASE,
    ),
}
_HEADINGS_OF_LETTERS = ("to", "from", "date", "headline", "style", "scrawl", "notes")
"""A handout's keys, which with a capital are ordinary lines of its text."""
_TABLE_ROW = re.compile(r"^ *+\|[^|\n].*", re.MULTILINE)


def report_leaks(body: Pairs, model: type[Entry], report: Report) -> None:
    _look_in(body, Keyed(model), (), False, report)
    if model is Game and (changes := pair_of(body, "missions")):
        _look_in(changes[1], ListOf(Keyed(Mission)), (), False, report)


def _look_in(node: Node, shape: Shape, around: OuterEntries, secret: bool, report: Report) -> None:
    # A spreadsheet or a JSON file has no indentation to slip.
    can_slip = node.file.name.lower().endswith((".yaml", ".yml"))
    if isinstance(shape, ListOf):
        if can_slip and not secret and isinstance(node, Items):
            report_items_left_outside(node, shape, around, report)
        for item in items_of(node):
            _look_in(item, shape.item, around, secret, report)
    elif isinstance(node, Scalar):
        if node.lines:
            _report_swallowed_key(node, around, secret, report)
        if not secret and isinstance(shape, Text | Keyed):
            _report_near_miss(node, report)
    elif isinstance(node, Items):
        if isinstance(shape, Keyed) and (word := shape.model.list_shorthand):
            _look_in(node, spellings_of(shape.model)[word].shape, around, secret, report)
        elif len(node.items) == 1 and isinstance(shape, Keyed):
            _look_in(node.items[0], shape, around, secret, report)
    elif isinstance(shape, ByName):
        if can_slip:
            _report_secret_names(node, around, secret, report)
        if can_slip and not secret:
            report_names_left_outside(node, shape, report)
        for _, value in node.pairs:
            _look_in(value, shape.value, around, secret, report)
    elif isinstance(shape, Keyed):
        spellings = spellings_of(shape.model)
        audience = pair_of(node, "audience") if "audience" in spellings else None
        secret = secret or bool(audience and hides("audience", getattr(audience[1], "text", "")))
        if can_slip and not secret:
            report_keys_left_outside(node, shape.model, around, report)
        for written, value in node.pairs:
            if key := spellings.get(written.text) or spellings.get(key_name(written.text)):
                level = OuterEntry(shape.model, node, written)
                if key.mark(OrPairs):
                    value = Items(*value.place, spelt_out(items_of(value), key))
                _look_in(value, key.shape, (*around, level), secret or key.secret, report)


def _report_swallowed_key(node: Scalar, around: OuterEntries, secret: bool, report: Report) -> None:
    """A key that is indented too far, or has lost its `gm:`, is one more line of the text above."""
    typed = _public_lines(node)
    found = next(_swallowed_keys(typed.split("\n"), around, secret), None)
    if found is None and not secret:
        pairs = (each for each in _GM_AND_KEY.finditer(typed) if each[2].lower() in keys_under_gm())
        if match := next(pairs, None):
            found = typed.count("\n", 0, match.start()), match[1]
    if found is None:
        return
    row, word = found
    holder = around[-1].key.text if around else "missions"
    message = f"`{word}:` is inside the text of `{holder}`, so players could read"
    if word.lower() in (*HIDING_KEYS, *SWITCHES):
        message += " what it should hide"
        hint = "Indent it less, in line with the other keys. To print it, reword the line."
    else:
        message += " it"
        hint = (
            "To keep it secret, put it under a `gm:` line that is in line with the other keys. "
            f"To print it, write `**{word.capitalize()}:**`."
        )
    report.error(_place_of(row, node), message, hint)


def _place_of(row: int, node: Scalar) -> Position:
    """Where a line of a text starts. Those of a text that is typed on one line all start there."""
    if not row or node.last_line <= node.line:
        return node.position
    return Position(node.file, node.line + row, indent_of(node.lines[row]) + 1)


def _public_lines(node: Scalar) -> str:
    """The text without each `[gm: words]`, whose line breaks stay to keep the lines' numbers."""
    typed = "\n".join(node.lines) or node.text
    return replace_secrets(typed, lambda words: "…" + "\n" * words.count("\n"))


def _swallowed_keys(
    lines: list[str], around: OuterEntries, secret: bool
) -> Iterator[tuple[int, str]]:
    """The row and word of each line that is a secret key, and not prose such as `Note: …`."""
    margin = min((indent_of(line) for line in lines[1:] if line.strip()), default=0)
    keyed = {row: match for row, line in enumerate(lines) if (match := _KEY_LINE.fullmatch(line))}
    tail = _start_of_last_keys(lines, around)
    is_capitalised = bool(around) and not around[-1].key.text.islower()
    for row, line in enumerate(lines):
        for word, value in _KEY_IN_BRACES.findall(line) if line.lstrip(" -")[:1] == "{" else ():
            if hides(word.lower(), value) and (not secret or word.lower() in SWITCHES):
                yield row, word
        if row not in keyed:
            continue
        _, dash, written, rest = keyed[row].groups()
        word, value = written.lower(), _COMMENT.sub("", rest).strip()
        if word in SWITCHES:
            if hides(word, value) and (not secret or any(each.lacks(word) for each in around)):
                yield row, written
            continue
        if secret or dash:
            continue
        is_last = row >= tail
        # Prose has a capital. A key is in lower case, or is typed as the file's other keys are.
        is_marked = is_capitalised or value != rest.strip()
        is_set_in = row > 0 and indent_of(line) > margin
        like_a_key = bool(
            written.islower()
            or _TEXT_BELOW.fullmatch(value)
            or (is_last and (is_marked or is_set_in))
            or (is_marked and is_set_in)
        )
        if word in HIDING_KEYS:
            # `GM: …` is a line of dialogue, unless it alone follows the text and could be the key.
            could_be = any(each.could_take(word, value) for each in around)
            is_dialogue = word == "gm" and (not any(lines[:row]) or min(keyed) < row or not is_last)
            is_sure = written.islower() or written == "Gm" or _TEXT_BELOW.fullmatch(value)
            if is_sure or (could_be and (like_a_key or not is_dialogue)):
                yield row, written
        elif _is_secret_key(word, like_a_key, is_last, around):
            yield row, written


def _is_secret_key(word: str, like_a_key: bool, is_last: bool, around: OuterEntries) -> bool:
    paper = next((each.model for each in around if each.model is not Game), None)
    only_secret, also_public = secret_keys_in(paper) if paper else ((), ())
    owners = [each for each in around if word in each.gm_keys]
    lost_its_gm = is_last and any(each.lacks("gm") for each in owners)
    if like_a_key:
        return lost_its_gm or word in only_secret or (is_last and word in also_public)
    # `Enemies: two guards` may be a line of a briefing. `Truth: …` is not.
    is_text = any(each.gm_keys[word].shape == Text() for each in owners)
    return word in only_secret and (lost_its_gm or is_text)


def _start_of_last_keys(lines: list[str], around: OuterEntries) -> int:
    """The first row from which the text holds only keys of these entries, and their values."""
    known = {word for each in around for word in (*each.gm_keys, *spellings_of(each.model))}
    in_handout = any(issubclass(each.model, Handout) for each in around)
    in_letters = _HEADINGS_OF_LETTERS if in_handout else ()
    start, column, blocked = len(lines), None, False
    for row in reversed(range(len(lines))):
        line, indent = lines[row], indent_of(lines[row])
        if line.strip()[:1] in ("", "#") or (column is not None and indent > column):
            continue
        key = _KEY_LINE.fullmatch(line)
        is_key = bool(key and not key[2] and key_name(key[3]) in known)
        if key and not key[3].islower() and key_name(key[3]) in in_letters:
            is_key = False
        blocked = (blocked and indent == column) or not (is_key or line[indent:].startswith("- "))
        column = indent
        if is_key and not blocked:
            start = row
    return start


def _report_secret_names(node: Pairs, around: OuterEntries, secret: bool, report: Report) -> None:
    """Under `facts:` and its like any name will do, so a secret key there is only a label."""
    holder = around[-1].key.text
    is_facts = key_name(holder) == "facts"
    # A playbook's facts are its player's own, and may well include a Secret or the GM's name.
    is_strict = "gm" in spellings_of(around[-1].model) and is_facts
    for name, value in node.pairs:
        if OPENING.search(name.text):
            continue  # The check of inline secrets explains this one.
        word, text = key_name(name.text), getattr(value, "text", "")
        message = f"{quote(name.text)} is only a name under `{holder}`, so"
        if word in SWITCHES and hides(word, text) and any(each.lacks(word) for each in around):
            hint = f"Indent it less, so that it is not under `{holder}`."
            report.error(name, f"{message} it hides nothing", hint)
            continue
        if secret:
            continue
        message += " players would see it"
        hint = "To keep it secret, put it under a `gm:` line that is in line with the other keys."
        like_a_key = name.text.islower() or not holder.islower()
        owners = [each for each in around if word in each.gm_keys]
        lost_its_gm = not node.braces and any(each.lacks("gm") for each in owners)
        only_secret = any(word in secret_keys_in(each.model)[0] for each in owners)
        is_key = word in HIDING_KEYS and any(word in spellings_of(each.model) for each in around)
        if is_key and (is_strict if is_facts else like_a_key):
            hint = f"Indent it less, so that it is not under `{holder}`. To print it, rename it."
            report.error(name, message, hint)
            continue
        if is_empty(value):
            continue
        if like_a_key and (lost_its_gm or only_secret) and _fits(value, owners):
            report.error(name, message, f"{hint} To print it, give it a capital or another name.")
        elif is_facts and (SECRET_WORD.search(name.text) or only_secret):
            is_error = is_strict and is_secret_label(name.text)
            hint = 'To keep it secret, move it under `gm:`, or write its value as "[gm: words]".'
            if replace_secrets(text, lambda _: "").strip():
                report.add(name, message, hint, "error" if is_error else "note")


def _fits(value: Node, owners: list[OuterEntry]) -> bool:
    """Whether it could be that secret key's value. A game may have a label called `timers`."""
    return not isinstance(value, Scalar) or any(each.model is not Game for each in owners)


def _report_near_miss(node: Scalar, report: Report) -> None:
    """Other programs' ways to hide words, and `[gm: words]` typed nearly right."""
    if not any(mark in node.text for mark in "[({|%<&\uff3b"):
        return
    # As it will print, since a bracket or colon may be an entity or a wide one.
    typed = normalize("NFKC", decode_entities(_TABLE_ROW.sub("", _public_lines(node))))
    for severity, pattern in _NEAR_MISSES.items():
        if match := pattern.search(typed):
            where = _place_of(typed.count("\n", 0, match.start()), node)
            message = f"{quote(match[0])} looks like a secret, but players will see it"
            report.add(where, message, "To hide words, write them as [gm: words].", severity)
