"""The two packets of a game night: one for the table, and one for the GM."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from generator.blocks.block import Block
from generator.blocks.field_names import FieldNames
from generator.blocks.roster import roster_values, translated_roster_values
from generator.blocks.show import shows
from generator.documents import FieldValues, Part
from generator.html.icons import as_typed
from generator.model.path import MissionPath
from generator.model.secrets import public
from generator.model.sheet import Sheet
from generator.names import fold, slug, spellings, untranslated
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
            *(() if self.tonight.is_fork else self.briefings(self.tonight.indexes)),
            *(self._sheet(sheet, "night_table") for sheet in sheets if sheet.kind == "escalation"),
            *(self._sheet(sheet, "night_table") for sheet in nightly),
            *([self._cut_up(timers)] if timers else []),
            *self.held_back(),
        ]

    def held_back(self) -> Iterator[Enclosure]:
        """People and clues, and at a fork each alternative's briefing before its own."""
        for index in self.tonight.indexes:
            yield from self.briefings([index] if self.tonight.is_fork else [])
            yield from self._npcs_to_meet(index)
            yield from self._clues(index)

    def for_gm(self) -> list[Enclosure]:
        nightly = [s for s in self.game.sheets if s.every_night and s.audience == "gm"]
        sheets = (self._sheet(sheet, "night_keep") for sheet in (*nightly, *self._roster(nightly)))
        missions = (*self.missions(), *self.secret_maps(), *self._gm_npcs())
        return [*missions, *self._timers(), *sheets, *self._gm_copies()]

    def _gm_copies(self) -> Iterator[Enclosure]:
        """Of tonight's clues and sheets for the table, where they have secrets in them."""
        path = self.tonight.path
        clues = [clue for mission in self.tonight.missions for clue in mission.handouts]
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
        part = sheet_part(sheet, self.known_values())
        return Enclosure(sheet.name, part, self.label(advice), back)

    def _cut_up(self, sheet: Sheet, values: FieldValues | None = None) -> Enclosure:
        advice = self.label("night_cut_timers")
        return Enclosure(sheet.name, sheet_part(sheet, values), advice, "cut")

    def _roster(self, packed: list[Sheet]) -> Iterator[Sheet]:
        """One for the GM, unless one is among the sheets that are packed already."""
        name = self.label("roster")
        is_named = any(fold(each) in fold(s.name) for each in spellings(name) for s in packed)
        has_one = is_named or any(shows(s.all_pages, "roster") for s in packed)
        if self.tonight.squad and not has_one:
            roster = Block(title=self.tonight.campaign, show="roster", stretch=False)
            notes = self.label("notes")
            blocks = (roster, Block(name=untranslated(notes), title=notes, lines=1))
            yield Sheet(name=name, audience="gm", orientation="landscape", blocks=blocks)

    def briefings(self, indexes: Iterable[int]) -> Iterator[Enclosure]:
        path, is_large = self.tonight.path, self.options.large_print
        advice = self.label("night_table" if is_large else "night_cut_briefing")
        if self.tonight.is_fork:
            advice = self.label("night_hold_briefing") + ("" if is_large else f" {advice}")
        # A second copy fills the sheet. In large print, one does.
        copies = 1 if is_large else 2
        for index in indexes:
            assert path
            ticks = self._countdowns(path.missions[index].title, copies)
            part = cards_part("briefing", path, [index] * copies, ticks)
            yield Enclosure(self._named("briefing", path, index), part, advice, "cut")

    def _clues(self, index: int) -> Iterator[Enclosure]:
        path, label = self.tonight.path, self.label
        assert path
        of = self._way(index)
        for number, clue in enumerate(path.missions[index].handouts, 1):
            name = f"{label('handout')} {number}{of}"
            yield Enclosure(
                f"{name}: {clue.title}",
                handout_part(path, clue),
                label("night_hold_back"),
                "cut",
                group=label("handouts") + of,
                back_title=name,
            )

    def missions(self) -> Iterator[Enclosure]:
        path = self.tonight.path
        cutting = _MISSION_ADVICE.get(self.options.cards, "night_cut_mission")
        advice = self.label("night_keep" if self.options.large_print else cutting)
        for index in self.tonight.indexes:
            assert path
            ticks = self._countdowns(path.missions[index].title, 1)
            part = cards_part("mission", path, [index], ticks)
            part = replace(part, template="night/mission.html")
            yield Enclosure(self._named("mission", path, index), part, advice, "blank")

    def secret_maps(self) -> Iterator[Enclosure]:
        path = self.tonight.path
        for mission in self.tonight.missions:
            if path and secret_maps(mission):
                title = self.label("secret_maps_of", name=mission.title)
                yield Enclosure(
                    title, maps_part(path, [mission]), self.label("night_keep"), "blank"
                )

    def _npcs_to_meet(self, index: int) -> Iterator[Enclosure]:
        path, label = self.tonight.path, self.label
        if path and (met := path.people_in(path.missions[index])):
            part, title = people.players_part(self.maker, path, met), label("npcs")
            yield Enclosure(title + self._way(index), part, label("night_cut_npcs"), "cut")

    def _gm_npcs(self) -> Iterator[Enclosure]:
        """The GM's cards of tonight's people, and cards to hand over of those who are a secret."""
        path, label = self.tonight.path, self.label
        for index, mission in zip(self.tonight.indexes, self.tonight.missions, strict=True):
            assert path
            if met := path.people_in(mission):
                title = label("gm_copy_of", name=label("npcs")) + self._way(index)
                part = people.gm_part(self.maker, path, met)
                yield Enclosure(title, part, label("night_keep"), "cut")
            known = public(tuple(map(path.npc, mission.npcs)))
            if waiting := people.to_reveal(path, [mission], met, known):
                title = label("sealed_npcs_of", name=mission.title)
                part = people.players_part(self.maker, path, waiting)
                yield Enclosure(title, part, label("night_cut_npcs"), "cut")

    def _way(self, index: int) -> str:
        """Tells one alternative's papers from another's."""
        number = self.tonight.path.numbers[index] if self.tonight.path else ""
        return f" ({number})" if self.tonight.is_fork and number else ""

    def _timers(self) -> Iterator[Enclosure]:
        path = self.tonight.path
        if path and (sheet := mission_timers(self.maker, path, self.tonight.missions)):
            yield self._cut_up(sheet, countdown_ticks(self.tonight, "countdown"))

    def known_values(self) -> FieldValues:
        """What any sheet of the night can have filled in."""
        tonight = self.tonight
        squad = [each.as_listed() for each in tonight.squad]
        values = dict(translated_roster_values(self.game, self.label, squad))
        values |= roster_values(self.game, self.label, squad)
        for key, value in (("night", str(tonight.number)), ("mission", tonight.title)):
            if value:
                values |= {slug(name): value for name in spellings(self.label(key))}
        mission = None if tonight.is_fork else next(iter(tonight.missions), None)
        if mission and (level := self.game.level(mission)):
            names = ("escalation", *spellings(self.label("escalation"))[1:])
            values |= {slug(name): level.name for name in names}
        return values

    def _named(self, kind: str, path: MissionPath, index: int) -> str:
        number = f" {path.numbers[index]}".rstrip() if self.tonight.is_fork else ""
        return f"{self.label(kind)}{number}: {path.missions[index].title}"

    def _countdowns(self, title: str, cards: int) -> FieldValues:
        names = FieldNames()
        title = title if slug(title, "") else self.label("mission")
        fields = (f"{names.name(title)}-countdown" for _ in range(cards))
        return countdown_ticks(self.tonight, *fields)


def countdown_ticks(tonight: Tonight, *names: str) -> FieldValues:
    return {f"{name}-{n + 1}": True for name in names for n in range(tonight.steps_passed)}
