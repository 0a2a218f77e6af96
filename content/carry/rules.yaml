rules:
  - title: Making a grunt
    steps:
      - Each player picks a **grunt** to play.
      - text: Write the **burdens**.
        steps:
          - Put your own into one sentence.
          - Hand it to your right. That player adds something connected, such as a symptom, an issue or a cause.
          - Hand it right once more, for another addition.
      - text: Build the **dice pools** from d6s, d8s, d10s and d12s.
        steps:
          - Take turns to pick, starting with the fewest months-in and ending with the most.
          - Keep going round until the grunt with the fewest holds as many dice as they have months-in.
          - The others top up with any dice, to match their own months-in.
          - The GM takes two dice for every player.
          - Set aside a d6, a d8, a d10 and a d12. They are out of play.
      - Your **burden die** starts as a d6. Take one.
      - Read out every character and every burden.

  - title: Squad scenes
    steps:
      - Set the scene and play it out.
      - Say what is at **stake**.
      - Decide on your **Approach**.
      - Select one die. Your Approach and Profile together set the largest you may use.
      - The GM selects a die of any size from the GM’s pool.
      - Roll. The stakes go to the higher result.
      - You may **push** the conflict. Either roll a further die under a new Approach, or roll a burden die. Add your dice up.
      - The dice that you rolled pass to another player. Those that the GM rolled leave play.
      - When the GM’s pool is empty the grunts win, but every one of them hands the GM their highest die.

  - title: Profile changes
    terms:
      - name: Out of dice.
        text: >-
          With only your burden die left, move to an adjacent Profile: once a Squad scene is over, or
          at once in an Action scene. Refill your pool to your months-in.
      - name: A burden resolved.
        text: Move at once to whichever Profile you like. Refill your pool to your months-in.
      - name: Pushing too hard.
        text: Push with a burden die bigger than the largest die you are allowed, and your Profile changes at once.
      - name: Resisting.
        text: To keep your Profile, make your burden die smaller. Your pool refills all the same.

  - title: Resolving a burden
    terms:
      - name: When you are ready,
        text: call for a Squad scene about it.
      - name: Open with your burden die.
        text: No other may be rolled before it. Afterwards you are free to push.
      - name: On a win
        text: the burden is resolved. Strike it out, and change your Profile.
      - name: On a loss
        text: the burden stays, and your burden die grows by one size.
      - name: Either way,
        text: write one more sentence of your burden.

  - title: Action scenes
    steps:
      - Work out who is the **ranking officer**.
      - Set the scene and play it out.
      - From here, play goes in **rounds**.
      - The ranking officer issues orders.
      - Each grunt obeys them, or does not.
      - text: Each grunt also agrees with them, or does not.
        steps:
          - If you **agree**, hand the ranking officer a die.
          - If you **disagree**, hand the GM a die.
      - Go back to step 3 for as many rounds as the GM likes.
      - >-
        The GM and the ranking officer may each put in one die from their own pool. It can be no
        bigger than the biggest already in their **action pool**.
      - Roll both action pools and add each up. The higher total wins.
      - Any player may roll their burden die again.
      - The dice all leave play, except the burden dice.
      - Hand out the **Fallout**. Some must go to everyone who put in a burden die.
      - Burden dice go back to their owners.

  - title: Fallout
    text: The winning action pool’s total, less the losing one’s, gives the **points** to spend.
    blocks: [{show: Fallout on fodder}, {show: Fallout on a grunt}]

  - name: Fallout on fodder
    table:
      columns: [{name: Cost, width: 2}, {name: A fodder is, width: 17}]
      rows:
        - [1, Wounded]
        - [2, Shell-shocked]
        - [3, Seriously wounded]
        - [5, Killed]

  - name: Fallout on a grunt
    table:
      columns:
        - {name: Cost, width: 2}
        - {name: A grunt is, width: 6}
        - {name: Either the GM’s pool takes, width: 6}
        - {name: Or burden die grows a size, width: 5}
      rows:
        - [4, Shell-shocked, a d6, up to d8]
        - [5, Wounded, a d6 or d8, up to d10]
        - [7, Seriously wounded, "a d6, d8 or d10", up to d12]

  - title: The last scene
    steps:
      - Set the scene and play it out.
      - Each of you names a **target**.
      - Pass your burden die to the one you named.
      - Roll that die, and add the count of unresolved burdens. This is the **score**.
      - List the scores, from lowest to highest.
      - >-
        Settle a tie by the higher burden die. If it stands, go by who has more unresolved burdens,
        and last by rolling a d12.

  - title: Denouement
    aside: how this scene ends
    start: 7
    steps:
      - Tell the denouements in turn, **lowest** score first.
      - &whose Tell one for each person whose die you were given. If you were given none, tell your own.
      - Where you have a part in someone’s denouement, join in and help. Sharing it is required.

  - title: Epilogue
    aside: what becomes of each character
    start: 10
    steps:
      - Tell the epilogues in turn, **highest** score first.
      - *whose
      - Where you have a part in someone’s epilogue, join in and help. Sharing it is required.

  - title: Chat
    start: 13
    steps:
      - Talk over what you have just played.
