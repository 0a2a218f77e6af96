"""The lists that a block can `show:`. Each has a template in templates/lists/."""

GAME_LISTS = (
    "stats",
    "moves",
    "reactions",
    "extra_moves",
    "moves_by_stat",
    "dice",
    "outcomes",
    "lookup",
    "odds",
    "tracks",
    "timers",
    "tags",
    "weapons",
    "gear",
    "vehicles",
    "escalation",
    "escalation_track",
    "playbooks",
    "roster",
    "paths",
)
"""What `show:` prints on any sheet."""
PLAYBOOK_LISTS = (
    "my_identity",
    "my_stats",
    "my_moves",
    "my_gear",
    "my_tracks",
    "my_damage",
    "my_scars",
    "my_missions",
    "my_blocks",
)
"""What `show:` prints in a playbook's layout, about that playbook."""
