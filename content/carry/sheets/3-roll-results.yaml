sheet: Roll results
kind: rolls
copies: One for every two players
pages:
  - blocks:
      - show: Fallout
        note: Some of the Fallout must go to everyone who put in a burden die.
      - show: odds
        aside: in a Squad scene, before any push
      - show: Ties
