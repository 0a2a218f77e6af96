sheet: GM screen
kind: screen
audience: gm
orientation: both
copies: One, in landscape or portrait. Mount these four panels on the inside.
pages:
  - title: Rolls and moves
    columns: 3
    blocks:
      - show: dice
      - show: Helping
      - show: Details
      - show: The two tests
      - show: lookup
      - show: outcomes
      - {show: moves_by_stat, brief: true}
      - {show: extra_moves, brief: true}

  - title: What to do next
    blocks:
      - columns:
          - [{show: Nine strategies}]
          - [{show: Eight guidelines}]

  - title: Harm and weapons
    columns: 3
    blocks:
      - show: Combat order
      - show: Harm
      - show: Damage and death
      - show: Healing
      - show: Last legs
      - show: weapons
      - show: tags
      - show: vehicles

  - title: Pressure and preparation
    columns: 3
    blocks:
      - {title: Escalation, show: Using escalation}
      - show: Timers and thresholds
      - show: Trust
      - show: Loyalty
      - show: Between missions
      - show: Before the first night
      - show: At the first table
