playbook: The Stranger
intro: Nobody saw you come aboard, and your ticket is already punched.
facts: {Bound for: ""}
look:
  - [Long coat, Borrowed boots, Sunday best]
stats: {Nerve: +2, Wits: +1, Heart: -1}
pick_moves: 2
moves:
  - {name: Been Here Before, text: "When you enter a new place, say what has changed since you last saw it."}
  - {name: No Name Given, text: "Whoever describes you to another gets one thing badly wrong. Say what."}
  - {name: Light Sleeper, text: "You are always awake when trouble comes, and you have your boots on."}
  - {name: An Old Debt, text: "Once a crossing, name a passenger who owes you. They remember it too."}
blocks:
  - title: Fellow passengers
    table:
      columns: [Who, Wants]
      rows: [[The widow, To be met], [The purser, A quiet night], [The child, The far bank]]
  - text: When your last box of **Strain** is ticked, tell somebody why you left.
    style: note
  - title: In your pockets
    style: boxed
    checklist: [A key to no door, Half of a letter, Two coins for the fare]
  - timer: {name: The far bank, steps: [A bell in the fog, Lights ahead], crisis: You must step off}
