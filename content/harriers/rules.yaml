# Each rule is written once. Sheets, screens and playbooks print it with `show:`.
rules:
  - title: Details
    text: >-
      A detail is a short, true phrase about the scene, an item or a character. Exploit one so that
      it is used up, and take **+1** on that roll; then cross it out. Giving a detail a rule of its
      own costs one more detail.

  - title: The two tests
    terms:
      - {name: Genre, text: Does the detail suit this story?}
      - {name: Ambiguity, text: Can the GM build on it?}
    note: If it fails either test, reword it.

  - title: Helping
    text: >-
      Your helper throws a second black die and adds **your Trust**, but no stat. You choose which
      black die to keep. If the roll is lost, the GM’s details can fall on the helper too.

  - title: Reacting
    text: >-
      You **act** when you try something dangerous, and **react** when danger comes for you. A
      reaction costs no points, and its details can only describe your escape.

  - title: Last legs
    text: >-
      Nobody counts bullets. Mark worn gear or low ammunition **LL**. The second time, cross it
      off. Counted items are never on their last legs.

  - title: Harm
    aside: in damage details
    table:
      columns: [{width: 1}, {width: 9}]
      rows:
        - ["0", "A slap, trip, tackle or small stone"]
        - ["1", "A good punch or kick, a knife, a bullet, a ricochet, light shrapnel, hurled at a wall, a two-storey fall"]
        - ["2", "A heavy-calibre bullet, a grenade, thrown through glass, a three-storey fall"]
        - ["3", "A hail of bullets, a landmine, a jeep, mustard gas, a four-storey fall"]
        - ["4+", "A direct mortar or tank shell, tank treads, acid, trampling horses, a burning building, falling from a plane"]

  - title: Damage and death
    text: >-
      Five damage details **incapacitate** a Harrier, and any more **kills**. One phrase may count
      for several: “battered (2)”. A new Harrier joins at the next mission.

  - title: Healing
    text: >-
      Damage usually stays until the mission ends. Between missions, cross it out and write a
      **scar** for each detail. Under professional care, roll + Tough: each of your details turns
      one damage into a scar, and the GM’s add scars or complications. Scars are not damage.

  - title: Combat order
    text: >-
      The Harriers go first, unless ambushed. After that the GM cuts from one corner of the fight
      to another, like a film director. Nobody acts twice running while others can. The winner’s
      details are usually damage to the loser.

  - title: Between missions
    steps:
      - Add the clones you killed or captured to the tally.
      - Heal damage, and write a scar for each detail.
      - Add one to your pool of points, and refill it.
      - Start fresh use circles for your special actions.
      - Bring in a new Harrier for each who fell.
      - The GM marks one step of the final countdown.
