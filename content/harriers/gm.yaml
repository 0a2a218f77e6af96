gm:
  rules:
    - title: Nine strategies
      aside: on a loss or lull
      style: ruled
      terms:
        - name: Divide and Conquer
          text: Part them from each other, or from their guns. Smoke and patrols are good for it.
        - name: Face the Danger
          text: Bring the threat on. The dogs are loose and the barrel is swinging round.
        - name: Throw Damage Around
          text: Things burn, burst and collapse, and somebody is standing too near.
        - name: Signs and Omens
          text: Show what is coming with fresh smoke, an old warning or a dying man’s word.
        - name: There’s Always a Price
          text: They can have it, for a bribe, a ration or a favour that stings.
        - name: Show a Downside
          text: Let their best tool be too big, too messy or wrong for this range.
        - name: Are You Sure?
          text: Name what the plan will cost, then ask whether they go ahead.
        - name: Provide an Opportunity
          text: Leave a back turned, a desk unwatched or a radio still warm.
        - name: Use a Mission Action
          text: Pick an action or attack from tonight’s card, and spring it.

    - title: Eight guidelines
      aside: if unsure
      style: ruled
      terms:
        - name: Describe the ugliness of war
          text: People lived here. Show what they left, and what was done to it.
        - name: Follow the threads of character creation
          text: Pull on something from the first meeting until it leads somewhere.
        - name: Ask questions, then ask more
          text: Whom did you lose? What do you fear? What do you really want?
        - name: Leave gaps, and enjoy ambiguity
          text: Distant smoke may mean nothing, or become a fine detour.
        - name: Locate their insecurities, and apply pressure
          text: When they lean on one trick or one friend, set a problem that needs another.
        - name: Help them love and hate each other
          text: Show each at their best and their worst. Linger on every crisis of Trust or Loyalty.
        - name: Make the clones unique and uncanny
          text: Always the same face, but each with a quirk, a drive and a weakness.
        - name: Take some notes
          text: Track bonds, feuds, ruins, shortages and how far the clones have got.

    - title: Using escalation
      show: escalation
      note: >-
        Keep the level where players can see it, and pitch your details to it. It climbs along the
        path: at Vile, the last fight is near.

    - title: Timers and thresholds
      show: timers
      note: >-
        Enemies are incapacitated at 3 to 7. A sudden threat, such as a drawn gun, is one detail and
        needs no track.

    - title: Before the first night
      steps:
        - "**Choose a path.** Or ask what sort of horror the players want to stop."
        - "**Choose its first mission.** It sets the enemy’s plans moving."
        - >-
          **Write a final countdown:** the enemy builds, summons or gathers *this*, so that *that*
          will happen. Mark a step between missions, and let the signs get stranger.

    - title: At the first table
      steps:
        - Bring playbooks, handouts, pencils, and black and white dice.
        - Say how this game works, and agree on genre and limits. Play is voluntary, and the story is everyone’s.
        - Pass every playbook round. No squad needs balancing.
        - Let players read, name and flesh out their Harriers. Trust and Loyalty are theirs to play.
        - Play the first meeting, and hand over the briefing.
        - Cut the planning short, and launch the mission.

  timers:
    - name: Airstrike
      text: Pull back in time, and the bombs only rearrange the scenery.
      steps:
        - An enemy talks into a radio
        - The answer crackles back
        - Engines drone, far off
        - Planes come into sight
      crisis: The bombs fall. Serious damage, or a very quick decision.
