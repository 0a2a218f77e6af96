"""The two packets of a game night: one for the table, and one for the GM."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from generator.documents import Audience, FieldValues, Part
from generator.model.night import Night
from generator.model.sheet import Sheet
from generator.model.squad import Member
from generator.options import PrintOptions
from generator.papers import night_sheets
from generator.papers.characters import character_part
from generator.papers.maker import Maker
from generator.papers.missions import cards_part, handout_part
from generator.papers.night_squad import carried_over, seat_name
from generator.papers.sheets import sheet_part
from generator.papers.timers import blank_timers, mission_timers

PLAYERS_TO_A_REFERENCE = 2

Back = Literal["notes", "blank", "cut"]
"""What a side that is left over offers. A page that is `cut` up has a blank one behind it."""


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


@dataclass(frozen=True)
class Packer:
    maker: Maker
    night: Night
    squad: list[Member]
    options: PrintOptions

    def for_players(self) -> list[Enclosure]:
        """Clues come last, where the GM can lift them off."""
        label, maker = self.maker.label, self.maker
        references = night_sheets.of_kind(maker, "rolls")
        copies = max(-(-len(self.squad) // PLAYERS_TO_A_REFERENCE), 1)
        ladders = night_sheets.of_kind(maker, "escalation")
        nightly = night_sheets.nightly(maker, "players")
        return [
            *self._playbooks(),
            *(replace(self._sheet(s, label("night_share")), copies=copies) for s in references),
            *self._briefing(),
            *(self._sheet(sheet, label("night_table")) for sheet in ladders),
            *self._nightly([sheet for sheet in nightly if sheet not in (*references, *ladders)]),
            *self._blank_timers(),
            *self._clues(),
        ]

    def for_gm(self) -> list[Enclosure]:
        nightly = night_sheets.nightly(self.maker, "gm")
        roster = night_sheets.missing_roster(self.maker, self.night, nightly) if self.squad else []
        return [*self._mission(), *self._timers(), *self._nightly([*nightly, *roster])]

    def _playbooks(self) -> Iterator[Enclosure]:
        label, game = self.maker.label, self.maker.game
        for member in self.squad:
            part = character_part(game, carried_over(game, self.night, member))
            yield Enclosure(
                seat_name(member, label), part, label("night_own"), group=label("playbooks")
            )

    def _sheet(self, sheet: Sheet, advice: str) -> Enclosure:
        values = night_sheets.known_values(self.maker, self.night, self.squad)
        back: Back = "blank" if sheet.kind in ("escalation", "screen", "handout") else "notes"
        return Enclosure(sheet.name, sheet_part(sheet, values), advice, back)

    def _nightly(self, sheets: list[Sheet]) -> Iterator[Enclosure]:
        advice: dict[Audience, str] = {"players": "night_table", "gm": "night_keep"}
        for sheet in sheets:
            if sheet.kind == "timers":
                yield self._cut_up(sheet)
            else:
                yield self._sheet(sheet, self.maker.label(advice[sheet.audience]))

    def _cut_up(self, sheet: Sheet, values: FieldValues | None = None) -> Enclosure:
        advice = self.maker.label("night_cut_timers")
        return Enclosure(sheet.name, sheet_part(sheet, values), advice, "cut")

    def _blank_timers(self) -> Iterator[Enclosure]:
        if sheet := blank_timers(self.maker):
            yield self._cut_up(sheet)

    def _briefing(self) -> Iterator[Enclosure]:
        path, index, label = self.night.revealed_path, self.night.index, self.maker.label
        if path and index is not None:
            # A second copy fills the sheet. In large print, one does.
            indexes = [index] if self.options.large_print else [index, index]
            ticks = night_sheets.countdown_on_cards(self.maker, self.night, len(indexes))
            part = cards_part("briefing", path, indexes, ticks)
            advice = label("night_table" if self.options.large_print else "night_cut_briefing")
            yield Enclosure(f"{label('briefing')}: {self.night.title}", part, advice, "cut")

    def _clues(self) -> Iterator[Enclosure]:
        path, mission, label = self.night.revealed_path, self.night.mission, self.maker.label
        for number, clue in enumerate(mission.handouts if mission else (), 1):
            assert path
            name = f"{label('handout')} {number}"
            yield Enclosure(
                f"{name}: {clue.title}",
                handout_part(path, clue),
                label("night_hold_back"),
                "blank",
                group=label("handouts"),
                back_title=name,
            )

    def _mission(self) -> Iterator[Enclosure]:
        path, index, label = self.night.revealed_path, self.night.index, self.maker.label
        if path and index is not None:
            ticks = night_sheets.countdown_on_cards(self.maker, self.night, 1)
            part = cards_part("mission", path, [index], ticks)
            part = replace(part, template="night/mission.html")
            cutting = "night_fold_mission" if self.options.cards == "fold" else "night_cut_mission"
            advice = label("night_keep" if self.options.large_print else cutting)
            yield Enclosure(f"{label('mission')}: {self.night.title}", part, advice, "blank")

    def _timers(self) -> Iterator[Enclosure]:
        path, mission = self.night.revealed_path, self.night.mission
        if path and (sheet := mission_timers(self.maker, path, [mission] if mission else [])):
            yield self._cut_up(sheet, night_sheets.countdown_ticks(self.night, "countdown"))
