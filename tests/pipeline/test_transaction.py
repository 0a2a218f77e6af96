import errno
import json
from pathlib import Path

import pytest

from generator.pipeline.output.transaction import Transaction
from generator.problems import KitbagError
from tests.conftest import contents

FORM = "game/players/log-fillable.pdf"


@pytest.mark.parametrize("force", [False, True])
def test_a_filled_form_is_kept_and_the_fresh_one_goes_beside_it(shop, force):
    shop.publish(shop.job("log", "form"))
    (shop.out / FORM).write_text("filled")
    for text in ("form", "form", "form 2"):
        result = shop.publish(shop.job("log", text), force=force)
        assert (shop.out / FORM).read_text() == "filled"
        assert result.documents[0].fillable.name == "log-fillable.new.pdf"
        assert result.documents[0].fillable.read_text() == text
        (note,) = result.problems
        assert "log-fillable.pdf" in note.message
        assert "log-fillable.new.pdf" in note.hint


def test_the_fresh_one_is_kept_too_once_it_is_filled(shop):
    for number in range(3):
        shop.publish(shop.job("log", "form")).documents[0].fillable.write_text(f"filled {number}")
    forms = sorted(file.read_text() for file in shop.out.rglob("log-fillable*"))
    assert forms == ["filled 0", "filled 1", "filled 2"]


def test_the_fresh_one_moves_back_when_the_way_is_clear(shop):
    shop.publish(shop.job("log", "form"))
    before = contents(shop.out)
    (shop.out / FORM).write_text("filled")
    shop.publish(shop.job("log", "form"))
    (shop.out / FORM).unlink()
    assert not shop.publish(shop.job("log", "form")).problems
    assert contents(shop.out) == before


def test_a_stale_form_that_was_filled_stays(shop):
    shop.publish(shop.job("log", "form"))
    (shop.out / FORM).write_text("filled")
    (note,) = shop.publish(shop.job("other")).problems
    assert "log-fillable.pdf" in note.message
    assert [file.name for file in shop.out.rglob("log*")] == ["log-fillable.pdf"]


def test_a_users_own_index_is_not_overwritten(shop):
    shop.out.mkdir()
    (shop.out / "index.html").write_text("my site")
    assert shop.publish(shop.job("log")).index.name == "index.new.html"
    assert (shop.out / "index.html").read_text() == "my site"


def test_a_form_saved_during_the_build_is_not_lost(shop, monkeypatch):
    shop.publish(shop.job("log", "form"))
    commit = Transaction.commit

    def save_then_commit(transaction):
        (shop.out / FORM).write_text("filled")
        commit(transaction)

    monkeypatch.setattr(Transaction, "commit", save_then_commit)
    with pytest.raises(KitbagError, match="was saved while"):
        shop.publish(shop.job("log", "form 2"))
    assert (shop.out / FORM).read_text() == "filled"
    assert (shop.out / "game/players/log.pdf").read_text() == "form"


def fail_once(monkeypatch, method, after, error):
    real, calls = getattr(Path, method), iter(range(1000))

    def failing(*arguments):
        if next(calls) == after:
            raise error
        return real(*arguments)

    monkeypatch.setattr(Path, method, failing)


@pytest.mark.parametrize("after", range(9))
@pytest.mark.parametrize(
    ("method", "error", "expected"),
    [
        ("write_bytes", OSError(errno.ENOSPC, "No space left on device"), "disk is full"),
        ("replace", PermissionError(errno.EACCES, "Access is denied"), "PDF viewer"),
        ("replace", KeyboardInterrupt(), None),
    ],
)
def test_a_failure_at_any_step_leaves_the_last_output(
    shop, monkeypatch, after, method, error, expected
):
    shop.publish(shop.job("one"), shop.job("stale"))
    before = contents(shop.out)
    fail_once(monkeypatch, method, after, error)
    with pytest.raises(KitbagError if expected else KeyboardInterrupt) as raised:
        shop.publish(shop.job("one", "edited"), shop.job("two", audience="gm"))
    assert not expected or expected in raised.value.problems[0].hint
    assert contents(shop.out) == before


def test_files_of_a_killed_build_are_not_taken_for_the_users(shop, monkeypatch):
    shop.publish(shop.job("one"))
    apply = Transaction._apply

    def die_before_the_ledger(transaction, path, staged, undo):
        if path.endswith("ledger.json"):
            raise SystemExit
        apply(transaction, path, staged, [])

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(Transaction, "_apply", die_before_the_ledger)
        shop.publish(shop.job("one", "second"), shop.job("two"))
    assert not shop.publish(shop.job("one", "third")).problems
    assert [file.read_text() for file in shop.out.rglob("*.pdf")] == ["third"]


@pytest.mark.parametrize("damage", ["", "[]", '{"records": [1], "digests": 2}'])
def test_a_damaged_ledger_costs_only_time(shop, damage):
    shop.publish(shop.job("one"))
    before = contents(shop.out)
    (shop.out / ".kitbag/ledger.json").write_text(damage)
    assert shop.publish(shop.job("one")).printed == 1
    assert contents(shop.out) == before


def test_a_ledger_cannot_claim_a_file_outside_its_folder(shop):
    shop.publish(shop.job("one"))
    (shop.folder / "mine.txt").write_text("text")
    file = shop.out / ".kitbag/ledger.json"
    ledger = json.loads(file.read_bytes())
    ledger["digests"]["../mine.txt"] = ledger["digests"]["game/players/one.pdf"]
    file.write_text(json.dumps(ledger))
    shop.publish(shop.job("one"))
    assert (shop.folder / "mine.txt").exists()


@pytest.mark.parametrize("blocked", ["output", "output/game"])
def test_a_file_in_the_way_of_a_folder_is_explained(shop, blocked):
    (shop.folder / blocked).parent.mkdir(exist_ok=True)
    (shop.folder / blocked).write_text("mine")
    with pytest.raises(KitbagError, match="cannot write to") as raised:
        shop.publish(shop.job("one"))
    assert "in the way" in raised.value.problems[0].hint
