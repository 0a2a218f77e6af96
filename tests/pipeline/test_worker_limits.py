import sys
from pathlib import Path

import pytest

from generator.pipeline.printing.workers import Workers
from generator.worker_limits import OverLimitError
from tests.pipeline import tasks


@pytest.fixture
def limited():
    with Workers(1, prepare=None) as workers:
        yield lambda work, seconds, megabytes: workers.call(
            tasks.limited, (work, seconds, megabytes)
        )


def test_work_within_its_limits_gives_its_result_or_its_error(limited):
    assert limited(int, 60, 500) == 0
    with pytest.raises(RuntimeError, match="KeyError"):
        limited({}.popitem, 60, 500)


@pytest.mark.parametrize("work", [tasks.loop_catching_everything, tasks.loop_in_c])
def test_endless_work_is_stopped_and_found_and_the_next_call_works(limited, work):
    error = limited(work, 0.05, 500)
    file, line = error.innermost([Path(__file__), Path(tasks.__file__)])
    assert file.name == "tasks.py" and 0 < line - work.__code__.co_firstlineno < 4
    assert limited(int, 60, 500) == 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has only the limit on time")
def test_growing_memory_is_stopped(limited):
    held = bytearray(b"x") * 800 * 2**20  # A big parent must not raise its child's ceiling.
    assert isinstance(limited(tasks.grow, 600, 60), OverLimitError)
    del held


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces it")
def test_too_much_memory_in_one_step_is_refused_only_within_the_limits(limited):
    with pytest.raises(RuntimeError, match="MemoryError"):
        limited(tasks.allocate, 600, 20)
    assert limited(tasks.allocate, 600, 500) == 10**8
