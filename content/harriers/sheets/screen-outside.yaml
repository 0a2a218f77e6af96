sheet: Screen, players’ side
kind: screen
orientation: both
copies: One, to match the GM screen. Mount these four panels on the outside.
pages:
  - title: Throw the dice
    picture: {file: ../art/screen-1.svg, alt: "A river town at night, under searchlights"}
    columns: 2
    portrait_columns: 1
    blocks: [{show: dice}, {show: Helping}, {show: lookup}]
  - title: Read the margin
    picture: {file: ../art/screen-2.svg, alt: "Fens, docks and factory chimneys"}
    columns: 2
    portrait_columns: 1
    blocks: [{show: outcomes}, {show: Details}, {show: The two tests}, {show: Last legs}]
  - title: Choose your ground
    picture: {file: ../art/screen-3.svg, alt: "A laboratory on a hill, with lightning and a tank"}
    columns: 2
    portrait_columns: 1
    blocks: [{show: moves_by_stat, brief: true}, {show: Reacting}, {show: Combat order}, {show: Trust, brief: true}]
  - title: It gets worse
    picture: {file: ../art/screen-4.svg, alt: "A churchyard and a ruined chapel by moonlight"}
    columns: 2
    portrait_columns: 1
    blocks:
      - show: escalation
      - show: Damage and death
      - show: Healing
      - {show: timers, title: Timers and thresholds}
