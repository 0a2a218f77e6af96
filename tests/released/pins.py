"""Compares an output folder with what the release wrote."""

import json
import re
import shutil
from pathlib import Path

import pikepdf

from tests.pdfs import text_of

HERE = Path(__file__).parent


def copy(name, folder):
    shutil.copytree(HERE / name, folder, dirs_exist_ok=True)


def expected(name):
    return json.loads((HERE / "expected" / f"{name}.json").read_bytes())


def words_of(text):
    return set(re.findall(r"\w+", text.lower()))


def fields_of(file):
    """Each field's value, by its name."""
    with pikepdf.open(file) as pdf:
        return {str(field.T): _value(field) for field in pdf.Root.AcroForm.Fields}


def _value(field):
    value = str(field.get("/V", ""))
    if field.FT != "/Btn":
        return value
    if value in ("", "/Off"):
        return ""
    return str(field.Opt[int(value[1:])]) if "/Opt" in field else "yes"


def manifest_of(out):
    manifest = json.loads((out / "manifest.json").read_bytes())
    assert manifest["format"] == 1
    return {document["pdf"]: document for document in manifest["documents"]}


def assert_as_released(out, paper):
    """Left out of `paper` are the words and fields that only fill spare room."""
    entry = manifest_of(out)[paper["manifest"]["pdf"]]
    assert {key: entry[key] for key in paper["manifest"]} == paper["manifest"]
    assert entry["pages"] >= 1
    assert (out / entry["html"]).is_file()
    assert set(paper["words"].split()) - words_of(text_of(out / entry["pdf"])) == set()
    if "fillable" in paper["manifest"]:
        fields = fields_of(out / entry["fillable"])
        assert set(paper["fields"].split()) - set(fields) == set()
        assert {name: fields[name] for name in paper["values"]} == paper["values"]
