"""A stranger's text stays text, and their templates and pictures reach nothing outside."""

import io
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pikepdf
import pytest
import tinyhtml5

from generator.pdf.press import press
from generator.problems import KitbagError
from generator.resources import LABELS, font_files
from tests.pdfs import raw_pages_of
from tests.promises.marking import Writer
from tests.promises.printing import draft_all

ATTACK = """"'></p></style></title><u onx="1" style=color:red>{{'y'*3}}{%x%};}url(u)&amp;"""
GAME = {"game.yaml": "title: Tiny\ntimers: {sizes: []}", "diver.yaml": "playbook: Diver"}
EXTRA = '{% extends "!playbook.html" %}{% block extra %}BODY{% endblock %}'


class Attacker(Writer):
    def words(self, length, field, trail, between=" "):
        words = super().words(1, field, trail)
        return words if field == "Picture.file" else f"{words}{ATTACK}"


def assert_inert(html):
    root = tinyhtml5.parse(html, namespace_html_elements=False)
    for element in root.iter():
        assert element.tag != "u" and "onx" not in element.attrib
        css = element.text if element.tag == "style" else element.get("style", "")
        assert "color:red" not in css and "url(u)" not in css
    assert "yyy" not in "".join(root.find("body").itertext())
    return "".join(root.itertext())


@pytest.mark.parametrize("seed", range(2))
def test_no_text_field_or_label_is_ever_run(seed, tmp_path):
    writer = Attacker(seed, fullness=0.7)
    game = writer.whole_game() | writer.game(playbooks=1, paths=1, sheets=1, decks=1)
    keys = re.findall(r"^(\w+):", LABELS.read_text("utf-8"), re.MULTILINE)
    # A label may hold only its own {words}.
    game |= {"title": ATTACK, "labels": {key: key + re.sub("[{}]", "", ATTACK) for key in keys}}
    for each in draft_all(writer.save(game, tmp_path))[1]:
        assert ATTACK[:20] in assert_inert(each.draft.body)
        assert "color:red" not in each.draft.css


def test_csv_cells_and_font_names_print_as_text(folder):
    font, cell = "a'){colorred} b.ttf", '"' + ATTACK.replace('"', '""') + '"'
    files = {
        "game.yaml": f'title: Tiny\ntimers: {{sizes: []}}\ntheme: {{fonts: {{body: "{font}"}}}}',
        font: font_files("Fira Sans")[0].path.read_bytes(),
        "cards.csv": f"title,text,back\n{cell},{cell},{cell}\n",
    }
    (each,) = draft_all(folder(files))[1]
    printed = press(each.draft)
    assert_inert(printed.html)
    assert "{colorred}" not in printed.html
    text = "".join(raw_pages_of(printed.pdf)[0].split())
    assert "{{'y'*3}}" in text and "</style>" in text


@pytest.fixture
def outside(tmp_path):
    """The address of a file and of a server, and the list of what the server was asked for."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    file = tmp_path / "private.svg"
    file.write_text('<svg xmlns="http://www.w3.org/2000/svg"><text y="9">Private</text></svg>')
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield (file.as_uri(), f"http://127.0.0.1:{server.server_port}/a.svg"), asked
        server.shutdown()


SVG = (
    "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'%3E{}%3C/svg%3E"
)


@pytest.mark.parametrize(
    "body",
    [
        '<img src="URL" alt="a">',
        '<a rel="attachment" href="URL">a</a>',
        '<a rel="attachment" href="data:text/plain,a">a</a>',
        '<link rel="stylesheet" href="URL">',
        '<meta http-equiv="refresh" content="0;URL">',
        '<object data="URL"></object>',
        '<script src="URL"></script>',
        '<style>@import "URL";</style>',
        '<svg><image href="URL"/></svg>',
        '<svg><use xlink:href="URL"/></svg>',
        '<p style="background:url(URL)">a</p>',
        # These pass the check of the markup, and must be stopped as the page is drawn.
        '<p style="background:u\\72l(URL)">a</p>',
        f"""<img alt="a" src="{SVG.format("%3Cimage href='URL' width='9' height='9'/%3E")}">""",
    ],
)
def test_a_template_loads_no_file_and_no_address(folder, outside, body):
    addresses, asked = outside
    for address in addresses:
        template = EXTRA.replace("BODY", body.replace("URL", address))
        with pytest.raises(KitbagError, match=r"in this template|could not be drawn"):
            press(draft_all(folder(GAME | {"templates/playbook.html": template}))[1][0].draft)
    assert asked == []


def test_a_use_within_a_drawing_reads_no_file(folder, outside):
    addresses, asked = outside
    uses = "".join(f"%3Cuse href='{address}'/%3E" for address in addresses)
    css = f'h1 {{ background: url("{SVG.format(uses)}") }}'
    (each,) = draft_all(folder(GAME | {"templates/css/custom.css": css}))[1]
    printed = press(each.draft)
    assert "Private" not in raw_pages_of(printed.pdf)[0]
    with pikepdf.open(io.BytesIO(printed.pdf)) as pdf:
        assert not pdf.attachments
    assert asked == []
