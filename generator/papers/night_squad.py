"""Last week's characters, brought up to tonight."""

from generator.blocks.moves import with_points
from generator.blocks.playbook import kept_for_next_night
from generator.labels import Labels
from generator.model.campaign import Character
from generator.model.game import Game
from generator.model.night import Night
from generator.model.squad import Member
from generator.names import fold


def carried_over(game: Game, night: Night, member: Member) -> Character:
    """With tonight's pool and tracks, and no move used yet. A new player's sheet stays empty."""
    character = member.character
    if member.is_new:
        return character
    fields = with_points(
        kept_for_next_night(character.fields), game, len(night.done), _mission_record(game, night)
    )
    return character.model_copy(update={"tracks": member.tracks, "fields": fields})


def seat_name(member: Member, label: Labels) -> str:
    who = member.character.name or member.character.player or label("new_player")
    return f"{who} ({member.playbook.name})"


def _mission_record(game: Game, night: Night) -> list[str]:
    """Sheets are sent on ahead of the night, so a sealed mission's row stays empty."""
    paths = (*filter(None, [night.path]), *game.paths)
    missions = {fold(m.title): m for path in reversed(paths) for m in path.missions}
    found = ((title, missions.get(fold(title))) for title in (*night.done, night.title))
    return [title if not each else "" if each.spoiler else each.title for title, each in found]
