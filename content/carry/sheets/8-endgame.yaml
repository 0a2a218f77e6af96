sheet: Endgame
copies: One, for the end of the game
first_night: no
pages:
  - blocks:
      - columns:
          - [{show: The last scene}]
          - [{show: Denouement}, {show: Epilogue}, {show: Chat}]
        widths: [1, 2]
      - title: Scores and epilogues
        name: Grunt
        table:
          columns:
            - {name: Grunt, width: 7}
            - {name: Target, width: 7}
            - {name: Die, width: 3}
            - {name: Unresolved burdens, width: 5}
            - {name: Score, width: 3}
            - {name: Order, width: 3}
            - {name: Epilogue, width: 18, lines: 2}
          rows: [[""], [""], [""], [""], [""], [""]]
