"""Playbooks with a character filled in."""

from collections.abc import Mapping
from dataclasses import replace

from generator.blocks.playbook import character_values
from generator.documents import Paper, Part
from generator.entries import look_up
from generator.model.campaign import Character
from generator.model.game import Game
from generator.model.playbook import Playbook
from generator.names import fold, slug
from generator.papers.maker import Maker
from generator.papers.playbooks import playbook_paper, playbook_part


def character_paper(maker: Maker, character: Character) -> Paper:
    playbook = _playbook(maker.game, character)
    who = character.name or character.player
    return replace(
        playbook_paper(maker, playbook),
        name=f"character-{slug(character.name, slug(character.player, slug(playbook.name)))}",
        parts=(character_part(maker.game, character),),
        copies=maker.label("copies_character", name=who) if who else maker.label("copies_one"),
        aliases=(who,) if who else (),
    )


def character_part(game: Game, character: Character) -> Part:
    playbook = _playbook(game, character)
    return playbook_part(playbook, character_values(character, game, playbook))


def _playbook(game: Game, character: Character) -> Playbook:
    """Their playbook, with a blank wherever they have a fact or stat of their own."""
    playbook = game.playbook(character.playbook)
    assert playbook, "the loader has checked the character"

    def opened(printed: Mapping[str, str], own: Mapping[str, str]) -> dict[str, str]:
        return {name: "" if look_up(own, name) else value for name, value in printed.items()}

    # Dots are fields already, and must know which of them the playbook fills.
    dotted = {fold(stat.name) for stat in game.stats if stat.dots}
    written = {name: value for name, value in character.stats.items() if fold(name) not in dotted}
    facts, stats = opened(playbook.facts, character.facts), opened(playbook.stats, written)
    source = character.source or playbook.source
    return playbook.model_copy(update={"facts": facts, "stats": stats, "source": source})
