"""What the editor's server refuses."""

import json
from http.client import HTTPConnection
from urllib.parse import urlencode

import pytest

from generator.load import limits
from generator.resources import bundled_games
from tests.conftest import contents

SVG = (
    b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="5" height="5"/></svg>'
)
WRITES = ("edit", "new", "mine", "design", "delete", "undo", "redo", "drop", "print-file")


def ask(editor, address, body=None, **changed):
    host = editor.origin.removeprefix("http://")
    key = editor.address.rpartition("=")[2]
    headers = {"Host": host, "Origin": editor.origin, "X-Kitbag-Key": key}
    headers |= {name.replace("_", "-"): value for name, value in changed.items()}
    connection = HTTPConnection(host)
    data = json.dumps(body) if isinstance(body, dict) else body
    sent = {name: value for name, value in headers.items() if value}
    connection.request("GET" if body is None else "POST", address, data, sent)
    response = connection.getresponse()
    return response.status, response.read(), response.headers


def version_of(editor, name):
    return json.loads(ask(editor, f"/editor/status?file={name}")[1])["version"]


@pytest.mark.parametrize(
    "wrong",
    [
        {"X_Kitbag_Key": None},
        {"X_Kitbag_Key": "guess"},
        {"Origin": None},
        {"Origin": "http://elsewhere.example"},
        {"Host": "elsewhere.example", "Origin": "http://elsewhere.example"},
        {"Host": "localhost:1", "Origin": "http://localhost:1"},
    ],
)
def test_a_write_needs_the_key_the_host_and_the_origin(editor, wrong):
    body, before = {"kind": "handout", "title": "Note"}, contents(editor.folder)
    for address in WRITES:
        status, answer, _ = ask(editor, f"/editor/{address}", body, **wrong)
        assert status == 403 or answer == b"Invalid host header"
    assert contents(editor.folder) == before
    assert ask(editor, "/editor/new", body)[0] == 200


def test_no_page_gives_the_key_away(editor):
    assert editor.origin.startswith("http://127.0.0.1:")
    key = editor.address.rpartition("=")[2].encode()
    for address in ("/", "/edit?file=ferry/game.yaml", "/editor/status"):
        status, page, _ = ask(editor, address, X_Kitbag_Key=None)
        assert status == 200 and key not in page


def test_only_data_files_within_the_folder_are_touched(editor, tmp_path):
    (tmp_path / "other.yaml").write_text("handout: Elsewhere")
    (tmp_path / "other.svg").write_bytes(SVG)
    (editor.folder / "link").symlink_to(tmp_path)
    outside = f"../{tmp_path.name}/other"
    for name in (f"{outside}.yaml", str(tmp_path / "other.yaml"), "link/new.yaml", "run.py"):
        edit = {"file": name, "version": "", "op": "source", "value": "handout: X"}
        assert ask(editor, "/editor/edit", edit)[0] == 422
        assert ask(editor, "/editor/delete", {"file": name})[0] == 422
        assert ask(editor, f"/edit?{urlencode({'file': name})}")[0] == 404
    for name in (f"{outside}.svg", "link/other.svg"):
        assert (
            ask(editor, f"/editor/picture?{urlencode({'file': 'a.yaml', 'name': name})}")[0] == 422
        )
    assert sorted(contents(tmp_path)) == ["other.svg", "other.yaml"]
    assert not (editor.folder / "run.py").exists()


def test_an_upload_keeps_to_the_limits_and_stays_a_picture(editor):
    editor.write("note.yaml", "handout: Note\n")
    place = {"file": "note.yaml", "at": '["picture", "file"]'}
    place["version"] = version_of(editor, "note.yaml")

    def upload(name, data):
        return ask(editor, f"/editor/drop?{urlencode(place | {'name': name})}", data)

    status, answer, _ = upload("huge.png", bytes(limits.PICTURE_BYTES + 1))
    assert status == 422 and b"limit of 20 MB" in answer
    assert upload("page.html", b"<p>")[0] == 422
    assert upload("../map.svg", SVG)[0] == 200
    assert sorted(contents(editor.folder)) == ["ferry/game.yaml", "map.svg", "note.yaml"]
    _, picture, headers = ask(editor, "/editor/picture?file=note.yaml&name=map.svg")
    assert picture == SVG and headers["Content-Security-Policy"].startswith("sandbox")


@pytest.mark.parametrize(
    "edit",
    [
        {"op": "set", "at": ["nothing"], "value": "x"},
        {"op": "set", "at": [], "value": "x"},
        {"op": "add", "at": ["facts"], "value": "x"},
        {"op": "add", "at": ["intro"], "value": "x"},
        {"op": "move", "at": ["intro"]},
        {"op": "delete", "at": ["blocks", 4]},
        {"op": "column", "at": []},
        {"op": "shout"},
    ],
)
def test_a_senseless_edit_is_refused(editor, edit):
    file = editor.write("cook.yaml", text := "game: ferry\nplaybook: Diver\nfacts: {A: b}\n")
    about = {"file": "cook.yaml", "version": version_of(editor, "cook.yaml")}
    assert ask(editor, "/editor/edit", about | edit)[0] in (400, 422)
    assert file.read_text() == text


def test_the_command_wants_a_folder_of_the_users(kitbag, workdir):
    assert "is not a folder" in kitbag("edit", "nowhere").err
    assert "came with Kitbag" in kitbag("edit", bundled_games()["carry"]).err


def test_a_message_starts_with_a_capital_but_a_files_name_keeps_its_case(editor):
    def refused(name):
        return json.loads(ask(editor, "/editor/delete", {"file": name, "version": "old"})[1])

    assert refused("ferry/game.yaml")["message"].startswith("ferry/game.yaml was changed")
    assert refused("../a.yaml")["message"].startswith("'../a.yaml' is not")
    answer = ask(editor, "/editor/new", {"kind": "mission", "title": " "})[1]
    assert json.loads(answer)["message"].startswith("A new mission needs")
