"""What the guard takes for a secret in the wrong place, and what it leaves alone."""

from textwrap import indent

import pytest

from generator.labels import languages, translation
from generator.sources import load

STYLES = ["|", "|-", "|+", "|2", ">", ">-", ">+", ">2-", '"', "'"]
MISSION = "game: harbour\npath: P\nmissions:\n  - title: M\n"
CARD = "deck: D\ncards:\n  - title: C\n"
HANDOUT = MISSION + "    handouts:\n      - title: H\n"
OTHER_GMS = sorted({translation(code)["gm_short"] for code in languages()} - {"GM"})


def with_text(start, key, text, style="|"):
    column = len(start.splitlines()[-1]) - len(start.splitlines()[-1].lstrip(" -"))
    body = indent(f"A barge.\n{text}", " " * (column + 2))
    value = f"{style}{body.lstrip()}{style}" if style in "\"'" else f"{style}\n{body}"
    return f"{start}{' ' * column}{key}: {value}\n"


def found(desk, text):
    problems = load([desk.write("file.yaml", text)]).problems
    return [(problem.severity, problem.position.line) for problem in problems]


def line_of(words, text):
    return text[: text.index(words)].count("\n") + 1


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    ("start", "key", "line"),
    [
        (MISSION, "intel", "truth: X"),
        (MISSION, "intel", "TRUTH: X  # a comment"),
        (MISSION, "area", "Aftermath: X"),
        (MISSION, "intel", "note: X"),
        (MISSION, "intel", "objective: X"),
        (MISSION, "intel", "Spoiler: Yes # until its night"),
        (MISSION, "intel", "GM:\n  Truth: X"),
        (HANDOUT, "text", "Reveal: X"),
        (CARD, "text", "GM: X"),
        ("game: harbour\npath: P\n", "pitch", "Bestiary:\n  - Eel"),
        ("sheet: S\n", "subtitle", "AUDIENCE: GM  # mine"),
    ],
)
def test_a_swallowed_key_is_an_error_at_its_line(desk, start, key, line, style):
    text = with_text(start, key, line, style)
    assert found(desk, text) == [("error", line_of(line.split("\n")[0], text))]


@pytest.mark.parametrize("style", ["|", ">", '"'])
@pytest.mark.parametrize(
    ("start", "key", "line"),
    [
        (MISSION, "intel", "Note: bring boots"),
        (MISSION, "intel", "NOTE: bring boots"),
        (MISSION, "intel", "note: bring boots\nAnd a rope."),
        (MISSION, "intel", "Plan: go north"),
        (MISSION, "intel", "Objective: hold the bridge"),
        (MISSION, "intel", "Enemies: two guards\nThey sleep at noon."),
        (MISSION, "intel", "**Truth:** the first casualty"),
        (MISSION, "intel", "GM: roll Tough"),
        (MISSION, "intel", "It is [gm: note: X] late"),
        (MISSION, "intel", "It is [gm: late.\ntruth: X]"),
        (HANDOUT, "text", "Objective: hold\nLocation: the bridge\nSupport: none"),
        (HANDOUT, "text", "To: Voss\nFrom: Junction 12\nDate: 3 Oct."),
        (HANDOUT, "text", "Enemies: two guards\nFrom: Otto\nDate: 3 Oct."),
        (CARD, "text", "Ann: I jump.\nGM: roll Tough"),
        (CARD, "text", "Truth: what do you fear?"),
        (CARD, "text", "Reveal: draw a card"),
        (CARD, "text", "Spoiler: it sinks"),
        ("sheet: S\nblocks:\n  - title: Example\n", "text", "GM: roll Tough"),
        (MISSION + "    gm:\n      note: N\n", "truth", "aftermath: X\ngm: X"),
        ("sheet: S\naudience: gm\n", "subtitle", "gm: X\n(DM: X)"),
    ],
)
def test_prose_and_text_that_is_secret_already_are_left_alone(desk, start, key, line, style):
    assert found(desk, with_text(start, key, line, style)) == []


def test_a_spoiler_key_is_missed_even_in_a_secret_text(desk):
    text = with_text(MISSION + "    gm:\n      note: N\n", "truth", "spoiler: yes")
    assert found(desk, text) == [("error", 9)]


def test_house_rules_are_guarded_too(desk):
    text = with_text("extends: harbour\nrules:\n  - title: R\n", "text", "gm:\n  rules: X")
    assert found(desk, text) == [("error", 6)]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("facts: {gm: X}", [("error", 5)]),
        ("facts: {GM notes: X}", [("error", 5)]),
        ("facts: {Secret: X}", [("error", 5)]),
        ("facts: {Secret door: North}", [("note", 5)]),
        ("facts: {Secretary: Ann, Note: Wet, location: Dock}", []),
        ("facts:\n  Wind: High\n  spoiler: yes", [("error", 7)]),
        ("facts:\n  Wind: High\n  truth: X", [("error", 7)]),
        ("gm:\n  facts: {Secret: X}", []),
        ("handouts:\n  - title: H\n  - spoiler: yes", [("error", 7)]),
        ("gm:\n  truth: T\nfacts: {Wind: X}", [("error", 7)]),
        ("gm:\n  truth: T\nintel: |\n    X", [("error", 7)]),
        ("gm:\n  truth: T\nintel: |\n  Public", [("note", 7)]),
        ("gm:\n  truth: T\nintel: Public\narea: Public", []),
        ("gm: {truth: T}\nfacts: {Wind: High}", []),
        ('intel: "It is [DM: X]"', [("warning", 5)]),
        *((f'intel: "It is [{who}: X]"', [("warning", 5)]) for who in OTHER_GMS),
        ('intel: "It is [MJ\xa0: 3 X]"', [("warning", 5)]),
        ('intel: "It is [**SL:** X]"', [("warning", 5)]),
        ('intel: "It is (SL: X)"', [("note", 5)]),
        ('intel: "Hit [SL: +2]"', [("note", 5)]),
        ('intel: "An [MG 42] and a [slot: X]"', []),
        ('intel: "It is [secret: X]"', [("warning", 5)]),
        ('intel: "It is {gm: X}"', [("warning", 5)]),
        ("intel: |\n  It is\n  ||X||", [("warning", 7)]),
        ('intel: "It is (gm: X)"', [("note", 5)]),
        ("intel: It is [gm X]", [("note", 5)]),
        ("intel: |\n  It is %%X%%", [("warning", 6)]),
        ("intel: |\n  It is <!-- X -->", [("warning", 6)]),
        ("intel: |\n  |a||b||c|", []),
    ],
)
def test_other_ways_to_show_a_secret(desk, lines, expected):
    assert found(desk, MISSION + indent(lines, "    ")) == expected


def test_a_playbook_may_have_a_fact_called_secret_or_gm(desk):
    text = "game: harbour\nplaybook: B\nfacts:\n  Secret:\n  GM:\n"
    assert found(desk, text) == []


def test_a_spoiler_with_no_value_is_an_error(desk):
    assert found(desk, MISSION + "  - {title: N, spoiler}") == [("error", 5)]


@pytest.mark.parametrize("line", ["text: [gm: a, b]", "blocks:\n      - [gm: words]"])
def test_an_inline_secret_without_quotes_is_explained(desk, line):
    assert '"[gm: words]"' in desk.problem(f"{CARD}    {line}").hint
