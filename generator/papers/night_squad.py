"""Last week's characters, brought up to tonight."""

import re

from generator.labels import Labels
from generator.model.blocks import shows
from generator.model.campaign import Character
from generator.model.game import Game
from generator.model.night import Night
from generator.model.squad import Member, pool_size
from generator.names import fold

_USE_CIRCLE = re.compile(r"move-.+-use-\d+")


def carried_over(game: Game, night: Night, member: Member) -> Character:
    """With tonight's pool and tracks, and no move used yet. A new player's sheet stays empty."""
    character = member.character
    if member.is_new:
        return character
    fields = {name: v for name, v in character.fields.items() if not _USE_CIRCLE.fullmatch(name)}
    if (pool := pool_size(game, len(night.done))) is not None:
        fields["points"] = str(pool)
    if pool is not None and shows(game.playbook_pages, "my_missions"):
        written = set(map(fold, fields.values()))
        record = {k: v for k, v in _mission_record(game, night).items() if fold(v) not in written}
        fields = record | fields
    return character.model_copy(update={"tracks": member.tracks, "fields": fields})


def seat_name(member: Member, label: Labels) -> str:
    who = member.character.name or member.character.player or label("new_player")
    return f"{who} ({member.playbook.name})"


def _mission_record(game: Game, night: Night) -> dict[str, str]:
    """Sheets are sent on ahead of the night, so a sealed mission's row stays empty."""
    paths = (*filter(None, [night.path]), *game.paths)
    missions = {fold(m.title): m for path in reversed(paths) for m in path.missions}
    record = {}
    for row, title in enumerate((*night.done, night.title), 1):
        mission = missions.get(fold(title))
        if title and not (mission and mission.spoiler):
            record[f"mission-{row}-title"] = mission.title if mission else title
    return record
