"""Timer tracks: blank ones for the table, and scripted ones for the GM."""

from collections.abc import Iterable
from math import ceil

from generator.blocks.block import Block, Page
from generator.blocks.timer import Timer
from generator.model.path import Mission, MissionPath
from generator.model.sheet import Sheet
from generator.papers.maker import Maker

# Heights in writing lines, close enough to deal cards into two even columns.
COLUMN_LINES = 30.5
INTRO_LINES = 2.2
CARD_HEAD_LINES = 2.5
WRITTEN_STEP_LINES = 0.8
TEXT_LINE_LINES = 0.57
LETTERS_IN_A_LINE = 58
CLOCK_LINES = 6.5


def game_timer_sheets(maker: Maker) -> list[Sheet]:
    sheets = (blank_timers(maker), _threshold_cards(maker), _scripted_timers(maker))
    return [sheet for sheet in sheets if sheet]


def blank_timers(maker: Maker) -> Sheet | None:
    label, rules = maker.label, maker.game.timers
    if not rules.sizes:
        return None
    kinds = [("timer", "timers", rules.text)]
    if rules.thresholds:
        kinds.append(("threshold", "thresholds", rules.thresholds))
    pages = (
        Page(
            title=label(title),
            blocks=(
                *_intro(text),
                *_deal(maker, _blanks(maker, kind), COLUMN_LINES - INTRO_LINES * bool(text)),
            ),
        )
        for kind, title, text in kinds
    )
    return Sheet(
        name=label("blank_timers"), kind="timers", copies=label("copies_timers"), pages=tuple(pages)
    )


def mission_timers(maker: Maker, path: MissionPath, missions: Iterable[Mission]) -> Sheet | None:
    """The timers and thresholds of these missions, to cut out."""
    cards = [
        Block.model_validate({kind: timer, "name": timer.name, "aside": mission.title})
        for mission in missions
        if mission.gm
        for kind, timers in (("timer", mission.gm.timers), ("threshold", mission.gm.thresholds))
        for timer in timers
    ]
    if countdown := countdown_timer(path):
        cards.append(Block(timer=countdown, name="countdown", aside=maker.label("countdown")))
    if not cards:
        return None
    return Sheet(
        name=maker.label("timers_of", name=path.name),
        kind="timers",
        audience="gm",
        emblem=path.emblem,
        source=path.source,
        blocks=_deal(maker, cards),
    )


def countdown_timer(path: MissionPath) -> Timer | None:
    if not path.countdown:
        return None
    secrets = path.countdown.gm
    return Timer(
        name=path.countdown.name,
        boxes=path.countdown_length,
        style="lines",
        text=secrets.plan if secrets else "",
        steps=secrets.steps if secrets else (),
        crisis=secrets.crisis if secrets else "",
    )


def _threshold_cards(maker: Maker) -> Sheet | None:
    game = maker.game
    cards = [Block(threshold=card) for card in game.timers.cards]
    for vehicle in game.vehicles:
        if vehicle.boxes:
            cards.append(Block(threshold=Timer(crisis=maker.label("broken")).over(vehicle)))
    if not cards:
        return None
    return Sheet(name=maker.label("threshold_cards"), kind="timers", blocks=_deal(maker, cards))


def _scripted_timers(maker: Maker) -> Sheet | None:
    secrets = maker.game.gm
    if not secrets or not secrets.timers:
        return None
    return Sheet(
        name=maker.label("scripted_timers"),
        kind="timers",
        audience="gm",
        blocks=_deal(maker, [Block(timer=timer) for timer in secrets.timers]),
    )


def _intro(text: str) -> list[Block]:
    return [Block(text=text, style="note")] if text else []


def _blanks(maker: Maker, kind: str) -> list[Block]:
    sizes = sorted(maker.game.timers.sizes, reverse=True)
    return [Block.model_validate({kind: Timer(boxes=size)}) for size in sizes]


def _lines(maker: Maker, card: Block) -> float:
    timer: Timer | None = card.timer or card.threshold
    assert timer
    style = timer.style or ("lines" if timer.steps else maker.game.timers.style)
    if style != "lines":
        return CLOCK_LINES
    written = len(timer.steps) + bool(timer.crisis)
    text_lines = ceil(len(timer.text) / LETTERS_IN_A_LINE) + len(timer.crisis) // 42
    steps = written * WRITTEN_STEP_LINES + timer.length - written
    return CARD_HEAD_LINES + steps + text_lines * TEXT_LINE_LINES + bool(timer.supplies)


def _deal(maker: Maker, cards: list[Block], room: float = COLUMN_LINES) -> tuple[Block, ...]:
    """Pages of two columns, each card in the shorter. Blank cards use up what room is left."""
    pages: list[list[list[Block]]] = [[[], []]]

    def height(column: list[Block]) -> float:
        return sum(_lines(maker, card) for card in column)

    def fits(card: Block, column: list[Block]) -> bool:
        return not column or height(column) + _lines(maker, card) <= room

    for card in cards:
        if not fits(card, min(pages[-1], key=height)):
            pages.append([[], []])
        min(pages[-1], key=height).append(card)
    kind = "timer" if any(card.timer for card in cards) else "threshold"
    spares = _blanks(maker, kind)[::-1]
    for column in (column for page in pages for column in page):
        while fitting := [spare for spare in spares if fits(spare, column)]:
            column.append(fitting[0])
            spares.append(spares.pop(spares.index(fitting[0])))
    return tuple(Block(columns=tuple(map(tuple, page))) for page in pages)
