import os
import threading
import time

import pytest

from generator.pipeline.printing.workers import Workers
from generator.problems import KitbagError
from tests.pipeline import tasks


@pytest.fixture
def workers():
    with Workers(2, tasks.nothing) as workers:
        workers.start(2)
        yield workers


def test_workers_stay_warm(workers):
    ids = {pid for _ in range(3) for _, pid in workers.map(tasks.process_id, range(4))}
    assert os.getpid() not in ids
    assert len(ids) <= 2


@pytest.mark.parametrize(("jobs", "items"), [(1, 20), (4, 1)])
def test_one_job_or_one_paper_starts_no_process(jobs, items):
    with Workers(jobs, tasks.nothing) as workers:
        assert {pid for _, pid in workers.map(tasks.process_id, range(items))} == {os.getpid()}


def test_a_worker_that_dies_is_replaced(workers, tmp_path):
    assert dict(workers.map(tasks.die_once, [tmp_path / "mark"])) == {tmp_path / "mark": "survived"}


def test_a_paper_that_always_kills_its_worker_is_an_error_and_the_rest_go_on(workers):
    answers = dict(workers.map(tasks.obey, ["die", "refuse", "a", "b"]))
    assert "died" in str(answers.pop("die"))
    assert str(answers.pop("refuse")) == "refused"
    assert answers == {"a": "a", "b": "b"}


def test_a_bug_comes_back_with_its_traceback(workers):
    with pytest.raises(RuntimeError, match=r"(?s)tasks\.py.*ZeroDivisionError"):
        list(workers.map(tasks.obey, ["bug"]))


def test_python_files_in_the_working_folder_are_not_run(tmp_path, monkeypatch):
    (tmp_path / "pickle.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    with Workers(2, tasks.nothing) as workers:
        workers.start(1)
        assert dict(workers.map(tasks.obey, ["a"])) == {"a": "a"}


def test_stopping_ends_work_that_is_under_way(workers):
    threading.Timer(0.3, workers.stop).start()
    answers = [answer for _, answer in workers.map(time.sleep, [3600] * 3)]
    assert [type(answer) for answer in answers] == [KitbagError] * 3
