"""The `icons` command."""

import sys
from typing import Annotated

import typer

from generator.wording import counted, quote


def icons(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[WORD]...", help="Part of a name, such as sword.")
    ] = None,
) -> None:
    """List the built-in icons whose names hold a word."""
    from generator.icons.dice import USUAL_DICE
    from generator.icons.library import matches, nearest, set_names

    wanted = " ".join(words or ()).strip()
    if not wanted:
        print(f"There are {len(set_names()):,} built-in icons. Find one with `kitbag icons sword`.")
        print(f"Any die is an icon too: {' '.join(f'{{{die}}}' for die in USUAL_DICE)} {{2d6}}")
    elif found := matches(wanted):
        print("\n".join(f"{{{name}}}" for name in found))
        print(
            f"\n{counted(len(found), 'icon')}. Type one in any text, with its braces: "
            f'text: "Take 1 {{{found[0]}}}"\nSee them at https://pictogrammers.com/library/mdi/'
        )
    else:
        guess = nearest(wanted, [])
        advice = f"Did you mean {{{guess}}}?" if guess else "Try another word, in English."
        print(f"No icon's name holds {quote(wanted)}. {advice}", file=sys.stderr)
        print("A game's or deck's `icons:` can name a picture of your own.", file=sys.stderr)
        raise typer.Exit(1)
