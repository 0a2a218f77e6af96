"""What a night's print file holds: the game's finished papers, and pages for tonight's mission."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from generator.documents import Audience, Kind, Paper, Part
from generator.model.deck import Deck
from generator.model.kit import Kit
from generator.model.path import Mission, MissionPath
from generator.model.secrets import public
from generator.model.sheet import Sheet
from generator.names import fold, slug, spellings
from generator.night.packets import PLAYERS_TO_A_REFERENCE, Enclosure, Packer
from generator.night.progress import Night
from generator.night.tonight import tonight_for
from generator.options import PrintOptions
from generator.papers import people
from generator.papers.gm_copies import hides_something
from generator.papers.handouts import clues_of, handout_part, packed_part
from generator.papers.selection import exactness
from generator.papers.sheets import sheet_part

Pile = Literal["yours", "hand_out", "hold_back"]
"""The parts of a stack, from the top."""
_ONE_BETWEEN_TWO = re.compile(r"\b(two|2) players\b")
_ONE_EACH = re.compile(r"\b(each|every|per|a) player\b")


@dataclass(frozen=True)
class Item:
    """One thing in a stack."""

    paper: Paper
    pile: Pile
    advice: str
    copies: int = 1
    cut: bool = False
    group: str = ""
    """The line of the cover that it shares with its neighbours."""

    @property
    def shares_sheets(self) -> bool:
        """Only the GM's own pages lie on the backs of one another."""
        return self.pile == "yours" and not self.cut and self.paper.kind != "screen"


class Contents:
    """Sorts a game's papers into those to print tonight, to bring along, and to leave out."""

    def __init__(
        self, kit: Kit, night: Night, papers: Sequence[Paper], options: PrintOptions
    ) -> None:
        self.night, self.papers, self.options = night, landscape_screens(papers), options
        self.gm = Packer(tonight_for("gm", kit, night), options)
        # A stack is the GM's until it is handed out, so it holds sealed alternatives too.
        at_table, unsealed = tonight_for("players", kit, night), public(night.revealed_path)
        self.table = Packer(replace(at_table, path=unsealed, indexes=tuple(night.ways)), options)
        self.label = self.gm.label
        self._home = kit.game.source.file.parent if kit.game.source else None

    def sort(self, characters: Sequence[Paper], shared: Sequence[Paper]) -> "Sorted":
        """`characters` and `shared` are the campaign's filled-in sheets."""
        label, carried = self.label, {paper.form["paper"] for paper in shared}
        new = [
            Item(p, "hand_out", label("night_own"), group=label("playbooks")) for p in characters
        ]
        new += map(self._item, shared)
        usual = [item for item in self._usual() if item.paper.name not in carried]
        kept = [item for item in usual if self.night.done and not _is_used_up(_entry(item.paper))]
        new += (item for item in usual if item not in kept)
        new += self._mission()
        items = [item for item in new if not self._is_skipped(item.paper)]
        for paper in self._included():
            same = (each for each in items if _id(each.paper) == _id(paper))
            if (twin := next(same, None)) is None:
                items.append(self._item(paper))
            elif paper.kind == "timers":
                items[items.index(twin)] = self._item(paper)
        fits = [item for item in items if self._fits(item.paper)]
        printed = {_id(item.paper) for item in items}
        bring = [item for item in kept if _id(item.paper) not in printed]
        accounted = printed | {_id(item.paper) for item in bring}
        left = (p for p in self.papers if _id(p) not in accounted and p.name not in carried)
        return Sorted(
            items=sorted(fits, key=_place),
            bring=[*dict.fromkeys(item.group or item.paper.title for item in bring), *self._met()],
            apart=[item.paper for item in items if item not in fits],
            elsewhere=[paper for paper in left if self._is_worth_naming(paper)],
        )

    def _usual(self) -> Iterator[Item]:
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

    def _playbooks(self) -> Iterator[Item]:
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
            yield Item(paper, "hand_out", advice, copies, group=label("playbooks"))

    def _with_tonight(self, paper: Paper) -> Paper:
        """With a campaign's mission and squad filled in. A build's own pages are quicker."""
        entry = _entry(paper)
        is_nightly = isinstance(entry, Sheet) and (entry.every_night or entry.kind == "escalation")
        if not is_nightly or not self.night.progress:
            return paper
        values = (self.gm if paper.audience == "gm" else self.table).known_values()
        return replace(paper, parts=(replace(paper.parts[0], values=values),))

    def _item(self, paper: Paper) -> Item:
        label, entry = self.label, _entry(paper)
        is_cards = paper.kind in ("deck", "timers", "briefing", "mission")
        if paper.story.keep_back or (paper.story.path and paper.kind == "briefing"):
            return Item(paper, "hold_back", label("stack_hold"), cut=True)
        pile: Pile = "yours" if paper.audience == "gm" else "hand_out"
        if is_cards:
            return Item(paper, pile, label("night_cut_timers"), cut=True)
        if paper.kind == "playbook" and pile == "hand_out":
            return Item(paper, pile, label("stack_choose"), group=label("playbooks"))
        if pile == "yours":
            return Item(paper, pile, label("night_keep"))
        said = entry.copies if isinstance(entry, Sheet) else ""
        if paper.kind == "rolls" or self._says(said, "copies_rolls", _ONE_BETWEEN_TWO):
            return Item(paper, pile, label("night_share"), self._one_to(PLAYERS_TO_A_REFERENCE))
        if _ONE_EACH.search(fold(said)):
            return Item(paper, pile, label("night_own"), self._one_to(1))
        return Item(paper, pile, f"{said.rstrip('.')}." if said else label("night_table"))

    def _says(self, text: str, key: str, in_english: re.Pattern[str]) -> bool:
        return text in spellings(self.label(key)) or bool(in_english.search(fold(text)))

    def _one_to(self, players: int) -> int:
        return max(-(-self.night.players // players), 1)

    def _mission(self) -> Iterator[Item]:
        path, label, gm = self.gm.tonight.path, self.label, self.gm
        if not path:
            return
        for each in gm.missions():
            yield self._enclosed(each, "missions", "mission", "yours", not self.options.large_print)
        for each in gm.secret_maps():
            yield self._enclosed(each, "secret-maps", "sheet", "yours", cut=False)
        pile: Pile = "hold_back" if self.night.is_fork else "hand_out"
        for each in self.table.briefings(self.table.tonight.indexes):
            yield self._enclosed(each, "briefings", "briefing", pile, not self.options.large_print)
        tonight, earlier = gm.tonight.missions, self._earlier(path)
        # The GM's side of each person is on the mission's card.
        known, secret = people.cards_to_hand_over(path, tonight, earlier)
        titles = label("npcs"), label("sealed_npcs_of", name=self.night.title or path.name)
        for stem, title, cast in zip(("npcs", "sealed-npcs"), titles, (known, secret), strict=True):
            if cast:
                part = people.players_part(gm.maker, path, cast)
                paper = self._paper(stem, "deck", title, "players", part)
                yield Item(paper, "hold_back", label("night_cut_npcs"), cut=True)
        yield from self._clues(path)

    def clues(self) -> list[tuple[Mission, int]]:
        """Tonight's that are not skipped, each as its mission and its index there."""
        path = self.gm.tonight.path
        return [
            (mission, index)
            for mission in self.gm.tonight.missions
            for index, clue in enumerate(mission.handouts)
            if path and not self._is_skipped(self._clue_paper(path, clue.title, mission))
        ]

    def _clue_paper(self, path: MissionPath, title: str, mission: Mission) -> Paper:
        """Only its names, which are those of the clue's own file and of the packed ones."""
        paper = self._paper("props", "handout", title, "players", Part("", {}))
        aliases = (*paper.aliases, paper.name, mission.title)
        return replace(paper, name=f"handout-{slug(path.name)}-{slug(title)}", aliases=aliases)

    def _clues(self, path: MissionPath) -> Iterator[Item]:
        label, unsealed, packed = self.label, public(path, unseal=True), []
        for mission, index in self.clues():
            # When to hand it over is on the cover, so that no secret lies beside it.
            packed.append(replace(clues_of(unsealed, mission)[index], reveal=""))
            if hides_something(self.gm.game, clue := mission.handouts[index]):
                title = label("gm_copy_of", name=clue.title)
                paper = self._paper("props", "handout", title, "gm", handout_part(path, clue))
                yield Item(paper, "yours", label("night_keep"))
        if packed:
            title = label("handouts")
            part = packed_part(self.gm.maker, title, packed)
            paper = self._paper("props", "handout", title, "players", part)
            yield Item(paper, "hold_back", label("stack_cut_clues"), cut=True)

    def _enclosed(self, each: Enclosure, stem: str, kind: Kind, pile: Pile, cut: bool) -> Item:
        audience: Audience = "gm" if pile == "yours" else "players"
        paper = self._paper(stem, kind, each.title, audience, each.part)
        return Item(paper, pile, each.advice, cut=cut)

    def _paper(self, stem: str, kind: Kind, title: str, audience: Audience, part: Part) -> Paper:
        """Tonight's share of one of the path's papers, and known by the same words."""
        maker, path = self.gm.maker, self.night.path
        assert path
        aliases = (stem, f"{stem}-{slug(path.name)}", path.name, self.night.title)
        name, origin = f"tonight-{stem}", maker.origin()
        return Paper(maker.kit.name, name, kind, title, audience, origin, (part,), "", aliases)

    def _earlier(self, path: MissionPath) -> list[Mission]:
        return [path.missions[index] for index in self.night.played]

    def _met(self) -> list[str]:
        """Tonight's people whose cards were printed for an earlier night."""
        if not (path := self.gm.tonight.path):
            return []
        met = {npc.name for mission in self._earlier(path) for npc in path.people_in(mission)}
        names = (npc.name for each in self.gm.tonight.missions for npc in path.people_in(each))
        known = ", ".join(name for name in dict.fromkeys(names) if name in met)
        return [f"{self.label('npcs')}: {known}"] if known else []

    def _is_skipped(self, paper: Paper) -> bool:
        """Of `skip` and `include`, the more exact word decides, and else `skip`."""
        campaign = self.night.campaign
        return exactness(paper, campaign.skip) >= max(exactness(paper, campaign.include), 1)

    def _included(self) -> Iterator[Paper]:
        """A word such as `handout` means this path's, where the path has any."""
        for word in self.night.campaign.include:
            found = [paper for paper in self.papers if exactness(paper, [word])]
            near = [paper for paper in found if self._is_of_this_path(paper)]
            yield from (paper for paper in near or found if not self._is_skipped(paper))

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
class Sorted:
    items: list[Item]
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


def _id(paper: Paper) -> tuple[str, str]:
    return paper.audience, paper.name


def _is_used_up(entry: Sheet | Deck | None) -> bool:
    if not isinstance(entry, Sheet) or entry.kind in ("rolls", "escalation"):
        return False
    return entry.every_night and not entry.reuse


def _first_page(paper: Paper) -> Paper:
    """One sheet of blank timers lasts a night."""
    sheet = _entry(paper)
    assert isinstance(sheet, Sheet)
    return replace(paper, parts=(sheet_part(sheet.model_copy(update={"pages": sheet.pages[:1]})),))


def _place(item: Item) -> tuple[int, int]:
    """What sets the game up, then playbooks, then what lies on the table, and the briefing last."""
    if item.pile == "yours":
        return 0, not item.shares_sheets
    if item.pile == "hold_back":
        return 2, 0
    entry, kind = _entry(item.paper), item.paper.kind
    if isinstance(entry, Sheet) and kind == "sheet" and not entry.every_night:
        return 1, 0
    return 1, {"playbook": 1, "rolls": 2, "timers": 4, "deck": 5, "briefing": 6}.get(kind, 3)
