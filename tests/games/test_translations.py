"""`language:` brings the labels in that language, and changes no name that users have stored."""

import re
import shutil
from html import unescape
from pathlib import Path

import pikepdf
import pytest
import yaml

from generator import labels
from generator.labels import FORMS, Labels, languages, stock_labels, texts_of, translation
from generator.night.papers import night_papers
from generator.options import PrintOptions
from generator.papers.plan import plan
from generator.pipeline.drafting import draft_papers, draft_sources
from generator.pipeline.night import read_night
from generator.pipeline.settings import Settings, is_wanted
from generator.resources import LANGUAGES
from generator.sources import load
from tests.games.building import build, write_examples
from tests.games.reading import foreign_words

FIELD = re.compile(r'data-field="([^"]*)"')
SIX = ("de", "es", "fr", "it", "pl", "pt")
CAMPAIGN = """\
game: latarnia
campaign: Piątki
path: Mgła
characters:
  - {character: Żaneta, playbook: Latarniczka}
  - {playbook: Blank playbook}
"""


def write_game(folder, language, own=None):
    """The Polish game without its labels, and a campaign beside it."""
    source, skipped = Path(__file__).parent / "latarnia", shutil.ignore_patterns("labels.yaml")
    game = shutil.copytree(source, folder / "latarnia", ignore=skipped)
    rules = (game / "game.yaml").read_text("utf-8").replace("language: pl", f"language: {language}")
    (game / "game.yaml").write_text(rules + (f"labels: {own}\n" if own else ""), "utf-8")
    (folder / "piatki.yaml").write_text(CAMPAIGN, "utf-8")
    return folder


def night_of(folder):
    kit, night, _ = read_night(str(folder / "piatki.yaml"), folder / "out")
    return kit, night_papers(kit, night, PrintOptions())


def everything(folder):
    """The papers of the game and of a night, and their drafts."""
    kit, tonight = night_of(folder)
    whole = draft_sources([str(folder / "latarnia")], Settings())
    return kit, tonight, [whole, draft_papers([(kit, tonight)], Settings())]


def stored_names(drafts):
    """Each paper's file name, what its form says of itself, and its fields."""
    return [
        (job.listing.audience, job.listing.name, job.draft.form, FIELD.findall(job.draft.body))
        for drafted in drafts
        for job in drafted.jobs
    ]


def text_of(drafted):
    assert drafted.jobs and not drafted.problems
    html = " ".join(job.draft.body for job in drafted.jobs)
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def small_game(workdir, text):
    (workdir / "gra").mkdir(exist_ok=True)
    (workdir / "gra" / "game.yaml").write_text(f"title: Gra\n{text}", "utf-8")
    return draft_sources([str(workdir / "gra")], Settings())


@pytest.fixture(scope="module")
def in_english(tmp_path_factory):
    return stored_names(everything(write_game(tmp_path_factory.mktemp("en"), "en"))[2])


def placeholders(text):
    return set(re.findall(r"\{\w*\}|[{}]", text))


@pytest.mark.parametrize("language", sorted({*SIX, *languages()}))
def test_a_language_has_every_label_with_the_same_placeholders(language):
    stock, words = stock_labels(), translation(language)
    assert set(words) == set(stock)
    for key, english in stock.items():
        wanted = placeholders(texts_of(english)[-1])
        forms = {"other": words[key]} if isinstance(words[key], str) else words[key]
        assert set(forms) <= set(FORMS) and bool(forms["other"]) == bool(english), key
        for form, text in forms.items():
            # The singular may spell its number out.
            spelt = {"{n}", "{keep}"} & wanted if form == "one" else set()
            assert placeholders(text) | spelt == wanted, key


@pytest.mark.parametrize("language", SIX)
def test_no_english_is_left_and_no_file_or_field_is_renamed(workdir, in_english, language):
    *_, drafts = everything(write_game(workdir, language))
    assert stored_names(drafts) == in_english
    (workdir / "piatki.yaml").write_text(CAMPAIGN.replace("Blank playbook", "Żaneta"), "utf-8")
    for drafted in drafts:
        assert not foreign_words(drafted, workdir, LANGUAGES / f"{language}.yaml")


def test_a_games_own_labels_win_and_still_name_its_files_and_fields(workdir):
    own = "{screen: Parawan, mission: Wyprawa, my_move: Sztuczka, name: Miano}"
    english, german = (
        everything(write_game(workdir / each, each, own))[2] for each in ("en", "de")
    )
    assert stored_names(german) == stored_names(english)
    names = str(stored_names(german))
    assert all(each in names for each in ("parawan-", "wyprawa-", "sztuczka-1", "roster-1-miano"))
    assert "Parawan" in text_of(german[0]) and "SL-Schirm" not in text_of(german[0])


def test_a_label_that_a_language_lacks_is_in_english(monkeypatch):
    fewer = {key: words for key, words in translation("fr").items() if key != "steps"}
    monkeypatch.setattr(labels, "translation", lambda _: fewer)
    label = Labels({}, "fr")
    assert (label("steps", n=0), label("step")) == ("0 steps", "Étape")


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en-GB", {0: "steps", 1: "step", 2: "steps", "1+": "steps"}),
        ("PL", {1: "krok", 2: "kroki", 5: "kroków", 12: "kroków", 22: "kroki", "3–4": "kroki"}),
        ("fr-CA", {0: "étape", 1: "étape", 2: "étapes", 1_000_000: "étapes"}),
        ("de_AT", {0: "Schritte", 1: "Schritt"}),
        ("pt-BR", {0: "etapa", 2: "etapas"}),
        ("pt-pt", {0: "etapas", 1: "etapa"}),
        ("es-419", {1: "paso", 2: "pasos"}),
        ("it-Latn-CH", {1: "passo", 2: "passi"}),
        ("ru", {1: "step", 21: "steps"}),
    ],
)
def test_plurals_follow_the_language_however_its_code_is_written(language, expected):
    label = Labels({}, language)
    assert {n: label("steps", n=n) for n in expected} == {
        n: f"{n} {word}" for n, word in expected.items()
    }


@pytest.mark.parametrize(
    ("language", "words", "expected"),
    [
        (
            "ru",
            '{one: "{n} шаг", few: "{n} шага", many: "{n} шагов"}',
            "21 шаг,3 шага,5 шагов,1 шаг",
        ),
        ("zzz", '{one: "{n} tik", Other: "{n} tok"}', "21 tok,3 tok,5 tok,1 tik"),
        ("pl", '"Pola: {n}"', "Pola: 21,Pola: 3,Pola: 5,Pola: 1"),
    ],
)
def test_a_games_own_label_may_have_plural_forms(workdir, language, words, expected):
    rules = f"language: {language}\ntimers: {{sizes: [1, 3, 5, 21]}}\nlabels:\n  steps: {words}"
    text = text_of(small_game(workdir, rules))
    assert all(f" {each} " in text for each in expected.split(","))


@pytest.mark.parametrize(
    ("label", "message"),
    [
        ("steps: {one: a, several: b}", "'several' is not a plural form"),
        ("steps: {one: a}", "has no form for other numbers"),
        ("notes: {one: a, other: b}", "holds no number"),
        ('steps: {one: "{m}", other: b}', "cannot fill in '{m}'"),
        ("steps: {one: [a], other: b}", "`one` must be text"),
        ("steps: {n}", "`steps` must be text"),
    ],
)
def test_a_mistake_in_plural_forms_is_explained(workdir, label, message):
    (problem,) = small_game(workdir, f"labels:\n  {label}").problems
    assert message in problem.message and problem.position.line == 3


@pytest.mark.parametrize(
    ("language", "dice", "expected"),
    [
        ("de", "roll: 2d6, outcomes: {6 or less: A, 7 to 9: B, 10 or more: C}", "2W6|7–9 B 10+ C"),
        ("de", "roll: best 1 of 2W20", "2W20 , behalte den höchsten"),
        ("pl", "roll: best 3 of 4k6", "4k6 , zachowaj 3 najwyższe wyniki"),
        ("pl", "roll: 4dF", "Rzuć 4kF"),
        ("pl", "roll: die vs die, sizes: [k6, d8]", "Przeciw k6 Przeciw k8 k6"),
        (
            "pl",
            "roll: count 6 on d6, outcomes: {0: A, 1: B, 2-3: C, 4+: D}",
            "0 sukcesów|3 sukcesy",
        ),
        ("fr", "roll: highest d6, outcomes: {1-5: A, 6: B, two sixes: C}", "de d6|Deux 6"),
        ("es", "roll: under d20, outcomes: {success: A, fail: B}", "Igual o menor A Mayor B"),
        ("en", "roll: highest d6, outcomes: {1 to 5: A, 6: B, two sixes: C}", "1 to 5|Two sixes"),
    ],
)
def test_dice_and_outcomes_are_written_as_the_language_does(workdir, language, dice, expected):
    text = text_of(small_game(workdir, f"language: {language}\ndice: {{{dice}}}"))
    assert [each for each in expected.split("|") if each not in text] == []


def test_only_finds_a_paper_by_its_english_words_and_by_its_own(workdir):
    def papers(language):
        folder = write_game(workdir / language, language)
        (kit,) = load([str(folder / "latarnia")]).kits
        return [*plan(kit, PrintOptions()), *night_of(folder)[1]]

    german = papers("de")
    for english, paper in zip(papers("en"), german, strict=True):
        assert all(is_wanted(paper, [word]) for word in (english.title, *english.aliases))
    for word in ("SL-Schirm", "Personen", "Spielermappe", "Dzwony: Missionskarten"):
        assert any(is_wanted(paper, [word]) for paper in german), word


@pytest.mark.parametrize(
    ("night", "mission", "roster", "name"),
    [("Night", "Mission", "Roster", "Name"), ("Sesja", "Misja", "Skład drużyny", "Imię")],
)
def test_a_night_fills_in_sheets_that_are_worded_either_way(workdir, night, mission, roster, name):
    table = {"title": roster, "table": {"columns": [name], "blank_rows": 2}}
    blocks = [{"fields": [night, mission]}, table]
    sheet = {"sheet": roster, "audience": "gm", "every_night": True, "blocks": blocks}
    (write_game(workdir, "pl") / "latarnia" / "own.yaml").write_text(yaml.safe_dump(sheet), "utf-8")
    kit, papers = night_of(workdir)
    (packet,) = (paper for paper in papers if paper.audience == "gm")
    text = text_of(draft_papers([(kit, [packet])], Settings()))
    assert f"{night} 1 {mission} Molo {roster} {name} Żaneta" in text
    assert sum(part.bookmark in ("Roster", "Skład drużyny") for part in packet.parts) == 1


@pytest.mark.parametrize("name", ["Blank playbook", "pusta karta postaci"])
def test_a_character_may_call_the_blank_playbook_by_either_name(workdir, name):
    write_game(workdir, "pl")
    (workdir / "piatki.yaml").write_text(CAMPAIGN.replace("Blank playbook", name), "utf-8")
    sheet = night_of(workdir)[1][-1]
    assert (sheet.name, sheet.title) == ("piatki-blank-playbook", "Pusta karta postaci")


def test_a_form_filled_in_english_carries_over_to_a_night_in_german(workdir):
    old = write_game(workdir / "old", "en") / "latarnia"
    pdf = build(old, workdir / "old" / "out", "Blank playbook")["playbook-blank-playbook"]
    filled = {"name": "Greta", "damage-1": "Rippe"}
    new = write_game(workdir / "new", "de")
    with pikepdf.open(pdf.with_stem(f"{pdf.stem}-fillable")) as form:
        for field in form.Root.AcroForm.Fields:
            if str(field.T) in filled:
                field.V = filled[str(field.T)]
        form.save(new / "greta.pdf")
    campaign = "game: latarnia\ncampaign: Piątki\npath: Mgła\ncharacters: [greta.pdf]"
    (new / "piatki.yaml").write_text(campaign, "utf-8")
    kit, papers = night_of(new)
    text = text_of(draft_papers([(kit, papers[-1:])], Settings()))
    assert "Leeres Charakterbuch" in text and "Name Greta" in text and "1 Rippe" in text


def test_a_secret_that_is_marked_in_the_language_is_warned_of(workdir):
    sheet = "sheets: [{name: Brief, blocks: ['Er kommt. [SL: nie]', 'Sie auch. [gm: SL: nie]']}]"
    (problem,) = small_game(workdir, f"language: de\n{sheet}").problems
    assert problem.message == "'[SL: nie]' looks like a secret, but players will see it"
    assert (problem.severity, problem.position.line) == ("warning", 3)


def test_the_example_in_the_manual_does_what_it_says(workdir):
    write_examples("guides/house-rules.md", workdir)
    drafted = draft_sources([str(workdir / "leuchtturm")], Settings())
    assert {"roll-results", "sichtschirm-landscape"} <= {job.listing.name for job in drafted.jobs}
    assert "Wirf 2W6" in text_of(drafted) and "4 Felder" in text_of(drafted)
