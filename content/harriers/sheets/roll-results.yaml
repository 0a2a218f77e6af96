sheet: Roll results
kind: rolls
sides: 2
copies: One for every two players
pages:
  - title: Roll results
    subtitle: Harriers · Field manual, side 1
    blocks:
      - columns:
          - [{show: dice}, {show: odds}]
          - [{show: lookup}, {show: outcomes}]
      - show: moves_by_stat
      - columns:
          - [{show: Reacting}]
          - [{show: Helping}]
          - [{show: The two tests}]

  - title: Arms and injuries
    subtitle: Harriers · Field manual, side 2
    blocks:
      - columns:
          - - show: extra_moves
            - show: Harm
            - show: Damage and death
            - show: Healing
            - show: Last legs
          - - show: weapons
            - show: tags
            - show: gear
            - show: vehicles
