"""Which of a game's papers a night's print file holds, in which order, and how many of each."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from generator.documents import Paper
from generator.model.deck import Deck
from generator.model.kit import Kit
from generator.model.sheet import Sheet
from generator.names import fold, slug, spellings
from generator.night.packets import PLAYERS_TO_A_REFERENCE
from generator.night.progress import Night
from generator.night.squad import Member
from generator.night.stack_items import MissionItems, Pile, StackItem, is_skipped
from generator.options import PrintOptions
from generator.papers.selection import exactness
from generator.papers.sheets import sheet_part

_ONE_BETWEEN_TWO = re.compile(r"\b(two|2) players\b")
_ONE_EACH = re.compile(r"\b(each|every|per|a) player\b")


class StackContents:
    """Sorts a game's papers into those to print tonight, to bring along, and to leave out."""

    def __init__(
        self, kit: Kit, night: Night, papers: Sequence[Paper], options: PrintOptions
    ) -> None:
        self.night, self.papers, self.options = night, landscape_screens(papers), options
        self.mission = MissionItems(kit, night, options)
        self.gm, self.table = self.mission.gm, self.mission.table
        self.label = self.gm.label
        self._home = kit.home

    @property
    def present(self) -> list[Member]:
        """To `skip` a character by name is to say that their player is not coming."""
        absent = {slug(word) for word in self.night.campaign.skip}
        return [
            member
            for member in self.gm.tonight.squad
            if slug(member.character.name or member.character.player or member.playbook.name)
            not in absent
        ]

    def sort(self, characters: Sequence[Paper], shared: Sequence[Paper]) -> "Selection":
        """`characters` and `shared` are the campaign's filled-in sheets."""
        label, carried = self.label, {paper.form["paper"] for paper in shared}
        new = [
            StackItem(p, "hand_out", label("night_own"), group=label("playbooks"))
            for p in characters
        ]
        new += map(self._item, shared)
        usual = [item for item in self._usual() if item.paper.name not in carried]
        kept = [item for item in usual if self.night.done and not _is_used_up(_entry(item.paper))]
        new += (item for item in usual if item not in kept)
        new += self.mission.items()
        items = [item for item in new if not is_skipped(self.night, item.paper)]
        for paper in self._included():
            same = (each for each in items if each.paper.id == paper.id)
            if (twin := next(same, None)) is None:
                items.append(self._item(paper))
            elif paper.kind == "timers":
                items[items.index(twin)] = self._item(paper)
        fits = [item for item in items if self._fits(item.paper)]
        printed = {item.paper.id for item in items}
        bring = [item for item in kept if item.paper.id not in printed]
        accounted = printed | {item.paper.id for item in bring}
        left = (p for p in self.papers if p.id not in accounted and p.name not in carried)
        return Selection(
            items=sorted(fits, key=_place),
            bring=[
                *dict.fromkeys(item.group or item.paper.title for item in bring),
                *self.mission.people_met(),
            ],
            apart=[item.paper for item in items if item not in fits],
            elsewhere=[paper for paper in left if self._is_worth_naming(paper)],
        )

    def _usual(self) -> Iterator[StackItem]:
        """What a first night needs, whatever its mission."""
        yield from self._playbooks()
        for paper in self.papers:
            entry = _entry(paper)
            if entry is None or paper.story.path or paper.kind == "screen":
                continue
            if paper.kind == "timers" and not entry.source:
                if paper.name == "blank-timers":
                    yield self._item(_first_page(paper))
            elif self._is_usual(entry):
                yield self._item(self._with_tonight(paper))

    def _is_usual(self, entry: Sheet | Deck) -> bool:
        is_nightly = isinstance(entry, Sheet) and entry.every_night
        if entry.first_night is not None:
            return entry.first_night or bool(self.night.done and _is_used_up(entry))
        # Homebrew that only lies near the game may be for any night, or any table.
        file = entry.source.file if entry.source else None
        return is_nightly or not (file and self._home) or file.is_relative_to(self._home)

    def _playbooks(self) -> Iterator[StackItem]:
        """For the players who have not chosen: those not yet taken, if there are enough."""
        game, label = self.table.game, self.label
        waiting = self.night.players - len(self.night.squad)
        names = {fold(playbook.name) for playbook in game.playbooks}
        free = names - {fold(member.playbook.name) for member in self.table.tonight.squad}
        offered = free if len(free) >= waiting else names
        papers = [
            paper
            for paper in self.papers
            if paper.audience == "players" and paper.kind == "playbook"
            if fold(paper.form["playbook"]) in offered or not names
        ]
        advice = label("stack_choose" if len(papers) > 1 else "night_own")
        # With fewer playbooks than players, nobody can know which will be wanted twice.
        for paper in papers * bool(waiting):
            copies = -(-waiting // len(papers))
            yield StackItem(paper, "hand_out", advice, copies, group=label("playbooks"))

    def _with_tonight(self, paper: Paper) -> Paper:
        """With a campaign's mission and squad filled in. A build's own pages are quicker."""
        entry = _entry(paper)
        is_nightly = isinstance(entry, Sheet) and (entry.every_night or entry.kind == "escalation")
        if not is_nightly or not self.night.has_campaign:
            return paper
        values = (self.gm if paper.audience == "gm" else self.table).known_values()
        return replace(paper, parts=(replace(paper.parts[0], values=values),))

    def _item(self, paper: Paper) -> StackItem:
        label, entry = self.label, _entry(paper)
        is_cards = paper.kind in ("deck", "timers", "briefing", "mission")
        if paper.story.keep_back or (paper.story.path and paper.kind == "briefing"):
            return StackItem(paper, "hold_back", label("stack_hold"), cut=True)
        pile: Pile = "yours" if paper.audience == "gm" else "hand_out"
        if is_cards:
            return StackItem(paper, pile, label("night_cut_timers"), cut=True)
        if paper.kind == "playbook" and pile == "hand_out":
            return StackItem(paper, pile, label("stack_choose"), group=label("playbooks"))
        if pile == "yours":
            return StackItem(paper, pile, label("night_keep"))
        said = entry.copies if isinstance(entry, Sheet) else ""
        is_shared = said in spellings(label("copies_rolls")) or _ONE_BETWEEN_TWO.search(fold(said))
        if paper.kind == "rolls" or is_shared:
            return StackItem(
                paper, pile, label("night_share"), self._one_to(PLAYERS_TO_A_REFERENCE)
            )
        if _ONE_EACH.search(fold(said)):
            return StackItem(paper, pile, label("night_own"), self._one_to(1))
        return StackItem(paper, pile, f"{said.rstrip('.')}." if said else label("night_table"))

    def _one_to(self, players: int) -> int:
        absent = len(self.night.squad) - len(self.present)
        return max(-(-(self.night.players - absent) // players), 1)

    def _included(self) -> Iterator[Paper]:
        """A word such as `handout` means this path's, where the path has any."""
        for word in self.night.campaign.include:
            found = [paper for paper in self.papers if exactness(paper, [word])]
            near = [paper for paper in found if self._is_of_this_path(paper)]
            yield from (paper for paper in near or found if not is_skipped(self.night, paper))

    def _is_of_this_path(self, paper: Paper) -> bool:
        return paper.story.path in ("", self.night.path.name if self.night.path else "")

    def _fits(self, paper: Paper) -> bool:
        own = paper.stationery
        return own.paper in (None, self.options.paper) and not own.grid

    def _is_worth_naming(self, paper: Paper) -> bool:
        """The rest of the path's cards and clues come on their own nights."""
        is_whole_path = paper.kind in ("sheet", "timers") and not paper.story.keep_back
        if paper.story.path:
            return is_whole_path and self._is_of_this_path(paper)
        return paper.kind not in ("playbook", "screen", "mission")


@dataclass(frozen=True)
class Selection:
    items: list[StackItem]
    bring: list[str]
    """The titles of what the table has from an earlier night."""
    apart: list[Paper]
    """Wanted tonight, but on another paper or on pre-cut stock."""
    elsewhere: list[Paper]


def landscape_screens(papers: Iterable[Paper]) -> list[Paper]:
    """Without the upright twin of any sheet that is printed both ways."""

    def is_twin(paper: Paper) -> bool:
        entry = _entry(paper)
        is_both = isinstance(entry, Sheet) and entry.orientation == "both"
        unwanted = "portrait" if paper.kind == "screen" else "landscape"
        return is_both and paper.parts[0].context["orientation"] == unwanted

    return [paper for paper in papers if not is_twin(paper)]


def _entry(paper: Paper) -> Sheet | Deck | None:
    context = paper.parts[0].context
    entry = context.get("sheet") or context.get("deck")
    return entry if isinstance(entry, Sheet | Deck) else None


def _is_used_up(entry: Sheet | Deck | None) -> bool:
    if not isinstance(entry, Sheet) or entry.kind in ("rolls", "escalation"):
        return False
    return entry.every_night and not entry.reuse


def _first_page(paper: Paper) -> Paper:
    """One sheet of blank timers lasts a night."""
    sheet = _entry(paper)
    assert isinstance(sheet, Sheet)
    return replace(paper, parts=(sheet_part(sheet.model_copy(update={"pages": sheet.pages[:1]})),))


def _place(item: StackItem) -> tuple[int, int]:
    """What sets the game up, then playbooks, then what lies on the table, and the briefing last."""
    if item.pile == "yours":
        return 0, not item.shares_sheets
    if item.pile == "hold_back":
        return 2, 0
    entry, kind = _entry(item.paper), item.paper.kind
    if isinstance(entry, Sheet) and kind == "sheet" and not entry.every_night:
        return 1, 0
    return 1, {"playbook": 1, "rolls": 2, "timers": 4, "deck": 5, "briefing": 6}.get(kind, 3)
