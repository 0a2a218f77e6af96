"""What a change looks like in the file."""

import pytest

from generator.authoring import changes
from generator.authoring.changes import (
    ChangeError,
    duplicate,
    insert,
    move,
    remove,
    rename_key,
    set_value,
)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("Plain words, with it's and [these]", "Plain words, with it's and [these]"),
        ("3", "3"),
        ("no", '"no"'),
        ("05", '"05"'),
        ("null", '"null"'),
        ("a: b", '"a: b"'),
        ("Room #4", '"Room #4"'),
        ("{coin} each", '"{coin} each"'),
        ("[gm: x]", '"[gm: x]"'),
        ('"Halt!" he said', """'"Halt!" he said'"""),
        ("  indented", '"  indented"'),
        ("a\xa0b", '"a\\u00a0b"'),
        ("typing ", "typing"),
        ("", '""'),
        ("one\r\n\r\ntwo\n", "|\n  one\n\n  two"),
        ("  one\x0btwo\x07", "|2\n    one\n  two"),
    ],
)
def test_text_is_quoted_only_when_it_must_be(typed, written):
    assert set_value("handout: A\n", ("text",), typed) == f"handout: A\ntext: {written}\n"


CASES = {
    "a switch needs no quotes": (
        "handout: A\n", set_value, ["notes"], False, "handout: A\nnotes: no\n",
    ),
    "chosen quotes stay": ("a: 'x'\n", set_value, ["a"], "it's", "a: 'it''s'\n"),
    "needed quotes go": ('a: "x:"\n', set_value, ["a"], "x:y", "a: x:y\n"),
    "a comment keeps its column": ("a: x      # c\n", set_value, ["a"], "xyz", "a: xyz    # c\n"),
    "a comment is not read as text": ("a: x # c\n", set_value, ["a"], "up to", "a: up to  # c\n"),
    "a comment moves to the bar": (
        "a: x  # c\n", set_value, ["a"], "1\n2", "a: |  # c\n  1\n  2\n",
    ),
    "a comment below is not swallowed": (
        "a: x\n    # c\n", set_value, ["a"], "1\n2", 'a: "1\\n2"\n    # c\n',
    ),
    "folded stays folded": ("a: >-\n  x\n", set_value, ["a"], "1\n2", "a: >-\n  1\n\n  2\n"),
    "another spelling": (
        "deck: A\nColor: red\n", set_value, ["colour"], "tan", "deck: A\nColor: tan\n",
    ),
    "parents are made": (
        "a:\n    b: 1\n", set_value, ["c", "d"], "x", "a:\n    b: 1\n\nc:\n    d: x\n",
    ),
    "a new key goes above the secrets": (
        "path: A\nmissions:\n- title: B\n  gm: {truth: C}\n", set_value, ["missions", 0, "area"],
        "D",
        "path: A\nmissions:\n- title: B\n  area: D\n  gm: {truth: C}\n",
    ),
    "a key does not follow a secret that could hold it": (
        "path: A\nmissions:\n- title: B\n  npcs:\n  - name: C\n  facts: {D: E}\n",
        set_value, ["missions", 0, "npcs", 0, "gm", "text"], "F",
        "path: A\nmissions:\n- title: B\n  facts: {D: E}\n  npcs:\n"
        "  - name: C\n    gm:\n      text: F\n",
    ),
    "a real slip is not hidden": (
        "deck: A\ncards:\n- gm:\n    title: B\n  text: C\n", set_value, ["deck"], "D",
        "deck: D\ncards:\n- gm:\n    title: B\n  text: C\n",
    ),
    "a short form stays short": (
        "deck: A\ncards: [B]\n", set_value, ["cards", 0, "title"], "C", "deck: A\ncards: [C]\n",
    ),
    "a short form grows": (
        "deck: A\ncards:\n  - B  # c\n", set_value, ["cards", 0, "text"], "C",
        "deck: A\ncards:\n  - title: B  # c\n    text: C\n",
    ),
    "a text that looks like a file stays text": (
        "deck: A\nback: B\n", set_value, ["back", "text"], "x.png",
        "deck: A\nback:\n  text: x.png\n",
    ),
    "a short form in brackets gets lines": (
        "deck: A\ncards: [B, C]   # c\n", set_value, ["cards", 0, "text"], "D",
        "deck: A\ncards:          # c\n  - title: B\n    text: D\n  - C\n",
    ),
    "brackets open for several lines": (
        "a:\n  - {b: 'x', c: y}\n", set_value, ["a", 0, "c"], "1\n2",
        "a:\n  - b: 'x'\n    c: |\n      1\n      2\n",
    ),
    "numbers without brackets": (
        "handout: A\npicture: {pins: {at: 30, 40, name: B}}\n",
        set_value, ["picture", "pins", 0, "at"], [1, 2],
        "handout: A\npicture: {pins: {at: [1, 2], name: B}}\n",
    ),
    "a whole list keeps what stays": (
        "a:\n- x  # 1\n- y  # 2\n- z  # 3\n", set_value, ["a"], ["z", "new", "x"],
        "a:\n- z  # 3\n- new\n- x  # 1\n",
    ),
    "an anchor carries a change": ("a: &n x\nb: *n\n", set_value, ["a"], "y", "a: &n y\nb: *n\n"),
    "an alias is changed alone": (
        "a: &n {k: 1, j: 2}\nb: *n\n", set_value, ["b", "k"], "3",
        "a: &n {k: 1, j: 2}\nb:\n  <<: *n\n  k: 3\n",
    ),
    "a merged key is removed alone": (
        "a: &n {k: 1, j: 2}\nb:\n  <<: *n  # c\n", remove, ["b", "k"],
        "a: &n {k: 1, j: 2}\nb:\n  # c\n  j: 2\n",
    ),
    "an alias outlives its anchor": ("z: 1\na: &n x\nb: *n\n", remove, ["a"], "z: 1\nb: x\n"),
    "an item takes its comments": (
        "a:\n  # 1\n  - x\n\n  # 2\n  - y\n\n  - z\n", move, ["a", 0], 2,
        "a:\n  # 2\n  - y\n\n  - z\n\n  # 1\n  - x\n",
    ),
    "a heading stays": (
        "a:\n- x\n\n# More\n\n- y\n- z\n", remove, ["a", 1], "a:\n- x\n\n# More\n\n- z\n",
    ),
    "a comment above a key stays": ("a: 1\n# b: 2\nc: 3\n", remove, ["c"], "a: 1\n# b: 2\n"),
    "no blank line is left last": ("a: 1\n# c\n\nb: 2", remove, ["b"], "a: 1\n# c"),
    "the dash stays": ("a:\n- b: 1\n  c: 2\n", remove, ["a", 0, "b"], "a:\n- c: 2\n"),
    "the last leaves a list": ("a:  # c\n- x\n", remove, ["a", 0], "a: []  # c\n"),
    "a twin is told apart": ("a:\n- x \n- x\n", remove, ["a", 0], "a:\n- x\n"),
    "a copy has no anchor": (
        "a:\n- &n\n  k: 1  # c\n", duplicate, ["a", 0], "a:\n- &n\n  k: 1  # c\n- k: 1  # c\n",
    ),
    "an item is like its siblings": (
        "a:\n- {k: 1}\n\n- {k: 2}\n", insert, ["a", 2], {"k": 3},
        "a:\n- {k: 1}\n\n- {k: 2}\n\n- {k: 3}\n",
    ),
    "a new entry grows into lines": ("a:\n- {}\n", set_value, ["a", 0, "k"], "1", "a:\n- k: 1\n"),
    "one value becomes a list": (
        "campaign: A\ndone: B\n", insert, ["done", 1], "C", "campaign: A\ndone:\n  - B\n  - C\n",
    ),
    "one list becomes two": (
        "playbook: A\nlook: [a, b]\n", insert, ["look", 1], ["c"],
        "playbook: A\nlook:\n  - [a, b]\n  - [c]\n",
    ),
    "one list grows": (
        "playbook: A\nlook: [a]\n", insert, ["look", 0, 1], "b", "playbook: A\nlook: [a, b]\n",
    ),
    "a key is renamed": (
        "a: {b: 1, c: 2}\n", rename_key, ["a", "b"], "x, y", 'a: {"x, y": 1, c: 2}\n',
    ),
    "an empty file": ("# c", set_value, ["a"], "b", "# c\na: b"),
    "a chat's fence": ("```yaml\na: b\n```\n", set_value, ["c"], "d", "```yaml\na: b\nc: d\n```\n"),
    "Windows": ("\ufeffa: b \r\nc: d", set_value, ["e"], "f", "\ufeffa: b \r\nc: d\r\ne: f"),
    "JSON": (
        '{"deck": "A"}', insert, ["cards", 0], {"count": 2},
        '{"deck": "A", "cards": [{"count": 2}]}',
    ),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES)
def test_a_change_is_written_as_a_person_would(case):
    before, change, keys, *more, after = CASES[case]
    assert change(before, tuple(keys), *more) == after


@pytest.mark.parametrize(
    ("text", "change", "arguments", "message"),
    [
        ("a: [b\n", set_value, [("a",), "x"], "never closed"),
        ("a: b\n---\nc: d\n", set_value, [("a",), "x"], "second document"),
        ("a: b\x07\n", set_value, [("a",), "x"], "control character"),
        ("a: words\n", set_value, [("a", "b"), "x"], "does not hold keys"),
        ("a: [b]\n", set_value, [("a", 3, "c"), "x"], "no entry at 'a › 4'"),
        ("a: [b]\n", move, [("a", 0), 1], "no entry"),
        ("a: [b]\n", duplicate, [("a", 1)], "no entry"),
        ("a: {B: 1, c: 2}\n", rename_key, [("a", "c"), "b"], "there already"),
        ("? a\n: b\n", set_value, [("c",), "x"], "without disturbing"),
    ],
)
def test_what_cannot_be_done_is_explained(text, change, arguments, message):
    with pytest.raises(ChangeError, match=message):
        change(text, *arguments)


PATH = """\
Path: A
missions:
  - First
  - title: Second
    intel: |
      Words
    gm: {leads: First, enemies: [Dog, {use: Cat, count: 2}]}
"""


def test_short_forms_are_spelt_out():
    first, second = changes.spelt_out(PATH)["missions"]
    assert first == {"title": "First"}
    assert second["gm"]["leads"] == [{"to": "First"}]
    assert changes.value_at(PATH, ("path",)) == "A"
    assert changes.value_at(PATH, ("pitch",)) is None


@pytest.mark.parametrize(
    ("line", "column", "keys", "starts"),
    [
        (1, 7, ("path",), 1),
        (3, 5, ("missions", 0), 3),
        (4, 12, ("missions", 1, "title"), 4),
        (6, 7, ("missions", 1, "intel"), 5),
        (7, 17, ("missions", 1, "gm", "leads"), 7),
        (7, 57, ("missions", 1, "gm", "enemies", 1, "count"), 7),
    ],
)
def test_a_position_and_its_keys_lead_to_each_other(line, column, keys, starts):
    assert changes.keys_at(PATH, line, column)[: len(keys)] == keys
    assert changes.line_of(PATH, keys) == starts


def test_a_problem_in_a_short_form_is_at_the_key_that_it_stands_for():
    assert changes.keys_at(PATH, 7, 17) == ("missions", 1, "gm", "leads", 0, "to")


def test_a_text_box_gets_its_line_ends_back():
    assert (
        changes.retyped("a: 1\r\nb: 2\nc: 3\r\n", "a: 1\nb: 2\nd: [\n") == "a: 1\r\nb: 2\nd: [\r\n"
    )
