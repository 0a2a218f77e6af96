"""A worker process: it answers pickled calls on its standard streams until they close."""

import gc
import os
import pickle
import sys
import traceback
from contextlib import suppress

from generator.problems import KitbagError


def collect_garbage_seldom() -> None:
    # Layout makes millions of objects that live until a paper ends: looking for garbage
    # among them at Python's usual rate costs much and finds little.
    gc.set_threshold(100_000, 5, 5)


def serve() -> None:
    calls = sys.stdin.buffer
    answers = os.fdopen(os.dup(1), "wb")
    # Whatever a library prints must not land among the answers.
    os.dup2(2, 1)
    collect_garbage_seldom()
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        while True:
            function, arguments = pickle.load(calls)
            try:
                answer = function(*arguments)
            except KitbagError as error:
                answer = error
            except Exception:
                answer = RuntimeError(f"in a worker:\n{traceback.format_exc()}")
            pickle.dump(answer, answers)
            answers.flush()
    os._exit(0)


if __name__ == "__main__":
    serve()
