"""What a print file holds for tonight's mission: its card, briefings, people and clues."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from generator.documents import Audience, Kind, Paper, Part
from generator.model.kit import Kit
from generator.model.path import Mission, MissionPath
from generator.model.secrets import public
from generator.names import slug
from generator.night.packets import Enclosure, Packer
from generator.night.progress import Night
from generator.night.tonight import tonight_for
from generator.options import PrintOptions
from generator.papers import people
from generator.papers.gm_copies import hides_something
from generator.papers.handouts import clues_of, handout_part, packed_part
from generator.papers.selection import exactness

Pile = Literal["yours", "hand_out", "hold_back"]
"""The parts of a stack, from the top."""


@dataclass(frozen=True)
class StackItem:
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


def is_skipped(night: Night, paper: Paper) -> bool:
    """Of `skip` and `include`, the more exact word decides, and else `skip`."""
    campaign = night.campaign
    return exactness(paper, campaign.skip) >= max(exactness(paper, campaign.include), 1)


class MissionItems:
    """A path's papers cover all its missions. These are made for tonight's alone."""

    def __init__(self, kit: Kit, night: Night, options: PrintOptions) -> None:
        self.night, self.options = night, options
        self.gm = Packer(tonight_for("gm", kit, night), options)
        # A stack is the GM's until it is handed out, so it holds sealed alternatives too.
        at_table, unsealed = tonight_for("players", kit, night), public(night.revealed_path)
        self.table = Packer(replace(at_table, path=unsealed, indexes=tuple(night.ways)), options)
        self.label = self.gm.label

    def items(self) -> Iterator[StackItem]:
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
                yield StackItem(paper, "hold_back", label("night_cut_npcs"), cut=True)
        yield from self._clues(path)

    def clues(self) -> list[tuple[Mission, int]]:
        """Tonight's that are not skipped, each as its mission and its index there."""
        path = self.gm.tonight.path
        return [
            (mission, index)
            for mission in self.gm.tonight.missions
            for index, clue in enumerate(mission.handouts)
            if path and not is_skipped(self.night, self._clue_paper(path, clue.title, mission))
        ]

    def _clue_paper(self, path: MissionPath, title: str, mission: Mission) -> Paper:
        """A paper with no pages, to match against `skip` by the clue's names."""
        paper = self._paper("props", "handout", title, "players", Part("", {}))
        aliases = (*paper.aliases, paper.name, mission.title)
        return replace(paper, name=f"handout-{slug(path.name)}-{slug(title)}", aliases=aliases)

    def _clues(self, path: MissionPath) -> Iterator[StackItem]:
        label, unsealed, packed = self.label, public(path, unseal=True), []
        for mission, index in self.clues():
            # When to hand it over is on the cover, so that no secret lies beside it.
            packed.append(replace(clues_of(unsealed, mission)[index], reveal=""))
            if hides_something(self.gm.game, clue := mission.handouts[index]):
                title = label("gm_copy_of", name=clue.title)
                paper = self._paper("props", "handout", title, "gm", handout_part(path, clue))
                yield StackItem(paper, "yours", label("night_keep"))
        if packed:
            title = label("handouts")
            part = packed_part(self.gm.maker, title, packed)
            paper = self._paper("props", "handout", title, "players", part)
            yield StackItem(paper, "hold_back", label("stack_cut_clues"), cut=True)

    def _enclosed(self, each: Enclosure, stem: str, kind: Kind, pile: Pile, cut: bool) -> StackItem:
        audience: Audience = "gm" if pile == "yours" else "players"
        paper = self._paper(stem, kind, each.title, audience, each.part)
        return StackItem(paper, pile, each.advice, cut=cut)

    def _paper(self, stem: str, kind: Kind, title: str, audience: Audience, part: Part) -> Paper:
        """`skip` and `include` match it by the same words as the whole path's paper."""
        maker, path = self.gm.maker, self.night.path
        assert path
        aliases = (stem, f"{stem}-{slug(path.name)}", path.name, self.night.title)
        name, origin = f"tonight-{stem}", maker.origin()
        return Paper(maker.kit.name, name, kind, title, audience, origin, (part,), "", aliases)

    def _earlier(self, path: MissionPath) -> list[Mission]:
        return [path.missions[index] for index in self.night.played]

    def people_met(self) -> list[str]:
        """Tonight's people whose cards were printed for an earlier night."""
        if not (path := self.gm.tonight.path):
            return []
        met = {npc.name for mission in self._earlier(path) for npc in path.people_in(mission)}
        names = (npc.name for each in self.gm.tonight.missions for npc in path.people_in(each))
        known = ", ".join(name for name in dict.fromkeys(names) if name in met)
        return [f"{self.label('npcs')}: {known}"] if known else []
