game: Night Ferry
path: Upriver
countdown: Drought
missions:
  - {title: The Spring, objective: Find the source., gm: {truth: It is a tap.}}
  - Portage
