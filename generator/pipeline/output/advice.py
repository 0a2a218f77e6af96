"""How to print a paper, in words."""

from generator.options import PAPER_NAMES
from generator.pipeline.output.ledger import Facts
from generator.wording import counted


def sides(facts: Facts) -> str:
    if facts.cards and facts.card_mode == "shop":
        return "One face a page, for a print shop"
    if facts.duplex and facts.pages > 1:
        return f"Two-sided, flip on the {facts.duplex} edge"
    return "One-sided"


def sheets(facts: Facts) -> str:
    if facts.cards and facts.card_mode == "shop":
        return counted(facts.pages, "page")
    number = (facts.pages + 1) // 2 if facts.duplex else facts.pages
    turned = ", landscape" if facts.landscape else ""
    return f"{counted(number, 'sheet')} of {PAPER_NAMES[facts.paper]}{turned}"


def cutting(facts: Facts) -> str:
    if not facts.cards:
        return ""
    cards = counted(facts.cards, "card")
    if facts.card_mode == "shop":
        return f"{cards}, trimmed by the shop. Tell them: RGB, with 1/8 in bleed"
    to_fold = facts.card_mode == "fold" and facts.backs
    if facts.whole_sheets:
        return "Put each pair of sheets back to back" if to_fold else "Nothing to cut"
    if to_fold:
        return f"Cut at any solid marks, then fold {cards} on the dashed line and glue"
    return f"Cut out {cards} at the marks"
