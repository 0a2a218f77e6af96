sheet: Rules reference
every_night: true
reuse: true
copies: One for every two players
pages:
  - columns: 2
    blocks:
      - show: Squad scenes
      - show: Profile changes
      - show: Resolving a burden
      - show: Action scenes
      - show: Fallout
