"""The `kitbag` command."""


def main() -> None:
    from generator.cli.app import run

    run()
