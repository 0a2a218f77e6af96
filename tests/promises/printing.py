"""From a marked game to its papers, and which words each of them owes."""

from dataclasses import dataclass

import tinyhtml5

from generator.documents import Draft, Paper
from generator.html.draft import Drafter
from generator.options import PrintOptions
from generator.papers.plan import plan
from generator.sources import load

NEVER_PRINTED = {
    "Picture.file": "a marker within the picture itself",
    "Picture.alt": "for screen readers",
    "PictureSecrets.alt": "for screen readers",
    "Block.name": "what `show:` and form fields call it",
    "Sheet.copies": "printing advice, in index.html",
    "Move.summary": "stands in for `text` where a list is `brief`",
}
PAPER_LISTS = ("playbooks", "paths", "sheets", "decks")


@dataclass(frozen=True)
class Drafted:
    paper: Paper
    draft: Draft


def draft_all(source, **options):
    loaded, options = load([str(source)]), PrintOptions(**options)
    errors = [problem for problem in loaded.problems if problem.severity == "error"]
    assert not errors, errors[:3]
    (kit,) = loaded.kits
    drafter = Drafter(kit, options)
    return kit, [Drafted(paper, drafter.draft(paper)) for paper in plan(kit, options)]


def sure_text(draft):
    """A draft's text, without what the layout may leave out."""
    root = tinyhtml5.parse(draft.body, namespace_html_elements=False)
    for element in list(root.iter()):
        if {"data-optional", "data-continued", "data-plain-back"} & set(element.attrib):
            element[:], element.text = [], ""
    return "".join(root.itertext()).lower()


def homes(mark, kit, papers):
    """Groups of papers. The word must be on some paper of each group."""
    # The loader warns of an emblem's caption.
    if mark.field in NEVER_PRINTED or ("emblem" in mark.trail and "caption" in mark.trail):
        return []
    if mark.trail[0] not in PAPER_LISTS:
        return [papers]
    entry = getattr(kit.game, mark.trail[0])[mark.trail[1]]
    if "npcs" in mark.trail:
        return _homes_of_people(mark.trail, entry, papers)
    own = [p for p in papers if any(_is(value, entry) for value in p.parts[0].context.values())]
    if mark.trail[0] != "paths":
        owing = [[paper] for paper in own if paper.audience == "gm" or "gm" not in mark.trail]
        return owing or [[]] * bool(own)
    own = [paper for paper in own if "gm" not in mark.trail or not _is_for_players(paper)]
    return [[paper] for paper in own if _owes(paper, entry, mark.trail[2:])] or [own]


def _homes_of_people(trail, path, papers):
    """The GM's cards have it all. What is no secret of a person's is on a card to hand over too."""
    cards = [p for p in papers if p.parts[0].template == "npcs.html"]
    cards = [p for p in cards if p.parts[0].context["deck"].source == path.source]
    behind_screen = [paper for paper in cards if not _is_for_players(paper)]
    is_secret = "gm" in trail[trail.index("npcs") :]
    return [behind_screen] + [list(filter(_is_for_players, cards))] * (not is_secret)


def _is_for_players(paper):
    """Now, or on its night."""
    return paper.audience == "players" or "game" in paper.parts[0].context


def _is(value, entry):
    """Whether it is the entry, with or without its secrets."""
    return type(value) is type(entry) and value.source == entry.source


def _owes(paper, path, trail):
    context = paper.parts[0].context
    match trail:
        case ("bestiary", *_) | ("missions", _, "gm", *_) | ("missions", _, _, _, "reveal", *_):
            return paper.kind == "mission"
        case ("missions", number, "handouts", clue, *_):
            return _is(context.get("handout"), path.missions[number].handouts[clue])
        case ("missions", number, *_):
            sealed = path.missions[number].spoiler and paper.audience == "players"
            return number in context.get("indexes", ()) and not sealed
    return "countdown" in context
