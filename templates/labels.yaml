# Every fixed word on Kitbag's pages. A game's `labels:` replaces any of them.
# A word in {braces} is filled in, and may be moved or left out.
name: Name
player: Player
look: Look
gear: Gear
moves: Moves
reactions: Reactions
damage: Damage
scars: Scars
escalation: Escalation
