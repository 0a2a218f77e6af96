playbook: Pilot
intro: You have walked away from every landing, some of them briskly.
emblem: {file: ../art/pilot.svg, alt: "The Pilot’s badge"}
facts: {Nationality: British, Languages: "English, German"}
look: [Energetic, Proud, Reserved, Intrepid]
stats: {Tough: 0, Precise: 0, Clever: 0}
gear: [flight suit, papers]
choices:
  - pick: 1
    from: [pistol, radio]
moves:
  - name: Strafe
    text: Add one situational detail to an action that shows off your flying.
  - name: Tumble
    text: When you attack with a leap, an enemy takes your first two damage details from the fall.
  - name: Eagle Eye
    text: Add one situational detail when you look at something very far or really quite far off.
tracks:
  Trust: {motto: Trust the intrepid, lowest: Precise, ask: "What makes that Harrier no hero?"}
  Loyalty: {start: +1}
