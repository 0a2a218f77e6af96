"""Users' templates and stylesheets: how they layer, and how their mistakes are told."""

from dataclasses import replace

import pytest

from generator.html import own_design
from generator.html.own_markup import markup_problems
from generator.html.own_styles import style_problems
from generator.options import PrintOptions
from generator.pipeline.limited_drafter import limited_drafter
from generator.pipeline.printing.workers import Workers
from generator.problems import KitbagError
from generator.resources import TEMPLATES
from tests.pipeline import tasks
from tests.promises.marking import Writer
from tests.promises.printing import draft_all

EXTRA = '{% extends "!playbook.html" %}\n{% block extra %}\nBODY\n{% endblock %}'


@pytest.fixture(scope="module")
def workers():
    with Workers(1, prepare=None) as workers:
        yield workers


def extra(body):
    return {"templates/playbook.html": EXTRA.replace("BODY", body)}


def refusal(draft, files, **more):
    with pytest.raises(KitbagError) as raised:
        draft(files, **more)
    problem = raised.value.problems[0]
    return problem.position.file.name, problem.position.line, f"{problem.message} {problem.hint}"


def test_the_users_template_builds_on_the_games_which_builds_on_ours(draft):
    files = extra("<p>From the game.</p>") | {
        "../mine/pilot.yaml": "game: tiny\nplaybook: Pilot",
        "../mine/templates/playbook.html": EXTRA.replace("BODY", "{{ super() }}<p>Mine.</p>"),
        "../mine/templates/css/custom.css": "h1 { color: teal }",
        "templates/css/custom.css": "h1 { color: plum }",
    }
    made = draft(files, sources=("tiny", "mine"))
    assert made.body.index("Diver") < made.body.index("From the game") < made.body.index("Mine.")
    assert "color: teal" in made.css and "color: plum" not in made.css


def test_a_copy_of_any_stock_template_or_stylesheet_would_be_accepted(tmp_path):
    writer = Writer(0, fullness=0.6)
    game = writer.whole_game() | writer.game(playbooks=1, paths=1, sheets=1, decks=1)
    for each in draft_all(writer.save(game, tmp_path))[1]:
        files, sources = [TEMPLATES / each.paper.parts[0].template], len(each.draft.sources)
        assert markup_problems(each.draft.body, files, sources) == []
    for file in (TEMPLATES / "css").rglob("*.css"):
        assert style_problems(file.read_text("utf-8"), file) == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_template_is_read_however_it_was_saved(draft, encoding):
    text = EXTRA.replace("BODY", "<p>Café</p>").replace("\n", "\r\n")
    assert "<p>Café</p>" in draft({"templates/playbook.html": text.encode(encoding)}).body


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("{{ playbook.nmae }}", "Playbook has no attribute 'nmae'"),
        ("{{ plabook }}", "'plabook' is undefined"),
        ("{{ playbook.name | lodu }}", "No filter named 'lodu'"),
        ("{{ playbook.name }", "unexpected '}'"),
        ("{{ 1 / 0 }}", "division by zero"),
        ("{{ label('nothing') }}", "'nothing'"),
        ("{{ page.heading() }}", "title"),
        ('{% include "absent.html" %}', "no template called 'absent.html'"),
        ('{% include "playbook.html" %}', "includes itself"),
        ('<div data-grow="lots"></div>', "`data-grow` cannot be 'lots'"),
        ('<img src="map.png">', "Name pictures and fonts in the YAML"),
    ],
)
def test_a_mistake_in_a_template_has_its_file_and_line(draft, body, said):
    file, line, words = refusal(draft, extra(body))
    assert (file, line) == ("playbook.html", 3) and said in words


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ('{% extends "!playbook.html" %}\n\n{% block extar %}A{% endblock %}', 3, "mean 'extra'?"),
        ('{% extends "!playbook.html" %}\n\nMy words', 3, "outside every block"),
        ('{% extends "playbook.html" %}', 1, 'extend "!"'),
        ("\n<p>My words</p>", 2, "on no page"),
        ("", 1, "prints no page"),
        ('\n<article data-size="A5"><main></main></article>', 2, "`data-size` cannot be"),
        ("\n<div data-card></div>", 2, 'side="front"'),
    ],
)
def test_a_template_that_would_print_nothing_is_a_mistake(draft, text, line, said):
    _, found, words = refusal(draft, {"templates/playbook.html": text})
    assert found == line and said in words


@pytest.mark.parametrize(
    ("css", "said"),
    [
        ("h2 { color: red;\nh3 { color: red }", "never closed"),
        ("/* a note", "never closed"),
        ("h2", "never closed"),
        ("h2 { color red }", "not valid CSS"),
        ("} h2 { color: red }", "not valid CSS"),
        ("h2 { background: url(paper.png) }", "'paper.png' is outside"),
        ("h2 { --x: image-set(u\\72l('a.png')) }", "'a.png' is outside"),
        ("@import 'other.css';", "@import"),
        ("@media print { @font-face { font-family: x } }", "@font-face"),
        ("a {" * 400 + "}" * 400, "nested deeper"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_in_a_stylesheet_has_its_file_and_line(draft, css, said):
    file, line, words = refusal(draft, {"templates/css/custom.css": f"h1 {{ color: red }}\n{css}"})
    assert (file, line) == ("custom.css", 2) and said in words


@pytest.mark.parametrize("name", ["templates/custom.css", "templates/css/mine.css"])
def test_a_stylesheet_that_nothing_reads_is_a_mistake(draft, name):
    assert "templates/css/custom.css" in refusal(draft, {name: "h1 { color: red }"})[2]


@pytest.mark.parametrize(
    "body",
    [
        "{{ game.__class__ }}",
        "{{ game.source.file.read_text() }}",
        "{{ (game | list)[0][1].file }}",
        "{{ game.parse_file('game.yaml') }}",
        "{{ game.model_validate({}) }}",
        "{{ (game | attr('source')).file }}",
        "{{ [game] | map(attribute='source.file.parent') | join }}",
        "{{ '{0.source.file}'.format(game) }}",
        "{{ label._words }}",
        "{{ form.prose.__func__.__globals__ }}",
        "{{ cycler.__init__.__globals__ }}",
        "{{ game.labels.update(a='b') }}",
        '{% include "../game.yaml" %}',
        '{% include "css/../../diver.yaml" %}',
    ],
)
def test_a_template_cannot_reach_past_the_game(draft, body):
    assert refusal(draft, extra(body))[:2] == ("playbook.html", 3)


@pytest.mark.parametrize("linked", ["templates", "templates/note.html"])
def test_a_link_does_not_lead_out_of_the_templates(draft, tmp_path, linked):
    outside = tmp_path / "outside"
    outside.mkdir()
    (outside / "note.html").write_text("Private words")
    link = tmp_path / "tiny" / linked
    link.parent.mkdir(parents=True)
    link.symlink_to(outside / linked.removeprefix("templates").lstrip("/"))
    with pytest.raises(KitbagError, match="is a link to somewhere outside"):
        draft(extra('{% include "note.html" %}'))


@pytest.mark.parametrize(
    "body",
    [
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "{% macro m(n) %}{{ m(n - 1) ~ m(n - 1) if n }}{% endmacro %}{{ m(40) }}",
        "{% macro m(x, n) %}{{ m([x, x], n - 1) if n else x }}{% endmacro %}{{ m(1, 26) }}",
        "{{ form.ticks('a', 'a', 999999999) }}",
        "{% for a in range(99999) %}<p>Again</p>{% endfor %}",
        "{{ 'a' * 99999999999 }}",
        "{{ ['a' * 999999] * 999999 }}",
        "{{ 9 ** 999999999 }}",
        "{{ '%99999999999s' % 'a' }}",
        "{{ '%*s' | format(99999999999, 'a') }}",
        "{{ 'a'.ljust(99999999999) }}",
        "{{ 'a' | center(99999999999) }}",
        "{{ [1] | batch(99999999999, 0) | list }}",
        "{{ ('a' * 999999) | replace('a', 'a' * 999999) }}",
        "{{ range(99999) | join('a' * 999999) }}",
    ],
)
def test_a_runaway_template_is_stopped(draft, body, workers):
    workers.call(tasks.set_seconds, (own_design.__name__, own_design.SECONDS))
    # This compiles the stock templates, which the short limit leaves no time for.
    draft(extra(""), workers=workers)
    workers.call(tasks.set_seconds, (own_design.__name__, 0.4))
    file, line, _ = refusal(draft, extra(body), workers=workers)
    assert (file, line) == ("playbook.html", 1 if "Again" in body else 3)


def test_a_worker_drafts_every_kind_of_paper_the_same(tmp_path):
    writer = Writer(0, fullness=0.6)
    game = writer.whole_game() | writer.game(playbooks=1, paths=1, sheets=1, decks=1)
    kit, drafted = draft_all(writer.save(game, tmp_path))
    (tmp_path / "own").mkdir()
    (tmp_path / "own/unused.html").touch()
    kit, papers = replace(kit, template_folders=(tmp_path / "own",)), [d.paper for d in drafted]
    with Workers(1, prepare=None) as workers:
        draft = limited_drafter(kit, papers, PrintOptions(), workers)
        assert list(map(draft, range(len(papers)))) == [each.draft for each in drafted]
