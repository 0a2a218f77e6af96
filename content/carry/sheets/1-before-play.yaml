sheet: Before play
copies: One, to fill in together
blocks:
  - title: Two questions
    aside: ask everyone at the table
    style: large
    blocks:
      - fields: [{name: "**1.** Does any of us come from the military, or from a military family?", lines: 2}]
      - fields: [{name: "**2.** Is any subject a sensitive one for us? Where are our boundaries?", lines: 2}]
  - {show: Making a grunt, style: large}
