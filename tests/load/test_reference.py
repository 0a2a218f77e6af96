from generator.authoring.reference import COMMAND, reference
from generator.entries import MOST_TRACKS
from generator.load import limits
from generator.load.parse.files import KINDS
from generator.shapes import keys_of, models_under
from generator.units import MEGABYTE
from tests.places import DOCS


def test_the_reference_is_current():
    assert (DOCS / "reference.md").read_text("utf-8") == reference(), f"run {COMMAND}"


def test_every_key_says_what_it_means():
    keys = [
        (model, key) for model in models_under(*KINDS.values()) for key in keys_of(model).values()
    ]
    assert [(model, key.word) for model, key in keys if not key.info.description] == []


def test_the_manual_states_each_limit():
    stated = (DOCS / "files.md").read_text("utf-8").partition("## Limits")[2]
    for name, limit in {**vars(limits), "TRACKS": MOST_TRACKS}.items():
        if name.isupper() and name != "MEGABYTE":
            in_megabytes = limit % MEGABYTE == 0
            assert (f"{limit // MEGABYTE} MB" if in_megabytes else f"{limit:,}") in stated, name
