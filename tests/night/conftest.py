"""A small game that has everything which a night draws on."""

from pathlib import Path
from textwrap import dedent

import pytest

from generator.html.draft import Drafter
from generator.night.papers import night_papers
from generator.options import PrintOptions
from generator.pipeline.night import read_night
from generator.problems import KitbagError

GAME = """
title: Ferry
stats: [Grit, Wit]
dice: {roll: 2d6, outcomes: {7+: Yes., 6-: No.}}
points: {start: 2, per_mission: 1, uses: 2}
tracks:
  Favour: {min: -2, max: 2}
  Fame: {boxes: 4, per_mission: 1}
scars: {boxes: 2}
escalation: [Calm, Stormy, Wild]
timers: {sizes: [4], thresholds: They fill with deeds.}
playbooks:
  - name: Pilot
    stats: {Grit: +1, Wit: -1}
    choices: [{pick: 1, from: [rope, lamp]}]
    moves: [Sound the Depth]
    tracks: {Favour: {lowest: Grit}}
  - {name: Clerk, stats: {Grit: -1, Wit: +2}, tracks: {Favour: {start: 1}}}
  - {name: Mate, stats: {Grit: +3}, tracks: {Favour: {highest: Favour}}}
sheets:
  - {sheet: Log, every_night: yes, blocks: [{fields: [Mission, Night]}]}
  - {sheet: Schemes, every_night: yes, paper: a5, audience: gm, blocks: [SECRET scheme]}
  - {sheet: Menu, blocks: [Soup]}
paths:
  - name: Night Tide
    countdown: {name: Flood, gm: {steps: [SECRET drip, SECRET pour], crisis: SECRET sea}}
    missions:
      - {title: Low Water, rating: 1, objective: Wade out.}
      - title: Slack Water
        rating: 2
        spoiler: yes
        objective: Row across.
        handouts:
          - {title: Ticket, text: One way., reveal: SECRET cue}
          - {title: Chart, text: Here be sand.}
        gm: {truth: SECRET truth, timers: [{name: SECRET timer, boxes: 3}]}
      - {title: SECRET finale, rating: 3, spoiler: yes, objective: SECRET aim}
"""
HEAD = "game: ferry\ncampaign: Fridays\n"


class Table:
    """A GM's folder, with the game beside the campaign."""

    def __init__(self, folder):
        self.folder = folder
        self.write("ferry/game.yaml", GAME)

    def write(self, name, text):
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(dedent(text), "utf-8")
        return file

    def campaign(self, text, name="fridays.yaml"):
        return str(self.write(name, HEAD + dedent(text).lstrip()))

    def read(self, text, name="fridays.yaml"):
        return read_night(self.campaign(text, name), Path("output"))

    def night(self, text):
        _, night, problems = self.read(text)
        assert problems == []
        return night

    def error(self, text):
        with pytest.raises(KitbagError) as raised:
            self.read(text)
        (problem,) = raised.value.problems
        return problem

    def papers(self, text, **options):
        """By name, without the campaign's."""
        kit, night, _ = self.read(text)
        self.draft = Drafter(kit, PrintOptions(**options)).draft
        papers = night_papers(kit, night, PrintOptions(**options))
        return {paper.name.removeprefix("fridays-"): paper for paper in papers}


@pytest.fixture
def table(workdir):
    return Table(workdir.resolve())
