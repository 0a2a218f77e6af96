"""The two packets of a game night: one for the table, and one for the GM."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from generator.blocks.block import Block
from generator.blocks.field_names import FieldNames
from generator.blocks.roster import roster_values
from generator.blocks.show import shows
from generator.documents import FieldValues, Part
from generator.html.icons import as_typed
from generator.model.secrets import public
from generator.model.sheet import Sheet
from generator.names import fold, slug
from generator.night.tonight import Tonight
from generator.options import PrintOptions
from generator.papers import people
from generator.papers.characters import character_part
from generator.papers.gm_copies import hides_something
from generator.papers.handouts import handout_part
from generator.papers.missions import cards_part, maps_part, secret_maps
from generator.papers.sheets import sheet_part
from generator.papers.stock import stock_sheets
from generator.papers.timers import blank_timers, mission_timers

PLAYERS_TO_A_REFERENCE = 2

Back = Literal["notes", "blank", "cut"]
"""What a side that is left over offers. A page that is `cut` up has a blank one behind it."""
_MISSION_ADVICE = {"fold": "night_fold_mission", "fronts": "night_fronts_mission"}


@dataclass(frozen=True)
class Enclosure:
    """One thing in a packet, on sheets of its own."""

    title: str
    part: Part
    advice: str
    """For the cover: who gets it, and whether to cut it."""
    back: Back = "notes"
    copies: int = 1
    group: str = ""
    """The line of the cover that it shares with others of its kind."""
    back_title: str = ""

    def parts(self) -> Iterator[Part]:
        around: Mapping[str, object] = {
            "enclosed": self.part.template,
            "back": self.back,
            "back_title": self.back_title or self.title,
            "face_down": bool(self.back_title),
        }
        context = {**self.part.context, **around}
        for copy in range(1, self.copies + 1):
            bookmark = f"{self.title} ({copy}/{self.copies})" if self.copies > 1 else self.title
            yield replace(self.part, template="night/part.html", context=context, bookmark=bookmark)


class Packer:
    def __init__(self, tonight: Tonight, options: PrintOptions) -> None:
        self.tonight, self.options = tonight, options
        self.maker, self.game, self.label = tonight.maker, tonight.maker.game, tonight.maker.label

    def for_players(self) -> list[Enclosure]:
        """Clues come last, where the GM can lift them off."""
        sheets = [s for s in (*stock_sheets(self.maker), *self.game.sheets) if s.audience != "gm"]
        references = [sheet for sheet in sheets if sheet.kind == "rolls"]
        copies = max(-(-len(self.tonight.squad) // PLAYERS_TO_A_REFERENCE), 1)
        nightly = [s for s in sheets if s.every_night and s.kind not in ("rolls", "escalation")]
        timers = blank_timers(self.maker)
        return [
            *self._playbooks(),
            *(replace(self._sheet(sheet, "night_share"), copies=copies) for sheet in references),
            *self._briefing(),
            *(self._sheet(sheet, "night_table") for sheet in sheets if sheet.kind == "escalation"),
            *(self._sheet(sheet, "night_table") for sheet in nightly),
            *([self._cut_up(timers)] if timers else []),
            *self._npcs_to_meet(),
            *self._clues(),
        ]

    def for_gm(self) -> list[Enclosure]:
        nightly = [s for s in self.game.sheets if s.every_night and s.audience == "gm"]
        sheets = (self._sheet(sheet, "night_keep") for sheet in (*nightly, *self._roster(nightly)))
        mission = (*self._mission(), *self._secret_maps(), *self._gm_npcs())
        return [*mission, *self._timers(), *sheets, *self._gm_copies()]

    def _gm_copies(self) -> Iterator[Enclosure]:
        """Of tonight's clues and sheets for the table, where they have secrets in them."""
        path, mission = self.tonight.path, self.tonight.mission
        clues = mission.handouts if mission else ()
        sheets = (s for s in self.game.sheets if s.every_night and s.audience == "players")
        copies: list[tuple[str, object, Part]] = [(s.name, s, sheet_part(s)) for s in sheets]
        copies += [(clue.title, clue, handout_part(path, clue)) for clue in clues if path]
        for name, entry, part in copies:
            if hides_something(self.game, entry):
                title = self.label("gm_copy_of", name=name)
                yield Enclosure(title, part, self.label("night_keep"), "blank")

    def _playbooks(self) -> Iterator[Enclosure]:
        for member in self.tonight.squad:
            who = member.character.name or member.character.player or self.label("new_player")
            part = character_part(self.game, self.tonight.character_of(member))
            title, advice = f"{as_typed(who)} ({member.playbook.name})", self.label("night_own")
            yield Enclosure(title, part, advice, group=self.label("playbooks"))

    def _sheet(self, sheet: Sheet, advice: str) -> Enclosure:
        if sheet.kind == "timers":
            return self._cut_up(sheet)
        back: Back = "blank" if sheet.kind in ("escalation", "screen", "handout") else "notes"
        part = sheet_part(sheet, self._known_values())
        return Enclosure(sheet.name, part, self.label(advice), back)

    def _cut_up(self, sheet: Sheet, values: FieldValues | None = None) -> Enclosure:
        advice = self.label("night_cut_timers")
        return Enclosure(sheet.name, sheet_part(sheet, values), advice, "cut")

    def _roster(self, packed: list[Sheet]) -> Iterator[Sheet]:
        """One for the GM, unless one is among the sheets that are packed already."""
        name = self.label("roster")
        has_one = any(shows(s.all_pages, "roster") or fold(name) in fold(s.name) for s in packed)
        if self.tonight.squad and not has_one:
            roster = Block(title=self.tonight.campaign, show="roster", stretch=False)
            blocks = (roster, Block(title=self.label("notes"), lines=1))
            yield Sheet(name=name, audience="gm", orientation="landscape", blocks=blocks)

    def _briefing(self) -> Iterator[Enclosure]:
        tonight, is_large = self.tonight, self.options.large_print
        if tonight.path and tonight.index is not None:
            # A second copy fills the sheet. In large print, one does.
            indexes = [tonight.index] * (1 if is_large else 2)
            part = cards_part("briefing", tonight.path, indexes, self._countdowns(len(indexes)))
            advice = self.label("night_table" if is_large else "night_cut_briefing")
            yield Enclosure(f"{self.label('briefing')}: {tonight.title}", part, advice, "cut")

    def _clues(self) -> Iterator[Enclosure]:
        path, mission, label = self.tonight.path, self.tonight.mission, self.label
        for number, clue in enumerate(mission.handouts if mission else (), 1):
            assert path
            name = f"{label('handout')} {number}"
            yield Enclosure(
                f"{name}: {clue.title}",
                handout_part(path, clue),
                label("night_hold_back"),
                "cut",
                group=label("handouts"),
                back_title=name,
            )

    def _mission(self) -> Iterator[Enclosure]:
        tonight = self.tonight
        if tonight.path and tonight.index is not None:
            part = cards_part("mission", tonight.path, [tonight.index], self._countdowns(1))
            part = replace(part, template="night/mission.html")
            cutting = _MISSION_ADVICE.get(self.options.cards, "night_cut_mission")
            advice = self.label("night_keep" if self.options.large_print else cutting)
            yield Enclosure(f"{self.label('mission')}: {tonight.title}", part, advice, "blank")

    def _secret_maps(self) -> Iterator[Enclosure]:
        path, mission = self.tonight.path, self.tonight.mission
        if path and mission and secret_maps(mission):
            title = self.label("secret_maps_of", name=mission.title)
            yield Enclosure(title, maps_part(path, [mission]), self.label("night_keep"), "blank")

    def _npcs_to_meet(self) -> Iterator[Enclosure]:
        path, mission, label = self.tonight.path, self.tonight.mission, self.label
        if path and mission and (met := path.people_in(mission)):
            part, title = people.players_part(self.maker, path, met), label("npcs")
            yield Enclosure(title, part, label("night_cut_npcs"), "cut")

    def _gm_npcs(self) -> Iterator[Enclosure]:
        """The GM's cards of tonight's people, and cards to hand over of those who are a secret."""
        path, mission, label = self.tonight.path, self.tonight.mission, self.label
        if not (path and mission):
            return
        if met := path.people_in(mission):
            part, title = people.gm_part(self.maker, path, met), label("npcs")
            yield Enclosure(label("gm_copy_of", name=title), part, label("night_keep"), "cut")
        known = public(tuple(map(path.npc, mission.npcs)))
        if waiting := people.to_reveal(path, [mission], met, known):
            title = label("sealed_npcs_of", name=mission.title)
            part = people.players_part(self.maker, path, waiting)
            yield Enclosure(title, part, label("night_cut_npcs"), "cut")

    def _timers(self) -> Iterator[Enclosure]:
        path, mission = self.tonight.path, self.tonight.mission
        if path and (sheet := mission_timers(self.maker, path, [mission] if mission else [])):
            yield self._cut_up(sheet, countdown_ticks(self.tonight, "countdown"))

    def _known_values(self) -> FieldValues:
        """What any sheet of the night can have filled in."""
        tonight = self.tonight
        roster = roster_values(self.game, self.label, [each.as_listed() for each in tonight.squad])
        values = {slug(self.label("night")): str(tonight.number), **dict(roster)}
        if tonight.title:
            values[slug(self.label("mission"))] = tonight.title
        if tonight.mission and (level := self.game.level(tonight.mission)):
            values["escalation"] = level.name
        return values

    def _countdowns(self, cards: int) -> FieldValues:
        names, title = FieldNames(), self.tonight.title
        title = title if slug(title, "") else self.label("mission")
        fields = (f"{names.name(title)}-countdown" for _ in range(cards))
        return countdown_ticks(self.tonight, *fields)


def countdown_ticks(tonight: Tonight, *names: str) -> FieldValues:
    return {f"{name}-{n + 1}": True for name in names for n in range(tonight.steps_passed)}
