"""The printer test sheet."""

from pathlib import Path

from generator.documents import Paper, Part
from generator.layout.sheets import tumbles
from generator.model.game import Game
from generator.model.kit import Kit
from generator.options import PAPER_MM, PAPER_NAMES, PrintOptions

TITLE = "Printer test sheet"


def calibration(options: PrintOptions, landscape: bool) -> tuple[Kit, Paper, PrintOptions]:
    """It is one card as big as the paper, so its back is turned just as a deck's are."""
    is_short = options.cards == "duplex-short"
    short, long = PAPER_MM[options.paper]
    width, height = (long, short) if landscape else (short, long)
    context = {
        "title": TITLE,
        "paper": PAPER_NAMES[options.paper],
        "orientation": "landscape" if landscape else "portrait",
        "width": width,
        "height": height,
        "edge": "short" if is_short else "long",
        # An offset follows the page, and this back may stand on its head there.
        "sign": -1 if tumbles((width, height), "short" if is_short else "long") else 1,
        "offset": options.back_offset,
    }
    kit = Kit("kitbag", Game(title="Kitbag"))
    parts = (Part("calibration.html", context),)
    paper = Paper(kit.name, "calibration", "sheet", TITLE, "players", Path(), parts, fillable=False)
    # The scales are never moved, so a reading is the whole offset and not a correction to it.
    unmoved = PrintOptions(options.paper, cards="duplex-short" if is_short else "duplex")
    return kit, paper, unmoved
