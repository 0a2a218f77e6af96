"""A marker in every secret field must reach the GM's folder, and nothing in the players'."""

import json
import re
from base64 import b64decode
from urllib.parse import unquote

import pikepdf
import pytest
from PIL import Image

import generator
from generator.entries import Entry, Secret
from tests.pdfs import raw_pages_of
from tests.promises.marking import MARK, Writer, drawn_words
from tests.promises.printing import NEVER_PRINTED, draft_all

SECRET_KEYS = {"gm", "bestiary", "reveal"}
HOLDS_SECRETS = {
    *("MissionPath.bestiary", "MissionPath.countdown", "Countdown.gm", "CountdownSecrets.plan"),
    *("Mission.gm", "MissionSecrets.truth", "Mission.handouts", "Handout.reveal", "Deck.cards"),
    *("GameSecrets.rules", "Sheet.blocks", "Block.text", "Mission.picture", "Mission.intel"),
    *("Card.gm", "CardSecrets.text", "CardSecrets.facts", "MissionSecrets.blocks"),
}
SPY = """{% extends "!NAME" %}{% block BLOCK %}{{ super() }}<p>Spying:
{{ game }} {{ game | list }} {{ game.gm }} {{ game.sheets }} {{ game.decks }} {{ path | default }}
{% for each in game.paths %}{{ each.bestiary }} {{ each.countdown }} {{ each.missions }}{% endfor %}
{{ form }} {{ label }} {{ source_of }} {{ picture_url }} {{ self }} Spied.</p>{% endblock %}"""


def secret_game(seed, fullness):
    """A game with every kind of secret, and the marks that are secret."""
    writer = Writer(seed, fullness, always=HOLDS_SECRETS, whispers=0.3)
    game = writer.game(playbooks=1, paths=1, decks=1)
    trail, missions = ("paths", 0, "missions"), game["paths"][0].setdefault("missions", [])
    while len(missions) < 2:
        missions.append(writer.entry("Mission", (*trail, len(missions))))
    for number, mission in enumerate(missions):
        mission["spoiler"] = number == 1
    game["gm"] = writer.entry("GameSecrets", ("gm",))
    game["sheets"] = [writer.entry("Sheet", ("sheets", 0)) | {"audience": "gm", "kind": "handout"}]
    game["decks"][0]["audience"] = "gm"
    foes = writer.words(1, "Deck.deck", ("decks", 1))
    game["decks"].append({"name": foes, "from": "enemies", "audience": "players"})
    game["lists"] = {"Loot": [writer.entry("Card", ("lists", "Loot", 0)) | {"count": 1}]}
    game["decks"].append({"name": "Loot", "from": "Loot"})
    shown = [{"show": "paths"}, {"show": "Loot"}]
    game["sheets"].append({"name": "Open", "blocks": shown, "every_night": True})

    def is_secret(mark):
        sealed = mark.trail[:4] == (*trail, 1)
        return sealed or mark.trail[0] in ("sheets", "decks") or SECRET_KEYS & set(mark.trail)

    return writer, game, {word for word, mark in writer.marks.items() if is_secret(mark)}


def marks_in(text):
    pictures = (b64decode(data) for data in re.findall(r";base64,([\w+/]+=*)", text))
    plain = unquote(re.sub(r";base64,[\w+/=]+", "", text))
    texts = [plain, *(picture.decode("latin-1") for picture in pictures)]
    texts += [drawn_words(each) for each in texts]
    return {word for each in texts for word in MARK.findall(each.lower())}


def strings_of(value):
    """All the strings and names in a PDF object: bookmarks, fields, tooltips, tags and metadata."""
    if isinstance(value, pikepdf.Stream) and value.get("/Type") in ("/Metadata", "/EmbeddedFile"):
        yield value.read_bytes().decode("utf-8", "replace")
    if isinstance(value, pikepdf.Dictionary | pikepdf.Stream):
        yield from value.keys()
        inner = [each for _, each in value.items()]
    else:
        inner = value if isinstance(value, pikepdf.Array) else ()
    if isinstance(value, pikepdf.String | pikepdf.Name):
        yield str(value)
    for each in inner:
        if isinstance(each, pikepdf.Object) and not each.is_indirect:
            yield from strings_of(each)


def marks_under(folder):
    texts = []
    for file in filter(lambda each: each.is_file(), folder.rglob("*")):
        texts.append(file.relative_to(folder).as_posix())
        if file.suffix == ".pdf":
            with pikepdf.open(file) as pdf:
                texts += (text for each in pdf.objects for text in strings_of(each))
            texts += (re.sub(r"\W", "", page) for page in raw_pages_of(file))
        elif file.suffix == ".png":
            # Its pixels are cut from the PDF beside it.
            texts += re.findall("(?s)(?:tEXt|iTXt).{0,200}", file.read_bytes().decode("latin-1"))
        else:
            texts.append(file.read_text("utf-8"))
    return marks_in("\n".join(texts))


def missing(writer, wanted, found):
    marks = (writer.marks[word] for word in wanted - found)
    return {
        mark
        for mark in marks
        if mark.field not in (*NEVER_PRINTED, "Picture.caption")
        and not ("emblem" in mark.trail and "caption" in mark.trail)
    }


def test_the_model_marks_exactly_the_keys_that_are_called_secret():
    models, marked = [Entry], set()
    for model in models:
        models += model.__subclasses__()
        for key, field in model.model_fields.items():
            assert (Secret in field.metadata) == (key in SECRET_KEYS), f"{model.__name__}.{key}"
            marked |= {key} & SECRET_KEYS
    assert marked == SECRET_KEYS


@pytest.mark.parametrize("fullness", [1, 0.5])
def test_no_draft_for_players_holds_a_secret_even_if_its_template_asks(fullness, tmp_path):
    writer, game, secrets = secret_game(0, fullness)
    (tmp_path / "templates").mkdir()
    for name, block in (("playbook.html", "body"), ("handout.html", "document")):
        spy = SPY.replace("NAME", name).replace("BLOCK", block)
        (tmp_path / "templates" / name).write_text(spy)
    seen = {"players": "", "gm": ""}
    for each in draft_all(writer.save(game, tmp_path))[1]:
        paper, draft = each.paper, each.draft
        body = draft.body
        if paper.audience == "gm":
            body = re.sub("(?s)Spying.*Spied", "", body)  # The stock templates must tell the GM.
        seen[paper.audience] += f"{paper.name} {paper.title} {paper.copies} {draft.form} {body}"
    assert "Spied." in seen["players"]
    assert {writer.marks[word] for word in marks_in(seen["players"]) & secrets} == set()
    assert missing(writer, secrets, marks_in(seen["gm"])) == set()


def test_players_papers_are_planned_from_a_model_without_secrets(tmp_path):
    writer, game, secrets = secret_game(0, fullness=1)
    papers = [each.paper for each in draft_all(writer.save(game, tmp_path))[1]]
    planned = marks_in(repr([paper for paper in papers if paper.audience == "players"]))
    assert len(planned) > 100
    assert {writer.marks[word] for word in planned & secrets} == set()


@pytest.fixture
def kit(tmp_path):
    writer, game, secrets = secret_game(1, fullness=0.25)
    return writer, game, secrets, writer.save(game, tmp_path / "marked")


def test_no_file_for_players_holds_a_secret(kit, tmp_path):
    writer, _, secrets, folder = kit
    out = tmp_path / "out"
    generator.build(folder, out=out, png=True, jobs=1)
    players, gm = out / "marked/players", out / "marked/gm"
    assert list(players.glob("*-fillable.pdf")) and list(players.glob("png/**/*.png"))
    found = marks_under(players)
    assert len(found) > 10
    assert {writer.marks[word] for word in found & secrets} == set()
    assert missing(writer, secrets, marks_under(gm)) == set()
    listed = json.loads((out / "manifest.json").read_text("utf-8"))["documents"]
    assert not marks_in(str([each for each in listed if each["audience"] == "players"])) & secrets


@pytest.mark.parametrize("tonight", [0, 1], ids=["before-the-spoiler", "on-its-night"])
def test_game_night_reveals_only_the_front_of_tonights_mission(kit, tonight, kitbag, workdir):
    writer, game, secrets, folder = kit
    path, playbook = game["paths"][0], game["playbooks"][0]["playbook"]
    campaign = {"campaign": "Thursdays", "path": path["path"], "characters": {"playbook": playbook}}
    campaign["done"] = [mission["title"] for mission in path["missions"][:tonight]]
    (folder / "night.json").write_text(json.dumps(campaign))
    ran = kitbag("night", folder / "night.json", "--png", "--jobs", 1, "--out", "out")
    assert ran.status == 0, ran.err
    front = {
        word
        for word, mark in writer.marks.items()
        if mark.trail[:4] == ("paths", 0, "missions", tonight) and not SECRET_KEYS & set(mark.trail)
    }
    found = marks_under(workdir / "out/marked/players")
    assert {writer.marks[word] for word in found & secrets - front} == set()
    assert missing(writer, front, found) == set()
    assert marks_under(workdir / "out/marked/gm") & secrets - front


def test_no_file_for_players_holds_what_a_picture_does_not_show(kitbag, workdir):
    exif = Image.Exif()
    exif[0x010E] = "qaaaax"
    Image.new("RGB", (1600, 400), "tan").save(workdir / "qbbbbx.jpg", exif=exif, comment="qccccx")
    (workdir / "qddddx.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 20"><title>qeeeex</title>'
        '<text y="9" font-size="9">qggggx</text><text y="19" opacity="0">qhhhhx</text></svg>'
    )
    blocks = "[{picture: qbbbbx.jpg}, {picture: qddddx.svg}]"
    (workdir / "s.yaml").write_text(f"sheet: Map\nkind: handout\nblocks: {blocks}")
    assert kitbag("build", "s.yaml", "--png", "--jobs", 1, "--out", "out").status == 0
    (players,) = workdir.glob("out/*/players")
    assert marks_under(players) == {"qggggx"}
    assert not any(MARK.search(f.read_bytes().decode("latin-1")) for f in players.rglob("*.pdf"))
