sheet: First night
stamp: Top secret
copies: One, to read aloud and fill in together
blocks:
  - columns:
      - - title: The premise
          style: typed
          text: |
            It began in 1933, with a promise of miracle cures. Over many “treatments”, Nazi
            scientists relieved their new Chancellor of 18.3 gallons of blood, and from it they grew
            **one hundred clones of Hitler**. Forced growth has not improved them.

            The laboratory is at Dietfurt, near his birthplace, where no Allied army would think
            to look.
      - - title: Your orders
          style: typed
          text: |
            You are Harriers: secret commandos, behind the lines, armed with what you can scrounge.
            You answer to the Harrier Chief.

            Be at the Munchner Cafe, Simbach-am-Inn, on Sept. 20th at 14:00. Mention the **cold
            winter**. Whoever mentions it back is on your team.

            **Kill or capture all 100.**
  - style: note
    text: >-
      **Play that meeting in character.** Let your Trust and Loyalty colour it, and remember that you
      need each other. Then take your first briefing, and plan quickly. Allow two to three hours for
      the night, with a break or two.
  - title: Which horror shall we stop?
    show: paths
  - title: What we agree on
    aside: before any dice
    text: >-
      This is pulp adventure horror, with little respect for history. Tick anything that someone would
      rather leave out. Nobody owes a reason, and the list can grow at any time.
    blocks:
      - name: Off the table
        columns:
          - [{name: Leave out, checklist: [Ghosts, Aliens]}]
          - [{name: Leave out, checklist: [Spiders, Gore]}]
          - [{name: Leave out, checklist: [Body horror, Children in peril]}]
      - columns:
          - [{fields: [{name: Also off the table, lines: 2}]}]
          - [{fields: [{name: "The genre: we want more of", lines: 2}]}]
