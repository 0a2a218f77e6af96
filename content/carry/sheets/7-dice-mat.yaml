sheet: Dice mat
orientation: landscape
every_night: true
reuse: true
copies: One, in the middle of the table
blocks:
  - columns:
      - - title: Ranking officer’s action pool
          style: boxed
          text: If you **agree** with the orders, put a die here.
          picture: {file: ../art/stripes.svg, alt: Three chevrons}
          space: 50
      - - title: After the last round
          steps:
            - >-
              The GM and the ranking officer may each put in one die of their own, no bigger than
              the biggest already in their action pool.
            - Roll both action pools and add each up. The higher total wins.
            - Any player may roll their burden die again.
            - The dice all leave play, except the burden dice.
            - Hand out the **Fallout**. The winning total, less the losing one, gives the points to spend.
      - - title: GM’s action pool
          style: boxed
          text: If you **disagree** with them, put a die here.
          picture: {file: ../art/grass.svg, alt: Tall grass}
          space: 50
  - columns:
      - - title: Burden dice
          style: boxed
          text: Some Fallout must go to everyone who put one in. Then they go back to their owners.
          picture: {file: ../art/pack.svg, alt: A soldier’s pack}
          space: 32
      - - title: Out of play
          style: boxed
          text: Starts with one of each size. Dice that the GM rolls in a Squad scene come here.
          picture: &dice {file: ../art/dice.svg, alt: "A d6, a d8, a d10 and a d12"}
          space: 32
      - - title: GM’s pool
          style: boxed
          text: Starts with two dice for every player. In a Squad scene, the GM may select any size.
          picture: *dice
          space: 32
