"""What a deck's cards say."""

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


def test_a_stylesheet_can_hide_the_running_head(printed, tmp_path):
    (tmp_path / "templates/css").mkdir(parents=True)
    (tmp_path / "templates/css/custom.css").write_text("header { display: none }")
    words = [f"F{n}" for n in range(300)]
    (page,) = read(printed(f"deck: Test\ncards: [{{text: {' '.join(words)}}}]\n").pdf)
    assert [word.text for word in page.find(r"F\d+")] == words
    assert not page.find("continued")
