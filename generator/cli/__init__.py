"""The `kitbag` command."""

import signal
import sys

INTERRUPTED = 130


def main() -> None:
    # Being told to stop unwinds as Ctrl-C does, so that workers and half-made files go too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        from generator.cli.app import run
        from generator.pipeline.printing.workers import collect_garbage_seldom

        collect_garbage_seldom()
        run()
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        sys.exit(INTERRUPTED)
