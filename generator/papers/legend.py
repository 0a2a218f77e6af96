"""Which of a playbook's fields stands for what. The names follow templates/lists/my_*.html."""

from dataclasses import dataclass

from generator.forms.identity import Legend
from generator.model.base import look_up
from generator.model.field_names import FieldNames
from generator.model.game import Game
from generator.model.playbook import Playbook
from generator.model.roster import stat_names


@dataclass(frozen=True)
class Offer:
    """A list to pick from."""

    most: int
    options: dict[str, str]
    """Each option's name, by the name of its tick box."""


def offers_of(playbook: Playbook) -> list[Offer]:
    fields = FieldNames()
    # What is always carried is printed first, and so has first call on a name.
    for item in playbook.gear:
        fields.name("gear", item.name)

    def offer(most: int, scope: str, names: list[str]) -> Offer:
        return Offer(most, {f"{fields.name(scope, name)}-chosen": name for name in names})

    offers = [offer(c.pick, "gear", [item.name for item in c.options]) for c in playbook.choices]
    if playbook.pick_moves:
        offers.append(offer(playbook.pick_moves, "move", [move.name for move in playbook.moves]))
    return offers


def legend_of(game: Game, playbook: Playbook) -> Legend:
    fields = FieldNames()
    stats = (name for name in stat_names(game, playbook) if not look_up(playbook.stats, name))
    return Legend(
        facts={
            fields.name("fact", name): name for name, text in playbook.facts.items() if not text
        },
        stats={fields.name("stat", name): name for name in stats},
        picks={box: name for offer in offers_of(playbook) for box, name in offer.options.items()},
        tracks={fields.name("track", name): name for name in game.tracks_of(playbook)},
    )
