sheet: Before play
copies: One, to fill in together
blocks:
  - title: Two questions
    aside: ask everyone at the table
    blocks:
      - fields: [{name: "**1.** Has any of us served in the military? Has anyone in our families?", lines: 3}]
      - fields: [{name: "**2.** Is any subject a sensitive one for us? Where are our boundaries?", lines: 3}]
  - show: Making a grunt
