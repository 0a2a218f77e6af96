"""protograf, in an environment of its own, on the same cards."""

import subprocess
import sys
from pathlib import Path

from benchmarks.inputs import cards

REQUIREMENT = "protograf==0.5.2"
ENVIRONMENT = Path("build/protograf").resolve()

_SCRIPT = """
from protograf import Card, Create, Data, Deck, Save, T, rectangle, text

Create(filename="peer.pdf", paper="Letter", margin=0.6)
Data(data_list={rows!r})
Deck(cards={count}, width=6.35, height=8.89, grid_marks=True)
Card("*", rectangle(x=0.32, y=0.32, width=5.71, height=8.25, rounding=0.2))
box = dict(x=0.6, width=5.15, wrap=True, align="left")
Card("*", text(text=T("{{{{title}}}}"), y=0.6, height=1, font_size=13, **box))
Card("*", text(text=T("{{{{text}}}}"), y=1.8, height=6, font_size=11, **box))
Save()
"""


def deck_command(folder: Path, how_many: int) -> list[Path]:
    python = ENVIRONMENT / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", ENVIRONMENT], check=True)
    install = ["-m", "pip", "install", "-qq", "--disable-pip-version-check", REQUIREMENT]
    subprocess.run([python, *install], check=True)
    rows = [["title", "text"], *([card["title"], card["text"]] for card in cards(how_many))]
    script = folder / "peer_deck.py"
    script.write_text(_SCRIPT.format(rows=rows, count=how_many), "utf-8")
    return [python, script]
