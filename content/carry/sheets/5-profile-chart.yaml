sheet: Profile chart
copies: One, filled in from your book
notes: true
blocks:
  - text: >-
      The Profiles, Approaches and die sizes are those of your own book. In a Squad scene, find your
      Profile’s row and your Approach’s column.
  - {title: Profile by Approach, show: Profile chart, style: large}
  - show: Profile changes
