import json
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pypdfium2

from generator.web.app import listen


def ask(address, path, body=None, **headers):
    connection = HTTPConnection(urlsplit(address).netloc, timeout=60)
    connection.request("POST" if body else "GET", path, body, headers)
    return connection.getresponse()


def papers_of(address):
    events = (json.loads(line[5:]) for line in ask(address, "/events") if line.startswith(b"data"))
    return next(event["papers"] for event in events if event.get("papers"))


def test_it_listens_on_loopback_only():
    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_it_serves_its_own_output_to_its_own_page_and_nothing_else(preview):
    pdf = papers_of(preview)[0]["pdf"]
    assert ask(preview, f"/pdf/{pdf}/notes.pdf").read().startswith(b"%PDF")
    assert ask(preview, f"/pages/{pdf}/0.png").read().startswith(b"\x89PNG")
    for path in (
        f"/pages/{pdf}/1.png",
        f"/pages/{pdf}/0.png?scale=400",
        "/latest/tiny/gm/unknown.pdf",
        "/latest/tiny/gm/plot.pdf?fillable",
        "/pdf/unknown/notes.pdf",
        "/tiny/plot.yaml",
        "/../tiny/plot.yaml",
        "/fonts/..%2F..%2Ftiny/plot.yaml",
        "/.kitbag/ledger.json",
    ):
        assert ask(preview, path).status == 404, path

    assert ask(preview, "/", Host="localhost").status == 200
    assert ask(preview, "/events", Host="elsewhere.example").status == 400

    options = json.dumps({"paper": "a4", "ink_saver": False, "large_print": False})
    as_json = {"Content-Type": "application/json"}
    assert ask(preview, "/options", options, **{"Content-Type": "text/plain"}).status == 415
    assert ask(preview, "/options", options.replace("a4", "a5"), **as_json).status == 400
    assert ask(preview, "/in-view", "{}", **as_json).status == 400
    assert ask(preview, "/options", options, **as_json).status == 204
    with pypdfium2.PdfDocument(ask(preview, "/latest/tiny/gm/plot.pdf").read()) as latest:
        assert round(latest.get_page_size(0)[0]) == 595
    assert sorted(file.name for file in Path().rglob("*")) == [
        "game.yaml",
        "notes.yaml",
        "plot.yaml",
        "tiny",
    ]
