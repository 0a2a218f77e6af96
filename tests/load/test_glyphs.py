import shutil

import pytest

from generator.load.convert import glyphs
from generator.load.convert.fonts import characters_of_family, in_system_fonts
from generator.resources import FALLBACK_FAMILIES

DECK = "deck: Omens\ncards:\n  - text: |\n      Plain.\n      A ⌘ falls.\n"


def test_the_bundled_fonts_have_every_character_that_is_not_checked():
    covered = set().union(*map(characters_of_family, FALLBACK_FAMILIES))
    unchecked = {n for n in range(0x20, 0x3000) if not glyphs.UNUSUAL.match(chr(n))}
    assert unchecked - covered == set()


def test_plain_text_opens_no_font(desk, monkeypatch):
    monkeypatch.delattr(glyphs, "printable_with")
    assert desk.read("deck: Żółć – “Слухи”\ncards: One").decks


def test_greek_is_covered(desk):
    assert desk.read("deck: Φήμες\ncards: One").decks


@pytest.mark.parametrize(("supplied", "severity"), [({ord("⌘")}, "warning"), (set(), "error")])
def test_a_missing_character_is_reported_where_it_stands(desk, monkeypatch, supplied, severity):
    monkeypatch.setattr(glyphs, "in_system_fonts", lambda wanted: supplied)
    problem = desk.problem(DECK)
    assert "⌘ (U+2318)" in problem.message
    assert (problem.severity, problem.position.line, problem.position.column) == (severity, 5, 9)


def test_a_comment_is_not_printed_so_not_checked(desk):
    assert desk.read("deck: Omens  # ⌘\ncards: One").decks


@pytest.mark.skipif(not shutil.which("fc-list"), reason="fontconfig's fc-list is not installed")
def test_no_system_font_has_an_unassigned_character():
    assert in_system_fonts({0x0378, 0xE0FFF}) == set()
