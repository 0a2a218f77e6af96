"""Timer tracks: blank ones for the table, and scripted ones for the GM."""

from collections.abc import Iterable

from generator.blocks.block import Block, Page
from generator.blocks.timer import Timer
from generator.model.path import Mission, MissionPath
from generator.model.sheet import Sheet
from generator.names import slug
from generator.papers.maker import Maker


class TimerPage(Page):
    """Its blocks are cards, which the layout deals into columns and pages by their heights."""

    spares: tuple[Block, ...] = ()
    """Blank cards, for the room that is left."""

    def field_words(self, card: Block) -> str:
        """The words that the timer macro names this card's fields with."""
        timer: Timer | None = card.timer or card.threshold
        assert timer
        kind = "timer" if card.timer else "threshold"
        words = [card.key] if card.key else [kind, timer.name or str(timer.length)]
        return " ".join(slug(word, "field") for word in words)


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
    pages = (_page(maker, _blanks(maker, kind), label(title), text) for kind, title, text in kinds)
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
        pages=(_page(maker, cards),),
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
    return Sheet(name=maker.label("threshold_cards"), kind="timers", pages=(_page(maker, cards),))


def _scripted_timers(maker: Maker) -> Sheet | None:
    secrets = maker.game.gm
    if not secrets or not secrets.timers:
        return None
    return Sheet(
        name=maker.label("scripted_timers"),
        kind="timers",
        audience="gm",
        pages=(_page(maker, [Block(timer=timer) for timer in secrets.timers]),),
    )


def _blanks(maker: Maker, kind: str) -> list[Block]:
    sizes = sorted(maker.game.timers.sizes, reverse=True)
    return [Block.model_validate({kind: Timer(boxes=size)}) for size in sizes]


def _page(maker: Maker, cards: list[Block], title: str = "", intro: str = "") -> TimerPage:
    kind = "timer" if any(card.timer for card in cards) else "threshold"
    return TimerPage(
        title=title,
        columns=2,
        across=(Block(text=intro, style="note"),) if intro else (),
        blocks=tuple(cards),
        spares=tuple(reversed(_blanks(maker, kind))),
    )
