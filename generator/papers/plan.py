"""Every paper of a kit."""

from generator.documents import Paper
from generator.model.kit import Kit
from generator.options import PrintOptions
from generator.papers import characters, decks, missions, playbooks, sheets, stock, timers
from generator.papers.maker import Maker


def plan(kit: Kit, options: PrintOptions) -> list[Paper]:
    """The players' papers are planned from a kit that has no secrets left, then the GM's."""
    decks.refuse_misfits(kit.decks, options)
    players, gm = (_papers(Maker.of(kit, audience)) for audience in ("players", "gm"))
    return [p for p in players if p.audience == "players"] + [p for p in gm if p.audience == "gm"]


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
    return papers + [decks.deck_paper(maker, deck) for deck in kit.decks]
