sheet: Screen, players’ side
kind: screen
orientation: both
copies: One, to match the GM screen. Mount these four panels on the outside.
pages:
  - title: Throw the dice
    blocks:
      - picture: {file: ../art/screen-1.svg, alt: "A river town at night, under searchlights"}
      - {show: dice, style: large}
  - title: Read the margin
    blocks:
      - picture: {file: ../art/screen-2.svg, alt: "Fens, docks and factory chimneys"}
      - {show: outcomes, style: large}
  - title: Choose your ground
    blocks:
      - picture: {file: ../art/screen-3.svg, alt: "A laboratory on a hill, with lightning and a tank"}
      - {show: moves_by_stat, brief: true, style: large}
  - title: It gets worse
    blocks:
      - picture: {file: ../art/screen-4.svg, alt: "A churchyard and a ruined chapel by moonlight"}
      - {show: escalation, style: large}
