from generator.forms.blanks import Area, PlacedBlank, Style
from generator.forms.font import field_font
from generator.forms.text_fit import fit_text


def fitted(text, width, height):
    area = Area(0, 0, width, height)
    return fit_text(
        PlacedBlank("a", "text", "A", 0, area, area, Style(12, "left", (1, 1, 1)), text=text), 9
    )


def test_a_value_shrinks_before_it_wraps_but_not_below_the_minimum():
    text = "Grzegorz Brzęczyszczykiewicz"
    roomy, tight, wrapped = fitted(text, 200, 16), fitted(text, 140, 16), fitted(text, 80, 22)
    assert (roomy.size, roomy.lines, roomy.multiline) == (12, (text,), False)
    assert 9 <= tight.size < 12
    assert tight.lines == (text,)
    assert (wrapped.size, wrapped.lines, wrapped.multiline) == (9, tuple(text.split()), True)


def test_a_long_word_is_broken_within_its_field():
    long = fitted("Ж" * 40, 80, 100)
    assert "".join(long.lines) == "Ж" * 40
    assert max(map(field_font().width, long.lines)) * long.size <= 80


def test_a_value_that_cannot_fit_is_left_to_the_page_rather_than_cut():
    assert fitted("word " * 40, 80, 16).lines == ()
