import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from generator.watchdog import Runaway, watched


def test_work_within_its_limits_gives_its_result_or_its_error():
    assert watched(lambda: 7, seconds=60, megabytes=500) == 7
    with pytest.raises(KeyError):
        watched(lambda: {}["a"], seconds=60, megabytes=500)


def test_an_endless_loop_is_stopped_though_it_catches_exceptions():
    def endless():
        while True:
            with suppress(Exception):
                sum(range(100))

    with pytest.raises(Runaway):
        watched(endless, seconds=0.05, megabytes=500)
    with ThreadPoolExecutor(1) as pool, pytest.raises(Runaway):
        pool.submit(watched, endless, seconds=0.05, megabytes=500).result()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has only the limit on time")
def test_growing_memory_is_stopped():
    held = bytearray(b"x") * 800 * 2**20  # A big parent must not raise its child's ceiling.
    work = "lambda: [[n] for n in range(5 * 10**6)]"
    code = f"from generator.watchdog import watched; watched({work}, 600, 20)"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert ran.stderr.splitlines()[-1] == "generator.watchdog.Runaway"
    del held
