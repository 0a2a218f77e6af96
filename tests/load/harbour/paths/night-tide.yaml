path: Night Tide
missions:
  - title: Low Water
    support: A dinghy
    objective: Reach the wreck.
    gm: {truth: It is not empty., leads: High Water}
  - High Water
