"""One slipped or missing line gives an error, or else shows players no secret.

A few slips make a file that could have been meant. `excuse` names them, and the manual does too.
"""

import random
import re

import pytest
import yaml

import generator
from generator.html.draft import Drafter
from generator.load.parse.yaml_tree import LOADER
from generator.model.secrets import public
from generator.options import PrintOptions
from generator.papers.plan import plan
from generator.sources import load
from tests.pdfs import raw_pages_of
from tests.promises.slips import MARKER, PICTURE, STYLES, Typing, Writer, indent_of, slips_of

KINDS = ("path", "deck", "game", "sheet")
SEEDS = [kind * len(STYLES) + style for style in range(len(STYLES)) for kind in (0, 1 + style % 3)]
"""Each style of text in a path, and in one other kind of file."""
SLIPS_LOADED = 10
"""Of each file, beside every slip that touches a secret's first or last line."""
MARKERS = re.compile(rf"{MARKER}\d+", re.IGNORECASE)


@pytest.fixture
def save(folder):
    def write(kind, lines):
        name, text = "game.yaml" if kind == "game" else "paper.yaml", "\n".join(lines) + "\n"
        root = folder({"game.yaml": "title: T", "map.svg": PICTURE, name: text})
        return root if kind == "game" else root / name

    return write


def typed_file(seed):
    chance = random.Random(seed)
    kind, style = KINDS[seed // len(STYLES) % len(KINDS)], STYLES[seed % len(STYLES)]
    typing = Typing(style, chance.choice((2, 2, 4)), chance.random() < 0.7, chance.random() < 0.2)
    return kind, list(typing.lines(getattr(Writer(chance), kind)()))


def outcome(source, always_draft=False):
    """The severities of its problems and, unless one is an error, the markers that players get."""
    loaded = load([source])
    severities = {problem.severity for problem in loaded.problems}
    if "error" in severities:
        return severities, set()
    (kit,), options = loaded.kits, PrintOptions()
    # Drafting is slow, and players' papers are planned from this model alone.
    if not always_draft and MARKER not in repr(public(kit.game)):
        return severities, set()
    drafter = Drafter(kit, options)
    papers = (paper for paper in plan(kit, options) if paper.audience == "players")
    texts = (f"{paper.name} {paper.title} {drafter.draft(paper).body}" for paper in papers)
    return severities, set(MARKERS.findall(" ".join(texts)))


def is_yaml(lines):
    try:
        yaml.compose("\n".join(lines), LOADER)
    except yaml.YAMLError:
        return False
    return True


def excuse(lines, row, column, severities):
    """Why no reader could be sure that this slip is one, or None."""
    line = lines[row].strip().lower()
    following = lines[row + 1] if row + 1 < len(lines) else ""
    if column is None:
        if line != "gm:":
            return "a card's one secret text joins the text above, and no key is left"
        above = reversed(lines[:row])
        before = next(each for each in above if indent_of(each) <= indent_of(lines[row]))
        is_flush = before.lstrip().startswith("- ") and indent_of(before) == indent_of(lines[row])
        return "its keys join the last entry of a list whose dashes are not indented" * is_flush
    is_one_line = indent_of(following) <= indent_of(lines[row])
    if column < indent_of(lines[row]) and is_one_line:
        if "note" in severities:
            return "a last line stands where users' files have it too, and a note asks"
        if line.startswith("- "):
            return "the last of several one-line entries joins a list further out"
    return None


@pytest.mark.parametrize("seed", SEEDS)
def test_one_slip_gives_an_error_or_shows_no_secret(save, seed):
    kind, lines = typed_file(seed)
    severities, shown = outcome(save(kind, lines), always_draft=True)
    assert "error" not in severities
    assert not shown
    # What is not YAML at all is always an error, and loading it would only cost time.
    slips = [slip for slip in slips_of(lines) if is_yaml(slip[2])]
    near = [slip for slip in slips if is_at_the_edge_of_a_secret(lines, slip[0])]
    others = [slip for slip in slips if slip not in near]
    others = random.Random(seed).sample(others, min(SLIPS_LOADED, len(others)))
    for row, column, slipped in near + others:
        severities, shown = outcome(save(kind, slipped))
        assert not shown or excuse(lines, row, column, severities), "\n".join(slipped)


def is_at_the_edge_of_a_secret(lines, row):
    if re.match(r" *(gm|reveal|bestiary|spoiler|audience):", lines[row], re.IGNORECASE):
        return True
    after = next(
        (each for each in lines[row + 1 :] if indent_of(each) <= indent_of(lines[row])), ""
    )
    is_last = indent_of(after) < indent_of(lines[row])
    return is_last and MARKER in "".join(lines[row : row + 2])


@pytest.mark.parametrize("kind", ["path", "deck"])
def test_the_files_keep_their_secrets_in_a_real_build(save, tmp_path, kind):
    files = map(typed_file, SEEDS)
    lines = next(lines for each, lines in files if each == kind and "audience: gm" not in lines)
    out = tmp_path / "out"
    generator.build(save(kind, lines), out=out, jobs=1)

    def markers(audience):
        texts = [file.read_text("utf-8") for file in out.glob(f"*/{audience}/html/*.html")]
        texts += [page for pdf in out.glob(f"*/{audience}/*.pdf") for page in raw_pages_of(pdf)]
        assert texts
        return MARKERS.findall(" ".join(texts))

    assert markers("gm")
    assert not markers("players")
