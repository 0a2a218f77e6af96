"""The `kitbag` command."""

import gc
import signal
import sys

INTERRUPTED = 130


def main() -> None:
    # Being told to stop unwinds as Ctrl-C does, so that workers and half-made files go too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        from generator.pipeline.printing.workers import collect_garbage_seldom

        collect_garbage_seldom()
        from generator.cli.app import run

        run()
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        sys.exit(INTERRUPTED)
    finally:
        # Python would search every object for garbage on its way out.
        gc.freeze()
