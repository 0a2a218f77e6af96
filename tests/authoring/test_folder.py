"""Saving, undoing, and where the editor may write."""

import errno
import io
import os
import stat
from pathlib import Path

import pytest
from PIL import Image

from generator.authoring import changes, disk
from generator.authoring.folder import NO_FILE, STARTER_KINDS, ConflictError, Folder
from generator.load import limits
from generator.problems import KitbagError
from tests.conftest import contents

NOTE = "handout: Café\r\ntext: “Déjà vu”, said the maître.\r\n"
on_unix = pytest.mark.skipif(os.name == "nt", reason="needs links and permissions")


def png(colour="red"):
    stream = io.BytesIO()
    Image.new("RGB", (8, 8), colour).save(stream, "PNG")
    return stream.getvalue()


def type_in(folder, name, key, typed, group=None):
    def edit(text):
        return changes.set_value(text, (key,), typed)

    return folder.change(name, edit, folder.version(name), group=group)


@pytest.mark.parametrize(
    ("mark", "codec"),
    [
        ("", "utf-8"),
        ("\ufeff", "utf-8"),
        ("\ufeff", "utf-16-le"),
        ("\ufeff", "utf-16-be"),
        ("", "cp1252"),
    ],
)
def test_a_save_keeps_the_encoding(desk, mark, codec):
    desk.put("a.yaml", (mark + NOTE).encode(codec))
    type_in(desk, "a.yaml", "to", "Zoë")
    assert contents(desk.root) == {"a.yaml": f"{mark}{NOTE}to: Zoë\r\n".encode(codec)}


def test_a_letter_that_an_old_encoding_lacks_makes_the_file_unicode(desk):
    desk.put("a.yaml", NOTE.encode("cp1252"))
    type_in(desk, "a.yaml", "to", "Łucja")
    assert contents(desk.root) == {"a.yaml": f"{NOTE}to: Łucja\r\n".encode()}


@on_unix
def test_permissions_outlive_a_save_and_a_deletion(desk):
    desk.put("a.yaml", NOTE)
    file = desk.root / "a.yaml"
    file.chmod(0o640)
    type_in(desk, "a.yaml", "to", "Jo")
    desk.delete("a.yaml")
    desk.undo()
    assert stat.S_IMODE(file.stat().st_mode) == 0o640
    file.chmod(0o444)
    with pytest.raises(KitbagError, match="read-only"):
        type_in(desk, "a.yaml", "to", "Al")


def test_a_change_made_elsewhere_is_overwritten_only_by_choice(desk):
    seen = desk.put("a.yaml", "handout: A\n")
    desk.put("a.yaml", "handout: Theirs\n")
    with pytest.raises(ConflictError) as conflict:
        desk.write("a.yaml", "handout: Mine\n", seen)
    assert conflict.value.text == desk.text("a.yaml") == "handout: Theirs\n"
    desk.write("a.yaml", "handout: Mine\n", conflict.value.version)
    desk.undo()
    assert desk.text("a.yaml") == "handout: Theirs\n"


def test_a_change_made_during_a_save_is_not_overwritten(desk, monkeypatch):
    seen, staged = desk.put("a.yaml", "handout: A\n"), disk.staged

    def slowly(*arguments):
        desk.put("a.yaml", "handout: Theirs\n")
        return staged(*arguments)

    monkeypatch.setattr(disk, "staged", slowly)
    with pytest.raises(ConflictError):
        desk.write("a.yaml", "handout: Mine\n", seen)
    assert contents(desk.root) == {"a.yaml": b"handout: Theirs\n"}


def test_a_file_that_was_deleted_elsewhere_can_be_saved_again(desk):
    seen = desk.put("a.yaml", "handout: A\n")
    (desk.root / "a.yaml").unlink()
    with pytest.raises(ConflictError, match="deleted") as conflict:
        desk.write("a.yaml", "handout: B\n", seen)
    desk.write("a.yaml", "handout: B\n", conflict.value.version)
    assert desk.text("a.yaml") == "handout: B\n"


@pytest.mark.parametrize(("owner", "function"), [(os, "fsync"), (Path, "replace")])
def test_a_failed_save_leaves_every_file_as_it_was(desk, monkeypatch, owner, function):
    files = {name: ("new", desk.put(name, "old")) for name in ("a.yaml", "b.yaml")}
    calls, real = [], getattr(owner, function)

    def second_fails(*arguments):
        calls.append(arguments)
        if len(calls) == 2:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(*arguments)

    monkeypatch.setattr(owner, function, second_fails)
    with pytest.raises(KitbagError, match=r"b\.yaml cannot be saved: No space"):
        desk.write_all(files, "Both")
    assert contents(desk.root) == {"a.yaml": b"old", "b.yaml": b"old"}
    assert desk.undo() is None


@pytest.mark.parametrize(
    "name",
    ["../a.yaml", "b/../../a.yaml", "..\\a.yaml", "/a.yaml", "", ".a.yaml", ".git/a.json", "a.py",
     "a.yaml.", "a\0.yaml", "kitbag.yaml", "templates/labels.yaml", "a.png", "a" * 300 + ".yaml"],
)  # fmt: skip
def test_only_data_files_within_the_folder_are_written(desk, tmp_path, name):
    with pytest.raises(KitbagError):
        desk.write(name, "a: b\n", NO_FILE)
    assert contents(tmp_path) == {}


@on_unix
def test_nothing_is_written_through_a_link(desk, tmp_path):
    (other := tmp_path / "other").mkdir()
    (other / "a.yaml").write_text("handout: A\n")
    version = Folder(other).version("a.yaml")
    desk.put("own.yaml", "handout: B\n")
    for name, target in {
        "in": "",
        ".kitbag-deleted": "",
        "a.yaml": "a.yaml",
        "x.png": "x.png",
    }.items():
        (desk.root / name).symlink_to(other / target)
    for act in (
        lambda: desk.write("a.yaml", "x", version),
        lambda: desk.write("in/b.yaml", "x", NO_FILE),
        lambda: desk.delete("in/a.yaml"),
        lambda: desk.delete("own.yaml"),
    ):
        with pytest.raises(KitbagError, match="through a link"):
            act()
    assert desk.add_file("x.png", png()) == "x-2.png"
    assert contents(other) == {"a.yaml": b"handout: A\n"}


def test_bundled_content_is_never_changed(desk, monkeypatch):
    for module in ("disk", "folder"):
        monkeypatch.setattr(f"generator.authoring.{module}.CONTENT", desk.root / "content")
    version = desk.put("content/stock/game.yaml", "title: Stock\n")
    for act in (
        lambda: desk.write("content/stock/game.yaml", "x", version),
        lambda: desk.write("content/new.yaml", "x", NO_FILE),
        lambda: desk.delete("content/stock/game.yaml"),
        lambda: desk.add_file("a.png", png(), "content/stock/game.yaml"),
    ):
        with pytest.raises(KitbagError, match="came with Kitbag"):
            act()
    assert contents(desk.root) == {"content/stock/game.yaml": b"title: Stock\n"}
    assert desk.create("handout", "Mine") == "content/homebrew/mine.yaml"
    assert [each.title for each in desk.files()] == ["Mine"]


def test_every_starter_is_listed_and_can_be_undone(desk):
    names = {kind: desk.create(kind, f"A: {kind}") for kind in STARTER_KINDS}
    listed = {each.name: (each.kind, each.title) for each in desk.files()}
    assert [listed[name] for name in names.values()] == [(x, f"A: {x}") for x in STARTER_KINDS]
    assert desk.create("deck", "Loot", game="a-game") == "a-game/loot.yaml"
    desk.create("sheet", "Log", game="carry")
    games = {each.title: each.game for each in desk.files()}
    assert (games["Loot"], games["Log"], games["A: path"]) == ("a-game", "carry", "harriers")
    desk.load()
    with pytest.raises(KitbagError, match="already exists"):
        desk.create("deck", "a path")
    while desk.undo():
        pass
    assert [path.name for path in desk.root.iterdir()] == [".kitbag-schema.json"]


def test_a_broken_file_is_still_listed(desk):
    desk.put("a.yaml", "game: harriers\npath: Long Night\npitch: [oops\n")
    desk.put("b.yaml", b"\x89PNG\xff")
    desk.put("old_loot.csv", "name\nOar\n")
    assert [(x.kind, x.title, x.game, x.is_readable) for x in desk.files()] == [
        ("path", "Long Night", "harriers", False),
        ("unknown", "B", "", False),
        ("spreadsheet", "Old loot", "", True),
    ]


def test_undo_goes_back_through_typing_and_deletion(desk):
    desk.put("a.yaml", "handout: A\n")
    for key, typed in ("to", "J"), ("to", "Jo"), ("from", "Al"):
        type_in(desk, "a.yaml", key, typed, group=key)
    desk.delete("a.yaml")
    assert contents(desk.root) == {".kitbag-deleted/a.yaml": b"handout: A\nto: Jo\nfrom: Al\n"}
    states = [contents(desk.root)]
    while desk.undo():
        states.append(contents(desk.root))
    assert states[2:] == [{"a.yaml": b"handout: A\nto: Jo\n"}, {"a.yaml": b"handout: A\n"}]
    for state in reversed(states[:-1]):
        desk.redo()
        assert contents(desk.root) == state
    assert desk.redo() is None


def test_undo_and_redo_never_cover_a_change_made_by_hand(desk):
    for name in "a.yaml", "b.yaml":
        desk.put(name, "handout: A\n")
        type_in(desk, name, "to", "Jo")
    desk.put("b.yaml", "by hand")
    with pytest.raises(ConflictError):
        desk.undo()
    assert desk.undo("a.yaml").names == ["a.yaml"]
    desk.put("a.yaml", "by hand")
    with pytest.raises(ConflictError):
        desk.redo()
    assert contents(desk.root) == {"a.yaml": b"by hand", "b.yaml": b"by hand"}


def test_a_new_change_ends_redo(desk):
    desk.put("a.yaml", "handout: A\n")
    type_in(desk, "a.yaml", "to", "Jo")
    desk.undo()
    type_in(desk, "a.yaml", "to", "Al")
    assert desk.redo() is None


def test_a_dropped_file_replaces_nothing(desk):
    desk.put("in/a.yaml", "handout: A\n")
    dropped = [
        ("My Map.PNG", "red"),
        ("my map.png", "blue"),
        ("my map.png", "red"),
        ("../.x?.png", "red"),
    ]
    names = [desk.add_file(name, png(colour), "in/a.yaml") for name, colour in dropped]
    assert names == ["in/My Map.png", "in/my map-2.png", "in/My Map.png", "in/x-.png"]
    assert desk.pictures("in/a.yaml") == ["my map-2.png", "My Map.png", "x-.png"]
    assert desk.add_file("game.json", b'[{"name": "Oar"}]') == "my-game.json"


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.exe", b"MZ", "not a kind of file"),
        ("a.png", b"words", "not a PNG"),
        ("a.png", png()[:40], "a.png"),
        ("a.heic", b"\0\0\0\0ftypheic", "HEIC"),
        ("a.heic", png(), "not a kind of file|not a data file"),
        ("a.csv", b"x" * (limits.FILE_BYTES + 1), "limit of 5 MB"),
        ("a.csv", b"", "empty"),
        ("a.xlsx", b"words", "a.xlsx: "),
        ("a.xls", b"words", "cannot read .xls"),
        ("a.json", b'{"title": "A"}', "not a list of records"),
        ("a.pdf", b"words", "not a PDF"),
    ],
    ids=range(11),
)
def test_a_file_that_the_loader_would_refuse_is_not_kept(desk, name, data, message):
    with pytest.raises(KitbagError, match=message):
        desk.add_file(name, data)
    assert contents(desk.root) == {}


@pytest.mark.parametrize("kind", ["deck", "sheet", "handout"])
def test_what_needs_no_game_can_start_with_none(desk, kind):
    desk.create(kind, "Plain")
    desk.create(kind, "Theirs", game="carry")
    assert {x.title: x.game for x in desk.files()} == {"Plain": "", "Theirs": "carry"}
    desk.load()
