"""Every paper of a kit."""

from generator.documents import Paper
from generator.model.kit import Kit
from generator.options import PrintOptions
from generator.papers import characters, decks, handouts, missions, playbooks, sheets, stock, timers
from generator.papers.english_names import with_english_names
from generator.papers.filled import form_papers
from generator.papers.gm_copies import gm_copy, hides_something
from generator.papers.maker import Maker


def plan(kit: Kit, options: PrintOptions) -> list[Paper]:
    decks.refuse_misfits(map(kit.game.with_listed_cards, kit.decks), options)
    papers = with_english_names(kit, _for_both_audiences)
    return papers + form_papers(kit, every_paper(kit)) if kit.forms else papers


def every_paper(kit: Kit) -> list[Paper]:
    """Those of its whole game, to choose from."""
    return with_english_names(kit.whole(), _for_both_audiences)


def _for_both_audiences(kit: Kit) -> list[Paper]:
    """The players' papers are planned from a kit that has no secrets left, then the GM's."""
    players, gm = Maker.of(kit, "players"), Maker.of(kit, "gm")
    papers = [each for each in _papers(players) if each.audience == "players"]
    for paper in _papers(gm):
        if paper.audience == "gm":
            papers.append(paper)
        elif _hides_something(kit, paper):
            papers.append(gm_copy(gm, paper))
    return papers


def _hides_something(kit: Kit, paper: Paper) -> bool:
    (part,) = paper.parts
    entries = (part.context.get(key) for key in ("sheet", "playbook", "deck"))
    return not part.values and any(hides_something(kit.game, each) for each in entries if each)


def _papers(maker: Maker) -> list[Paper]:
    kit = maker.kit
    papers = [playbooks.playbook_paper(maker, playbook) for playbook in kit.playbooks]
    papers += [characters.character_paper(maker, each) for each in kit.characters]
    own_sheets = kit.sheets
    if kit.origin:
        if kit.game.blank_playbook:
            papers.append(playbooks.blank_playbook_paper(maker))
        own_sheets = (*stock.stock_sheets(maker), *timers.game_timer_sheets(maker), *own_sheets)
    for sheet in own_sheets:
        papers += sheets.sheet_papers(maker, sheet)
    for path in kit.paths:
        papers += missions.path_papers(maker, path)
    if kit.origin and kit.game.paths:
        papers.append(missions.blank_mission_paper(maker))
    for handout in kit.handouts:
        papers += handouts.lone_handout_papers(maker, handout)
    return papers + [decks.deck_paper(maker, deck) for deck in kit.decks]
