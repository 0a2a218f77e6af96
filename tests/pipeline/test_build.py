"""Whole builds, with the real loader, templates and WeasyPrint."""

import json
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pytest
from filelock import FileLock
from PIL import Image

import generator
from generator.layout import compose
from generator.pipeline import drafting, fingerprints
from generator.pipeline.printing import workers
from generator.resources import font_files
from tests.conftest import contents, spawn


def build(source="tiny", **options):
    return generator.build(source, jobs=1, **options)


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


def paint(colour):
    Image.new("RGB", (1600, 200), colour).save("tiny/map.png")


def use_font(family):
    shutil.copy(font_files(family)[0].path, "tiny/mine.ttf")


CHANGES = {
    "data": (lambda: write("tiny/plot.yaml", "sheet: Plot\naudience: gm\nblocks: {text: No}"), 1),
    "new file": (lambda: write("tiny/more/extra.yaml", "sheet: Extra\nblocks: {text: Hi}"), 1),
    "removed file": (lambda: Path("tiny/plot.yaml").unlink(), 0),
    "picture": (lambda: paint("blue"), 1),
    "stylesheet": (lambda: write("tiny/templates/css/custom.css", "p { color: #800 }"), 2),
    "font": (lambda: use_font("IBM Plex Mono"), 2),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_cached_build_equals_a_forced_one_in_another_folder(tiny_game, monkeypatch, change):
    write("tiny/notes.yaml", "sheet: Notes\nblocks: {picture: {file: map.png, alt: A map}}")
    write("tiny/game.yaml", "title: Tiny\ntimers: {sizes: []}\ntheme: {fonts: {heading: mine.ttf}}")
    paint("red")
    use_font("Black Ops One")
    build()
    out = Path("output").resolve()
    before = contents(out)
    make_change, printed = CHANGES[change]
    make_change()
    assert build().printed == printed
    assert contents(out) != before

    elsewhere = shutil.copytree(tiny_game, tiny_game.parent / "far/away/tiny")
    monkeypatch.chdir(elsewhere)
    build(".", out="../pdfs", force=True)
    assert contents(out) == contents(Path("../pdfs"))


@pytest.mark.parametrize("option", [{"paper": "a4"}, {"ink_saver": True}, {"large_print": True}])
def test_an_option_prints_everything_again(tiny_game, option):
    build()
    assert build(**option).printed == 2


def test_other_software_prints_everything_again(tiny_game, monkeypatch):
    build()
    write("packages/weasyprint-99.dist-info/METADATA", "")
    monkeypatch.syspath_prepend("packages")
    fingerprints.software.cache_clear()
    try:
        assert build().printed == 2
    finally:
        fingerprints.software.cache_clear()


def test_a_moved_project_and_a_new_comment_print_nothing(tiny_game, workdir, monkeypatch):
    build()
    monkeypatch.chdir(shutil.copytree(workdir, workdir.parent / "moved"))
    write("tiny/notes.yaml", "# a comment\n" + Path("tiny/notes.yaml").read_text())
    assert build().printed == 0


def test_a_build_with_nothing_to_do_says_the_same_without_loading(tiny_game, monkeypatch):
    write("tiny/notes.yaml", "sheet: Notes\nblocks: {picture: {file: dot.png, alt: A dot}}")
    Image.new("RGB", (8, 8)).save("tiny/dot.png")
    first = build()
    monkeypatch.setattr(drafting, "load", None)
    again = build()
    assert first.problems
    assert (again.documents, again.problems) == (first.documents, first.problems)


def test_it_imports_nothing_heavy(tiny_game):
    (tiny_game / "look.yaml").write_text("theme: dossier")
    spawn("build", "tiny").communicate()
    command = [sys.executable, "-X", "importtime", "-m", "generator", "build", "tiny"]
    ran = subprocess.run(command, capture_output=True, text=True)
    imported = {line.split()[-1].partition(".")[0] for line in ran.stderr.splitlines()}
    assert "Up to date" in ran.stdout
    assert "generator" in imported
    assert not imported & {"weasyprint", "jinja2", "rich", "filelock", "icepool"}


def test_it_still_notices_a_changed_output(tiny_game):
    pdf = build().documents[0].pdf
    pdf.write_text("scribbled on")
    assert "kept" in build().problems[0].message
    assert "kept" in build().problems[0].message
    pdf.unlink()
    assert build().documents[0].pdf.read_bytes().startswith(b"%PDF")


def test_a_file_saved_while_loading_is_built_next_time(tiny_game, monkeypatch):
    load = drafting.load

    def load_then_save(sources):
        loaded = load(sources)
        write("tiny/notes.yaml", "sheet: Notes\nblocks: {text: Too late}")
        return loaded

    with monkeypatch.context() as patch:
        patch.setattr(drafting, "load", load_then_save)
        build()
    with pdfplumber.open(build().documents[0].pdf) as pdf:
        assert "Too late" in pdf.pages[0].extract_text()


def test_a_script_needs_no_main_guard_and_workers_print_the_same(tiny_game):
    write("script.py", "import generator\nprint(generator.build('tiny', jobs=2).printed)")
    ran = subprocess.run([sys.executable, "script.py"], capture_output=True, text=True)
    assert (ran.stdout, ran.stderr) == ("2\n", "")
    build(out="here")
    assert contents(Path("output")) == contents(Path("here"))


def test_two_builds_at_once_take_turns_and_a_third_can_be_stopped(tiny_game):
    Path("output/.kitbag").mkdir(parents=True)
    with FileLock("output/.kitbag/lock"):
        sources = ("tiny/notes.yaml", "tiny/plot.yaml", "tiny")
        *builds, stopped = (spawn("build", source, "--jobs", 1) for source in sources)
        for each in (*builds, stopped):
            assert "Waiting" in each.stderr.readline()
        stopped.send_signal(signal.SIGTERM)
        assert (stopped.communicate()[1], stopped.returncode) == ("Stopped.\n", 130)
    assert [(each.communicate()[1], each.returncode) for each in builds] == [("", 0), ("", 0)]
    documents = json.loads(Path("output/manifest.json").read_bytes())["documents"]
    assert [each["title"] for each in documents] == ["Notes", "Plot"]


def test_check_returns_problems_and_build_raises_them(tiny_game):
    assert generator.check(tiny_game) == []
    write("tiny/notes.yaml", "sheet: Notes\nblokcs: []")
    (problem,) = generator.check([tiny_game])
    assert problem.position == generator.Position(tiny_game / "notes.yaml", 2, 1)
    with pytest.raises(generator.KitbagError) as raised:
        build()
    assert raised.value.problems == (problem,)
    assert not Path("output").exists()


@pytest.mark.parametrize("option", [{"paper": "a5"}, {"jobs": 0}, {"back_offset": (99, 0)}])
def test_a_senseless_option_is_a_value_error(workdir, option):
    with pytest.raises(ValueError, match=next(iter(option))):
        generator.build(**option)


def test_an_edit_measures_only_its_own_page_and_gives_the_same_bytes(tiny_game, monkeypatch):
    pages = "sheet: Notes\npages: [{title: One, notes: yes}, {title: %s, notes: yes}]"
    write("tiny/notes.yaml", pages % "Two")
    build()
    write("tiny/notes.yaml", pages % "Three")
    measured, fit = [], compose.fit
    monkeypatch.setattr(
        compose, "fit", lambda *given: measured.append(given[0].title) or fit(*given)
    )
    build()
    assert measured == ["Three"]
    build(out="forced", force=True)
    assert contents(Path("output")) == contents(Path("forced"))

    measured.clear()
    # A stylesheet would send the paper to a worker, where `fit` is not watched.
    monkeypatch.setattr(workers.Workers, "start", lambda *_, **__: None)
    write("tiny/templates/css/custom.css", ".line { min-height: 20mm }")
    build(only="Notes")
    assert measured == ["One", "Three"]


def test_only_a_users_design_needs_a_process(tiny_game, monkeypatch):
    monkeypatch.setattr(workers, "Worker", None)
    assert build(only="Notes").printed == 1
    write("tiny/templates/css/custom.css", "p { color: #800 }")
    assert generator.check("tiny") == []


def test_check_stops_a_runaway_template_and_names_its_line(tiny_game):
    loops = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
    game = tiny_game.rename("żółw")
    write(game / "templates/sheet.html", f"\n{loops}")
    (problem,) = generator.check(game)
    assert problem.position == generator.Position(game.resolve() / "templates/sheet.html", 2)
    assert "was stopped" in problem.message
