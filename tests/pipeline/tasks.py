"""What the workers' tests ask a worker to do. It has to be importable there."""

import os

from generator.problems import KitbagError, Problem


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
