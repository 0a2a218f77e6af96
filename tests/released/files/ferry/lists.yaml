sheet: Lists
title: Everything aboard
subtitle: For the crew
columns: 2
portrait_columns: 2
picture: boat.svg
across: [{show: escalation_track}]
notes: yes
blocks:
  - show: stats
  - show: moves
  - show: reactions
  - show: extra_moves
  - show: moves_by_stat
  - show: dice
  - show: outcomes
  - show: lookup
  - show: odds
  - show: tracks
  - show: timers
  - show: tags
  - show: weapons
  - show: gear
  - show: vehicles
  - show: escalation
  - show: playbooks
  - show: paths
