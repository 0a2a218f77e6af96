sheet: GM screen
kind: screen
audience: gm
orientation: both
copies: One, in landscape or portrait
pages:
  - title: The squad
    portrait_columns: 1
    blocks:
      - columns:
          - [{show: Squad scenes}, {show: odds}]
          - [{show: Profile changes}, {show: Resolving a burden}]
        widths: [4, 3]

  - title: Under fire
    portrait_columns: 1
    blocks:
      - columns:
          - [{show: Action scenes}]
          - [{show: Fallout}]

  - title: Beginning and endgame
    portrait_columns: 1
    blocks:
      - columns:
          - [{show: Making a grunt}]
          - [{show: The last scene}, {show: Denouement}, {show: Epilogue}, {show: Chat}]
        widths: [5, 9]
