"""What a deck's cards say."""

import pytest
from PIL import Image

from tests.printing.paper import read


def test_a_line_break_in_a_cell_is_printed(printed):
    (page,) = read(printed('title,text\nVerse,"one\ntwo\nthree"\n', name="verses.csv").pdf)
    one, two, three = page.find("one|two|three")
    assert one.bottom < two.bottom - 3 < three.bottom - 6


def test_lines_of_yaml_prose_run_on(printed):
    (page,) = read(printed("deck: Test\ncards:\n  - text: |\n      one\n      two\n").pdf)
    one, two = page.find("one|two")
    assert one.top == two.top


def test_a_card_needs_no_title(printed):
    (page,) = read(printed("deck: Omens\ncards: [{text: Rain}]\n").pdf)
    rain, foot = sorted(page.words, key=lambda word: word.top)
    assert (rain.text, foot.text) == ("Rain", "Omens")
    card = page.card_at(rain)
    assert abs(rain.middle[0] - card.middle[0]) < 0.2
    assert abs(rain.middle[1] - card.middle[1]) < 10


def test_a_long_back_follows_its_front(printed):
    words = [f"B{n}" for n in range(400)]
    result = printed(f"deck: Test\ncards: [{{text: F0, back: {' '.join(words)}}}]\n")
    front, back = read(result.pdf)
    assert sorted(word.text for page in (front, back) for word in page.find(r"B\d+")) == sorted(
        words
    )
    assert front.card_at(*front.find("F0")).holds(back.find("B0")[0].mirrored(back.width / 2))


def test_a_long_card_in_large_print_says_what_it_continues(printed):
    words = [f"F{n}" for n in range(120)]
    text = f"deck: Test\ncards: [{{title: Long, text: {' '.join(words)}}}]\n"
    (page,) = read(printed(text, large_print=True).pdf)
    assert [word.text for word in page.find(r"F\d+")] == words
    assert len(page.find("Long")) == len(page.find(r"\d+/\d+")) > 1


@pytest.mark.parametrize("size", ["poker", "mini"])
def test_a_long_title_still_names_every_card_that_it_goes_on_to(printed, size):
    card = f"title: Melchior’s Unreasonably Persistent Lantern, text: {'word ' * 50}"
    (page,) = read(printed(f"deck: T\nsize: {size}\ncards: [{{{card}}}]\n", large_print=True).pdf)
    named = {page.card_at(word) for word in page.find("Melch.*")}
    assert len(named) > 1 and {page.card_at(word) for word in page.find("word")} <= named


def test_a_stylesheet_can_hide_the_running_head(printed, tmp_path):
    (tmp_path / "templates/css").mkdir(parents=True)
    (tmp_path / "templates/css/custom.css").write_text("header { display: none }")
    words = [f"F{n}" for n in range(300)]
    (page,) = read(printed(f"deck: Test\ncards: [{{text: {' '.join(words)}}}]\n").pdf)
    assert [word.text for word in page.find(r"F\d+")] == words
    assert not page.find("continued")


def height(word):
    return round(word.bottom - word.top, 1)


def test_a_deck_has_one_head_alignment_and_type_size(printed):
    text = f"title,text\nRope,\nOar,F0 moves.\nNet,F1 {'and so on ' * 25}\n"
    (page,) = read(printed(text, name="gear.csv").pdf)
    assert len({round(title.top) for title in page.find("Rope|Oar|Net")}) == 1
    short, long = page.find("F0|F1")
    assert (short.top, height(short)) == (long.top, height(long))
    insets = [word.left - page.card_at(word).left for word in (short, long)]
    assert abs(insets[0] - insets[1]) < 0.1


def test_only_the_card_that_must_shrink_does(printed):
    texts = ["F0", f"F1 {'and so on ' * 10}", f"F2 {'and so on ' * 67}"]
    (page,) = read(printed("text\n" + "\n".join(texts), name="gear.csv").pdf)
    short, middling, long = map(height, sorted(page.find(r"F\d"), key=lambda word: word.text))
    assert short == middling > long
    assert not page.find("continued")


def test_wide_letters_get_smaller_type_than_narrow_ones(printed):
    heights = []
    for word in ("ill", "WWW"):
        (page,) = read(printed(f"deck: Test\ncards: [{{text: F0 {f'{word} ' * 60}}}]\n").pdf)
        heights.append(height(*page.find("F0")))
    assert heights[0] > heights[1]


def test_a_title_shrinks_to_keep_a_long_word_whole(printed):
    word = "Counterrevolutionarisms"
    cards = f"[{{title: {word}, text: {'and so on ' * 200}}}, {{title: Oar, text: Row}}]"
    (page,) = read(printed(f"deck: Test\ncards: {cards}\n").pdf)
    first = min(page.find("Counter.*"), key=lambda each: (round(each.top / 20), each.left))
    assert first.text == word
    assert height(first) < height(*page.find("Oar"))


def test_a_picture_takes_the_room_that_the_text_leaves(printed, tmp_path):
    Image.new("RGB", (600, 1200), "grey").save(tmp_path / "tall.png")
    cards = "".join(f"  - {{picture: tall.png, text: {'and so on ' * n}F{n}}}\n" for n in (1, 20))
    (page,) = read(printed(f"deck: Test\ncards:\n{cards}").pdf)
    one, other = page.find(r"F\d+")
    assert abs(one.bottom - other.bottom) < 0.5
    assert page.card_at(one).bottom - one.bottom < 15
