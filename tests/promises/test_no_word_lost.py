"""Marked words go into every text field, and each must be found where it belongs."""

import json

import pytest

from generator.pdf.press import press
from tests.promises.marking import MARK, NOT_TEXT, Writer, is_body_text, schemas
from tests.promises.printing import NEVER_PRINTED, draft_all, homes, sure_text
from tests.promises.reading import read

LEAST_LABEL, LEAST_BODY, LEAST_ON_A_SCREEN, LEAST_LARGE_PRINT = 7, 9, 10.5, 16
LEAST_COMPACT = 8
EXCESS = {"playbooks": 0.07, "paths": 0.07, "sheets": 0.05, "decks": 0.3, "game": 0.04}


def written(kind, seed, **settings):
    writer = Writer(seed, **settings)
    return writer, writer.whole_game() if kind == "game" else writer.game(**{kind: 1})


def lost(writer, kit, drafted, has):
    """The fields with a word that some paper owes and lacks. `has` tests a paper for a word."""
    papers = [each.paper for each in drafted]
    return {
        (mark.field, (group and group[0].kind) or None)
        for word, mark in writer.marks.items()
        for group in homes(mark, kit, papers)
        if not any(has(paper, word) for paper in group)
    }


def text_fields():
    def holds_text(shape):
        inner = shape.get("items") or shape.get("additionalProperties")
        return holds_text(inner) if inner else shape.get("type") == "string" and "enum" not in shape

    return {
        f"{model}.{key}"
        for model, schema in schemas().items()
        for key, shape in schema["properties"].items()
        if holds_text(shape)
    }


def test_every_text_field_is_marked_or_listed_as_no_text():
    marked = set()
    for seed in range(12):
        writer = Writer(seed, fullness=0.7)
        writer.entry("Game", without=("sheets", "rules", "gm"))
        writer.entry("Sheet")
        marked |= {mark.field for mark in writer.marks.values()}
    forked = Writer(0)
    forked.game(paths=3)
    marked |= {mark.field for mark in forked.marks.values()}
    assert text_fields() - NOT_TEXT - marked == set()
    assert set(NEVER_PRINTED) <= text_fields()


@pytest.mark.parametrize("kind", EXCESS)
def test_no_template_leaves_a_field_out(kind, tmp_path):
    for seed in range(3 if kind in ("game", "sheets") else 6):
        fullness, excess = (0.9, 0.6, 0.3)[seed % 3], (0, 0.04)[seed % 2]
        settings = {"fullness": fullness, "excess": excess, "whispers": (0, 0.3)[seed % 2]}
        writer, game = written(kind, seed, most_words=40, **settings)
        kit, drafted = draft_all(writer.save(game, tmp_path / str(seed)))
        words = {id(each.paper): set(MARK.findall(sure_text(each.draft))) for each in drafted}
        assert lost(writer, kit, drafted, lambda p, w, words=words: w in words[id(p)]) == set(), (
            seed
        )


def check_printed(writer, game, folder, least_body=LEAST_BODY, **options):
    kit, drafted = draft_all(writer.save(game, folder), **options)
    readings, most_faces = {}, 0
    for each in (each for each in drafted if MARK.search(each.draft.body)):
        printed = press(each.draft)
        reading = readings[id(each.paper)] = read(printed)
        most_faces = max(most_faces, len(printed.faces))
        assert reading.faults == [], each.paper.kind
        assert [p for p in printed.problems if p.severity != "note"] == []
        body = LEAST_ON_A_SCREEN if each.paper.kind == "screen" else least_body
        for word, size in reading.sizes.items():
            mark = writer.marks.get(word)
            least = body if mark and is_body_text(mark) else LEAST_LABEL
            assert size > (LEAST_LARGE_PRINT if options.get("large_print") else least) - 0.05, mark

    def has(paper, word):
        return id(paper) in readings and readings[id(paper)].has(word)

    assert lost(writer, kit, drafted, has) == set()
    return most_faces


@pytest.mark.parametrize(
    ("kind", "seed", "options"),
    [
        ("playbooks", 3, {"paper": "a4"}),
        ("playbooks", 16, {}),
        ("playbooks", 1, {"large_print": True}),
        ("paths", 5, {}),
        ("paths", 7, {"paper": "a4"}),
        ("paths", 14, {"large_print": True}),
        ("sheets", 16, {"paper": "a4"}),
        ("sheets", 11, {}),
        ("decks", 18, {}),
        ("decks", 23, {"paper": "a4"}),
        ("decks", 8, {}),
        ("decks", 22, {}),
        ("game", 2, {}),
    ],
)
def test_every_word_is_legible_in_its_pdf(kind, seed, options, tmp_path):
    fullness = (0.8, 0.6, 0.4)[seed % 3]
    writer, game = written(kind, seed, fullness=fullness, excess=EXCESS[kind], most_words=500)
    check_printed(writer, game, tmp_path, **options)


@pytest.mark.parametrize(
    ("kind", "seed", "keys"),
    [
        ("sheets", 2, {"paper": "half-letter"}),
        ("sheets", 2, {"paper": "a3"}),
        ("decks", 12, {"size": "business", "grid": "2x5", "gap": "10x0mm", "paper": "a4"}),
        ("decks", 12, {"size": "mini", "gap": "3mm", "paper": "a5"}),
    ],
)
def test_every_word_is_legible_on_other_stationery(kind, seed, keys, tmp_path):
    writer, game = written(kind, seed, fullness=0.4, excess=EXCESS[kind], most_words=200)
    game[kind][0] |= keys
    check_printed(writer, game, tmp_path)


@pytest.mark.parametrize(("seed", "orientation"), [(2, "portrait"), (4, "landscape")])
def test_every_word_is_legible_on_a_compact_page(seed, orientation, tmp_path):
    writer, game = written("sheets", seed, fullness=0.5, excess=0.02, most_words=100)
    game["sheets"][0] |= {"density": "compact", "orientation": orientation, "kind": "sheet"}
    check_printed(writer, game, tmp_path, least_body=LEAST_COMPACT)


def test_a_line_with_linked_boxes_goes_on_to_another_card(tmp_path):
    writer, trail = Writer(0), ("decks", 0, "cards", 0, "blocks", 0, "checklist", 0, "text")
    line = {"text": writer.words(90, "ChecklistLine.text", trail), "boxes": 5}
    deck = {"deck": "D", "cards": {"title": "C", "blocks": {"checklist": line}}}
    assert check_printed(writer, writer.game() | {"decks": deck}, tmp_path) > 1


def test_a_handout_of_several_pages(tmp_path):
    writer, trail = Writer(0), ("paths", 0, "missions", 0, "handouts", 0)
    clue = {
        key: writer.words(length, f"Handout.{key}", (*trail, key))
        for key, length in (("title", 30), ("text", 1800), ("stamp", 20))
    }
    game = writer.game() | {"paths": {"name": "P", "missions": {"title": "M", "handouts": clue}}}
    assert check_printed(writer, game, tmp_path) >= 3


@pytest.mark.parametrize("length", [4, 30])
def test_names_that_otherwise_stand_only_in_a_running_foot(length, tmp_path):
    writer = Writer(0)
    deck = {"deck": writer.words(length, "Deck.deck", ("decks", 0)), "cards": {"title": "C"}}
    sheet = {"sheet": writer.words(length, "Sheet.sheet", ("sheets", 0)), "blocks": "Text"}
    sheet |= {"title": "T", "subtitle": "S"}
    check_printed(writer, writer.game() | {"decks": deck, "sheets": sheet}, tmp_path)


def test_a_crowd_of_enemies_and_the_longest_tracks(tmp_path):
    writer, trail = Writer(0), ("paths", 0, "missions", 0, "gm")
    enemies = [{"name": writer.words(2, "Enemy.name", trail), "boxes": 4} for _ in range(25)]
    enemies[0]["boxes"] = 100
    steps = [writer.words(2, "Timer.steps", trail) for _ in range(99)]
    mission = {"title": "M", "gm": {"enemies": enemies, "timers": {"steps": steps}}}
    game = writer.game() | {"paths": {"name": "P", "missions": mission}}
    assert check_printed(writer, game, tmp_path) >= 4


def test_a_characters_long_answers(tmp_path):
    writer = Writer(0)

    def words(length):
        return writer.words(length, "Character", ("character",))

    game = writer.game() | {"damage": {"boxes": 3}, "scars": {"boxes": 2}}
    game["playbooks"] = {"name": "Diver", "facts": {"Port": ""}}
    character = {"character": words(12), "playbook": "Diver", "player": words(40)}
    character |= {"facts": {"Port": words(60)}, "fields": {"notes": words(700)}}
    character |= {"damage": [words(150)], "scars": [words(9) for _ in range(12)]}
    (tmp_path / "ada.json").write_text(json.dumps(character))
    assert check_printed(writer, game, tmp_path) >= 2


def test_numbers_and_labels_keep_clear_in_the_largest_type(tmp_path):
    writer, trail = Writer(0), ("sheets", 0)
    steps = [writer.words(1, "Timer.steps", trail) for _ in range(11)]
    timer = {"steps": steps, "supplies": [writer.words(14, "Timer.supplies", trail)]}
    blocks = [{"timer": timer}, {"start": 99, "steps": [writer.words(1, "Step.text", trail)] * 2}]
    sheet = {"name": "S", "kind": "screen", "blocks": {"style": "large", "blocks": blocks}}
    assert check_printed(writer, writer.game() | {"sheets": sheet}, tmp_path) == 1


@pytest.mark.parametrize(
    ("css", "fault"),
    [
        ("h1 { position: relative; top: 14mm }", "is printed over"),
        ("h1 { position: relative; left: -10.5mm }", "is off its page"),
    ],
)
def test_the_reader_sees_what_it_is_there_to_see(css, fault, tmp_path):
    (tmp_path / "templates/css").mkdir(parents=True)
    (tmp_path / "templates/css/custom.css").write_text(css)
    writer = Writer(0)
    sheet = {"name": "Heading", "blocks": writer.words(90, "Block.text", ("sheets", 0))}
    with pytest.raises(AssertionError, match=fault):
        check_printed(writer, writer.game() | {"sheets": sheet}, tmp_path)
