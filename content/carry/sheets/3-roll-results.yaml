sheet: Roll results
kind: rolls
copies: One for every two players
pages:
  - blocks:
      - show: Fallout
      - show: odds
        aside: in a Squad scene, before any push
        blocks: [{show: Ties}]
