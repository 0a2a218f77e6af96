"""The examples in the tutorial and in the guide to templates build, and do what they say."""

import re
import shlex

from generator.resources import TEMPLATES
from tests.pdfs import raw_pages_of
from tests.places import DOCS

TUTORIAL, GUIDE = ((DOCS / name).read_text("utf-8") for name in ("tutorial.md", "templates.md"))


def examples(language):
    return re.findall(f"(?s)```{language}\n(.*?)```", TUTORIAL)


def words_of(*files):
    return " ".join(" ".join(page for file in files for page in raw_pages_of(file)).split())


def test_the_tutorial_from_start_to_paper(kitbag, workdir):
    for command in examples("sh")[0].splitlines():
        name, *arguments = shlex.split(command)
        assert (name, kitbag(*arguments).status) == ("kitbag", 0)
    file, text = workdir / "salt-road.yaml", ""
    for step in examples("yaml"):
        text += step
        file.write_text(text, "utf-8")
        assert kitbag("check", file.name).status == 0

    file.write_text(text.replace(" gm:", " gmm:"), "utf-8")
    assert examples("text")[0] in kitbag("check", file.name).err

    file.write_text(text, "utf-8")
    assert kitbag("build", file.name, "--strict", "--jobs", 1).status == 0
    out = workdir / "output/harriers"
    made = {pdf.relative_to(out).as_posix() for pdf in out.glob("*/*.pdf")}
    assert {name for name in made if "fillable" not in name} == set(
        re.findall(r"`(\S+\.pdf)`", TUTORIAL)
    )
    players, gm = (words_of(*out.glob(f"{audience}/*.pdf")) for audience in ("players", "gm"))
    assert "FORTY BARRELS" in players and "????" in players
    for secret in ("thawing it", "lorry is searched", "from waking"):
        assert secret in gm and secret not in players


def test_the_examples_of_templates(kitbag, workdir):
    files = re.findall(r"(?s)\n`(\S+)`:\n\n```\w+\n(.*?)```", GUIDE)
    assert len(files) == GUIDE.count("```") / 2
    clue = "game: harriers\npath: Mine\nmissions: {title: First, handouts: {title: A letter}}"
    for name, text in (*files, ("mine.yaml", clue)):
        file = workdir / "mine" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8")
    only = ("--only", "stores", "--only", "overview-mine", "--only", "handout-mine-a-letter")
    ran = kitbag("build", "mine", *only, "--strict", "--jobs", 1)
    assert ran.status == 0, ran.err
    out = workdir / "output/harriers"
    assert "Burn after reading: A letter" in words_of(out / "players/handout-mine-a-letter.pdf")
    assert "knife" in words_of(out / "players/stores-fillable.pdf").lower()
    assert "WAR DIARY" in words_of(out / "gm/overview-mine.pdf")
    html = (out / "players/html/stores.html").read_text("utf-8")
    assert "--main: #1f4e5f" in html and "border-bottom-style: dotted" in html
    assert '--heading-font: "IBM Plex Serif"' in html


def test_the_guide_lists_each_templates_blocks():
    rows = re.findall(r"(?m)^\| `(\w+\.html)` \|.*\| (.*) \|$", GUIDE)
    listed = {name: re.findall(r"\w+", blocks) for name, blocks in rows}
    found = {
        file.name: blocks
        for file in TEMPLATES.glob("*.html")
        if (blocks := re.findall(r"\{% block (\w+)", file.read_text("utf-8")))
    }
    assert listed == found


def test_the_examples_of_own_fields(kitbag, workdir):
    guide = (DOCS / "own-fields.md").read_text("utf-8")
    (workdir / "void").mkdir()
    for name, text in re.findall(r"(?s)\n`(\S+)`\n\n```yaml\n(.*?)```", guide):
        (workdir / name).write_text(text, "utf-8")
    only = (word for name in ("Last log", "Shop", "mission") for word in ("--only", name))
    assert kitbag("build", "void", *only, "--strict", "--jobs", 1).status == 0
    out = workdir / "output/void"
    players, gm = (words_of(*out.glob(f"{audience}/*.pdf")) for audience in ("players", "gm"))
    assert "Mule" in players and "ARMOUR 4 SPEED Slow" in gm
    for secret in ("the navigator", "reports to the company", "A pilot"):
        assert secret in gm and secret not in players
