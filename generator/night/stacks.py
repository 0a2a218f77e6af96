"""The print files of a build or a night, each a stack of papers under a cover."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import get_args

from generator.documents import ONE_SIDED, Edge, Paper, Part, PrintKind
from generator.model.kit import Kit
from generator.model.path import MissionPath
from generator.names import slug
from generator.night.papers import ContentsLine, cover_part, night_papers
from generator.night.progress import Night
from generator.night.stack_contents import Selection, StackContents, landscape_screens
from generator.night.stack_items import Pile, StackItem
from generator.options import PAPER_NAMES, AnyPaperSize, PrintOptions
from generator.papers.plan import every_paper
from generator.papers.selection import matches, what_to_say
from generator.problems import KitbagError, Problem
from generator.wording import quote

USUAL_PLAYERS = 4


@dataclass(frozen=True)
class Edition:
    """A stack for one kind of printer."""

    name: str
    title: str
    duplex: Edge | None
    cover: Paper | None


@dataclass(frozen=True)
class Stack:
    kind: PrintKind
    path: str
    origin: Path
    paper: AnyPaperSize
    editions: tuple[Edition, ...]
    items: tuple[StackItem, ...]
    stale_with: tuple[Paper, ...]
    """The papers that it is made from. It is out of date once one of them changes."""


@dataclass(frozen=True)
class CoverLine(ContentsLine):
    cut: bool
    names: tuple[str, ...]
    """Of the papers of a group."""


def build_stacks(kit: Kit, papers: Sequence[Paper], options: PrintOptions) -> Iterator[Stack]:
    """A first night for each path, and the screen. A path without its game gets its mission."""
    if options.cards == "shop":
        return
    label, home = kit.game.label(), kit.home
    filled = {each.source.file for each in (*kit.characters, *kit.forms) if each.source}
    papers = [paper for paper in papers if paper.origin not in filled]
    has_own = any(home and p.source and p.source.file.is_relative_to(home) for p in kit.paths)
    paths: list[MissionPath | None] = [*kit.paths]
    if kit.origin and not has_own:
        paths.insert(0, None)
    stem = "first-night" if kit.origin else "first-mission"
    what = label(f"stack_{stem.replace('-', '_')}")
    for path in paths:
        name, source = (path.name, path.source) if path else (what, kit.game.source)
        night = Night.without_campaign(name, source, path, USUAL_PLAYERS if kit.origin else None)
        usable = [paper for paper in papers if kit.origin or paper.story.path == name]
        contents = StackContents(kit, night, usable, options)
        origin = source.file if path and source else kit.origin
        assert origin
        file = f"{stem}-{slug(name)}" if path else stem
        title = f"{name if path else kit.game.title}: {what}"
        if (found := contents.sort((), ())).items:
            used = {item.paper.name for item in found.items}
            own = (p for p in usable if p.name in used or (path and p.story.path == name))
            stack = _stack("first-night", file, title, origin, contents, found)
            yield replace(stack, stale_with=tuple(own))
    if kit.origin:
        yield from _screen(kit, papers, options)


def mission_stack(
    kit: Kit, path: MissionPath, title: str, papers: Sequence[Paper], options: PrintOptions
) -> Stack:
    """One mission's cards and clues, with none of the game's other papers."""
    assert path.source
    night = Night.without_campaign(path.name, path.source, path, mission=title)
    own = [paper for paper in papers if paper.story.path == path.name]
    contents = StackContents(replace(kit, origin=None, paths=(path,)), night, own, options)
    stem = slug(title, "first-mission")
    return _stack("first-night", stem, title, path.source.file, contents, contents.sort((), ()))


def _screen(kit: Kit, papers: Sequence[Paper], options: PrintOptions) -> Iterator[Stack]:
    """It is mounted on board, so it prints on one side, and once in a campaign."""
    panels = [paper for paper in landscape_screens(papers) if paper.kind == "screen"]
    panels.sort(key=lambda paper: paper.audience != "gm")
    if panels and kit.origin:
        size, label = panels[0].stationery.over(options).paper, kit.game.label()
        panels = [paper for paper in panels if paper.stationery.over(options).paper == size]
        edition = Edition("screen-print", f"{kit.game.title}: {label('screen')}", None, None)
        items = tuple(StackItem(paper, "yours", "") for paper in panels)
        yield Stack("screen", "", kit.origin, size, (edition,), items, tuple(panels))


def plan_night(kit: Kit, night: Night, options: PrintOptions) -> tuple[list[Paper], Stack]:
    """A night's papers and its print file. Raises KitbagError for names that no paper has."""
    assert night.campaign.source
    game = every_paper(kit)
    own = night_papers(kit, night, options, game)
    known = [*game, *(paper for paper in own if paper.kind != "packet")]
    if unknown := [
        Problem(f"{quote(word)} matches no paper", where, what_to_say(word, known))
        for word, where in night.paper_words
        if not any(matches(paper, word) for paper in known)
    ]:
        raise KitbagError(unknown)
    contents, name = StackContents(kit, night, game, options), night.campaign.name
    characters = [paper for paper in own if paper.kind == "playbook"]
    found = contents.sort(characters, [paper for paper in own if "paper" in paper.form])
    title = f"{name}: {contents.label('night_number', n=night.number)}"
    origin = night.campaign.source.file
    stack = _stack("night", f"{slug(name)}-tonight", title, origin, contents, found)
    return own, replace(stack, stale_with=tuple(own))


def _stack(
    kind: PrintKind, stem: str, title: str, origin: Path, contents: StackContents, found: Selection
) -> Stack:
    options, label = contents.options, contents.label
    edges: dict[str, Edge] = {"duplex": "long", "duplex-short": "short"}
    edge = edges.get(options.cards)
    editions = [Edition(f"{stem}-print", title, edge, _cover(contents, found, title, edge))]
    if edge:
        title = label("stack_one_sided", name=title)
        editions.append(
            Edition(stem + ONE_SIDED, title, None, _cover(contents, found, title, None))
        )
    path = contents.night.path.name if contents.night.path else ""
    return Stack(kind, path, origin, options.paper, tuple(editions), tuple(found.items), ())


def _cover(contents: StackContents, found: Selection, title: str, edge: Edge | None) -> Paper:
    night, tonight, options = contents.night, contents.gm.tonight, contents.options
    part = cover_part(night, tonight, {"players": [], "gm": []}, options)
    context: dict[str, object] = {
        "duplex": edge,
        "paper_name": PAPER_NAMES[options.paper],
        "piles": {pile: _lines(found.items, pile) for pile in get_args(Pile)},
        "clue_list": [
            (mission, mission.handouts[index]) for mission, index in contents.mission.clues()
        ],
        "squad": contents.present,
        "waiting": night.waiting,
        "bring": found.bring,
        "apart": [
            (paper, PAPER_NAMES[paper.stationery.over(options).paper]) for paper in found.apart
        ],
        "elsewhere": found.elsewhere,
    }
    if night.campaign.next and not night.has_campaign:
        # One mission printed outside a campaign could be for any night.
        context |= {"number": None, "pool": None}
    part = Part("night/stack-cover.html", {**part.context, **context}, part.values)
    maker = tonight.maker
    return Paper(maker.kit.name, "cover", "sheet", title, "gm", maker.origin(), (part,))


def _lines(items: Sequence[StackItem], pile: Pile) -> list[CoverLine]:
    lines = []
    in_pile = (item for item in items if item.pile == pile)
    for _, alike in groupby(in_pile, key=lambda item: (item.group or id(item), item.advice)):
        first, *_ = group = list(alike)
        names = tuple(item.paper.title for item in group if item.group)
        count = sum(item.copies for item in group)
        title = first.group or first.paper.title
        lines.append(CoverLine(title, count, first.advice, first.cut, names))
    return lines
