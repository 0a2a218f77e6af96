playbook: Tank Commander
intro: You think best through a slit, with forty tons around you.
emblem: {file: ../art/tank-commander.svg, alt: "The Tank Commander’s badge"}
facts: {Nationality: American, Languages: "English, broken French"}
look: [Handsome, Dirty, Shaken, Cold]
stats: {Tough: 0, Precise: +1, Clever: -1}
gear: [tank crew uniform, pistol]
choices:
  - pick: 2
    from: [{name: tank shells, count: 4}, tank tools, MG, {name: demolition charges, count: 2}]
moves:
  - name: Tactical Superiority
    text: Take +1 when you roll to draw up a battle plan.
  - name: Manoeuvres
    text: For a tactical advance on the enemy, roll + Precise in place of Clever.
  - name: Devastating Shot
    text: A win with tank shells or artillery deals one more damage detail.
tracks:
  Trust:
    motto: Trust your team
    highest: Trust
    note: Settle yours after theirs.
    ask: How did that Harrier earn your respect?
  Loyalty: {start: +1}
