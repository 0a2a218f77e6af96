sheet: Roll results
kind: rolls
copies: One for every two players
pages:
  - blocks:
      - show: Fallout
      - {show: odds, aside: "a Squad scene’s first roll, before any push"}
      - show: Ties
