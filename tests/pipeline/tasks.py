"""What the workers' tests ask a worker to do. It has to be importable there."""

import os
import time
from contextlib import suppress
from importlib import import_module

from generator.problems import KitbagError, Problem
from generator.worker_limits import limited_to


def nothing():
    pass


def process_id(_):
    print("noise on standard output", flush=True)
    return os.getpid()


def obey(order):
    if order == "die":
        os._exit(9)
    if order == "refuse":
        raise KitbagError(Problem("refused"))
    if order == "bug":
        raise ZeroDivisionError
    return order


def die_once(mark):
    if not mark.exists():
        mark.touch()
        os._exit(9)
    return "survived"


def limited(order):
    work, seconds, megabytes = order
    with limited_to(seconds, megabytes):
        return work()


def loop_catching_everything():
    while True:
        with suppress(BaseException):
            sum(range(100))


def loop_in_c():
    sum(range(10**15))


def grow():
    return len([(b"x" * 2**20, time.sleep(0.005)) for _ in range(300)])


def allocate():
    return len(b"x" * 10**8)


def set_seconds(order):
    """Shortens the time limit of a module, as monkeypatch would in the tests' own process."""
    module, seconds = order
    import_module(module).SECONDS = seconds
