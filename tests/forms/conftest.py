"""A small game whose playbook has every kind of blank, and ways to look into its PDFs."""

import shutil
from itertools import count
from pathlib import Path

import pikepdf
import pytest

import generator

BEACON = Path(__file__).parent / "beacon"
ADA = """\
character: Żaneta Ирина Ελένη
game: beacon
format: 1
playbook: Keeper
player: Sam
facts:
  Home port: Gdańsk
look:
  - Salty
  - Łagodny
stats:
  Nerve: +2
  Wits: d8
picks:
  - Mother's lamp
  - rope
  - Sound the Horn
tracks:
  Dread: 2
  Standing: -1
damage:
  - Cracked rib
scars:
  - 'no'
fields:
  move-trim-the-wick-blank: the ninth step
  move-sound-the-horn-use-2: yes
  damage-1-crossed-out: yes
  notes: |-
    Owes the ferryman.

    Do not mention 14:00.
"""


def widgets(pdf):
    """Each widget that is not hidden, with its field, in tab order."""
    annotations = (each for page in pdf.pages for each in page.get("/Annots", ()))
    return [(w, w.get("/Parent", w)) for w in annotations if w.Subtype == "/Widget" and w.F != 6]


def names(file):
    with pikepdf.open(file) as pdf:
        *fields, identity = pdf.Root.AcroForm.Fields
        assert identity.T == "Kitbag_identity"
        return [str(field.T) for field in fields]


def changed(file, target, change=lambda pdf: None, **saving):
    with pikepdf.open(file) as pdf:
        change(pdf)
        pdf.save(target, **saving)
    return target


def fill(file, values, target):
    """Sets values as a program would, and draws nothing."""
    with pikepdf.open(file) as pdf:
        fields = {str(field.T): field for field in pdf.Root.AcroForm.Fields}
        for name, value in values.items():
            if isinstance(value, bool):
                value = pikepdf.Name.Yes if value else pikepdf.Name.Off
            elif "/Opt" in fields[name]:
                value = pikepdf.Name(f"/{list(fields[name].Opt).index(value)}")
            fields[name].V = value
        pdf.save(target)
    return target


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """Builds one YAML text in a copy of the game, and returns its one paper."""

    def one_paper(text, templates=None, **options):
        folder = tmp_path_factory.mktemp("forms")
        game = shutil.copytree(BEACON, folder / "beacon")
        for name, template in (templates or {}).items():
            (game / "templates" / name).parent.mkdir(parents=True, exist_ok=True)
            (game / "templates" / name).write_text(template, encoding="utf-8")
        file = game / ("keeper.yaml" if text.startswith("playbook:") else "paper.yaml")
        file.write_text(text, encoding="utf-8")
        [document] = generator.build(file, out=folder / "output", jobs=1, **options).documents
        return document

    return one_paper


@pytest.fixture(scope="session")
def keeper(build):
    return build((BEACON / "keeper.yaml").read_text("utf-8"))


@pytest.fixture(scope="session")
def ada(build):
    return build(ADA)


@pytest.fixture
def filled(keeper, tmp_path):
    """The empty playbook, with these values."""
    numbers = count()
    return lambda values: fill(keeper.fillable, values, tmp_path / f"filled-{next(numbers)}.pdf")
