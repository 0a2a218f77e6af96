from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from generator.authoring.schema import schema
from generator.resources import CONTENT

TESTS = Path(__file__).parent.parent
FOLDERS = (TESTS / "samples", TESTS / "load/harbour", CONTENT)
# A theme's own file is no source.
FILES = sorted(
    file for folder in FOLDERS for file in folder.rglob("*.yaml") if "templates" not in file.parts
)


@pytest.fixture(scope="module")
def flagged():
    validator = Draft7Validator(schema())
    return lambda text: [
        e.message for e in validator.iter_errors(yaml.load(text, yaml.CSafeLoader))
    ]


def test_it_is_a_valid_schema():
    Draft7Validator.check_schema(schema())


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_an_editor_flags_no_sound_file(flagged, file):
    assert flagged(file.read_text("utf-8")) == []


@pytest.mark.parametrize(
    "text",
    [
        "path: A\nmissions: [{title: B, gmm: {}}]",
        "path: A\nmissions: [{rating: 1}]",
        "path: A\nmissions: [{title: B, rating: high}]",
        "path: A\nsource: here",
        "playbook: A\nemblem: {file: a.png, data: b}",
        "deck: A\naudience: nobody",
        "extends: a\nlabels: {no_such_label: A}",
        "character: A",
        "titel: A",
    ],
)
def test_an_editor_flags_a_mistake(flagged, text):
    assert flagged(text)
