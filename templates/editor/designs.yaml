# How the editor lays out each kind of entry. A key that is not named here is offered under
# "More", and shown once it is written, so a new key needs no line in this file.
#
# sections  Cards, for an entry that fills a screen. A key alone is a card of its own.
# rows      Keys that stand side by side. One in brackets is shown only once it is written.
# keys      label, help, widget, `pick` (see names.py), and the `design` of what is in it.
#           `known` is the design of an item that is one of the picks.
# new       What a new one holds. `adds` offers several.
# $word     The game's own word for that label.

Entry:
  keys:
    text: {widget: prose}
    note: {widget: prose}
    gm: {label: Secrets}
    facts: {label: Facts, noun: fact, help: Labelled values of your own. An empty one prints as a blank.}
    blocks: {label: Tables and lists}
    game: {pick: games}
    extends: {label: Game, pick: games}
    emblem: {design: Emblem}
    audience: {label: Who may see it}
    icons: {noun: icon}
    tracks: {label: $tracks, noun: track}

MissionPath:
  noun: $path
  screens: [missions, npcs, bestiary]
  sections:
    - {title: $path, rows: [name game, pitch]}
    - missions
    - countdown
    - npcs
    - bestiary
  keys:
    pitch: {widget: prose}
    missions: {label: $missions, help: "Played in this order, unless their leads say otherwise."}
    countdown: {label: $countdown, help: Players see its name and empty boxes.}
    npcs: {label: $npcs}
    bestiary: {label: $enemies, help: "Describe one here, and pick it in any mission.", design: KnownEnemy}

Countdown:
  rows: [name (boxes), gm]
CountdownSecrets:
  rows: [plan, steps, crisis]
  keys:
    steps: {noun: $step, numbered: true}
    crisis: {label: $crisis}
PathSecrets:
  rows: [blocks]

Mission:
  noun: $mission
  new: {title: New mission}
  sections:
    - {title: $briefing, help: What the players are told., rows: [title rating, objective, location support, intel, area, (escalation) (spoiler)]}
    - gm
    - handouts
    - npcs
    - picture
  keys:
    title: {label: $title}
    rating: {label: $rating, help: From 1.}
    escalation: {label: $escalation, pick: escalation}
    location: {label: $location}
    support: {label: $support}
    objective: {label: $objective, widget: prose}
    intel: {label: $intel, widget: prose}
    area: {label: $area, widget: prose}
    handouts: {label: $handouts, noun: $handout, help: "Telegrams, letters and other props to hand over."}
    npcs: {label: $npcs, pick: npcs, known: NpcByName}
    picture: {label: Map, help: "Or any picture, printed on the briefing."}

MissionSecrets:
  sections:
    - {title: Secrets, help: The back of your card., rows: [truth, (note), aftermath]}
    - enemies
    - timers
    - (thresholds)
    - (actions)
    - onward
  keys:
    truth: {label: $truth, widget: prose}
    note: {label: $gm_note}
    aftermath: {label: $aftermath, widget: prose}
    location: {label: Real location}
    support: {label: Real support}
    objective: {label: Real objective, widget: prose}
    intel: {label: Secret intel, widget: prose}
    area: {label: Hidden in the area, widget: prose}
    facts: {label: Secret facts}
    blocks: {label: Secret tables and lists}
    picture: {label: $secret_map}
    enemies: {label: $enemies, pick: bestiary, known: EnemyByName}
    npcs: {label: Unexpected people, pick: npcs, known: NpcByName}
    timers: {label: $timers}
    thresholds: {label: $thresholds, noun: $threshold}
    actions: {label: $actions}
    onward: {label: $leads, pick: leads, empty: "Once the path has another mission, you can pick it here."}

Lead:
  noun: lead
  flat: true
  rows: [to when]
  keys:
    to: {label: $mission, pick: leads}
    when: {label: When they…}

Enemy:
  noun: $enemy
  new: {name: New enemy, boxes: "3"}
  rows: [name count boxes, text, actions]
  keys:
    use: {label: Based on, pick: bestiary}
    count: {label: How many, help: "", widget: short}
    boxes: {label: $enemy_boxes, help: ""}
    text: {label: Description}
    quirk: {label: $quirk}
    details: {noun: detail}
    actions: {label: Attacks and tricks, help: ""}
    picture: {label: Portrait, design: Emblem}
KnownEnemy:
  rows: [name boxes, text, details, actions]
EnemyByName:
  rows: [use count]
  keys:
    use: {label: $enemy, help: One of this path’s.}

Term:
  new: {name: New entry}
  rows: [name, text]
Action:
  noun: action
  new: {name: New action}
  rows: [name reaction weapon, text]
  keys:
    name: {help: ""}
    text: {label: What happens, help: ""}
    reaction: {label: $reaction, help: "", pick: reactions}
    weapon: {help: "", pick: weapons}

Npc:
  noun: person
  new: {name: New person, text: ""}
  rows: [name, text, picture, gm]
  sections:
    - {title: Their card, help: Players may hold it., rows: [name, text, picture]}
    - gm
  keys:
    text: {label: Description}
    picture: {label: Portrait, design: Emblem}
NpcByName:
  rows: [name]
  keys:
    name: {help: One of this path’s people., pick: npcs}
NpcSecrets:
  rows: [text]
  keys:
    name: {label: Real name}
    text: {label: What you know, help: ""}
    picture: {label: Real portrait, design: Emblem}
    facts: {label: Secret facts}
    blocks: {label: Secret tables and lists}

Timer:
  noun: $timer
  new: {name: New timer, steps: ["", ""]}
  rows: [name, steps, crisis]
  keys:
    steps: {noun: $step, numbered: true}
    crisis: {label: $crisis}
    text: {label: What advances it, help: "", widget: line}

Handout:
  noun: $handout
  rows: [title, style, to sender date, (headline), text, stamp scrawl, reveal]
  sections:
    - {title: What it is, rows: [title game, style]}
    - {title: What it says, rows: [to sender date, headline, text, stamp scrawl, notes]}
  keys:
    title: {label: $title, help: ""}
    style: {widget: pictures, pick: styles, help: ""}
    to: {help: ""}
    sender: {help: ""}
    date: {help: In any words.}
    stamp: {help: A word or two.}
    scrawl: {help: Added by hand.}
    notes: {label: Lines for notes}
    reveal: {label: $prop_reveal, help: When to hand it over.}

Picture:
  rows: [file, pins, gm, (caption), (size) (side)]
  keys:
    file: {label: File, help: "", widget: map}
    alt: {label: Description}
    pins: {help: Numbered marks that everyone sees.}
    gm: {label: Secret pins, help: ""}
Emblem:
  rows: [file]
  keys:
    file: {widget: file}
PictureSecrets:
  rows: [pins]
  keys:
    file: {label: Another picture}
    alt: {label: Description}
    pins: {label: Secret pins, help: "", quiet: true}
Pin:
  noun: pin
  flat: true
  new: {at: ["50", "50"]}
  rows: [at name text]
  keys:
    at: {widget: spot}
    text: {label: More about it, widget: line}

Deck:
  noun: deck
  screens: [cards]
  sections:
    - {title: The deck, rows: [name game, size audience, (worksheet)]}
    - cards
    - layout
    - {title: Colour and back, rows: [colour, reverse]}
  keys:
    size: {pick: sizes, widget: suggest, help: "Pick one, or type 63x88mm."}
    audience: {help: ""}
    worksheet: {pick: worksheets, blank: The first, help: The one that holds the cards.}
    columns: {label: Uses of columns, noun: column}
    cards: {help: "Write them here, or drop in a spreadsheet."}
    layout: {label: Where each fact goes, help: The rest print as labelled lines.}
    colour: {widget: deck-colour, pick: facts, help: "One for all, or one for each value of a fact."}
    reverse: {help: For each card that has none of its own.}
    lists: {label: Cards from the game, pick: lists, widget: ticks}
    hide: {label: Facts not to print, pick: facts, widget: ticks, help: ""}
Layout:
  look: card
  rows: [top_left top_right, art, banner, aside, stats, foot]
  keys:
    top_left: {pick: facts}
    top_right: {pick: facts}
    art: {pick: facts}
    banner: {pick: facts}
    aside: {pick: facts}
    stats: {pick: facts, widget: ticks}
    foot: {pick: facts}
Back:
  rows: [text, (picture)]
  keys:
    text: {widget: line}
    picture: {design: Emblem}
Card:
  noun: card
  new: {title: New card}
  rows: [title count, text, (facts)]
  sections:
    - {title: Its front, rows: [title count, subtitle, text, picture]}
    - facts
    - gm
  keys:
    count: {label: Copies, help: ""}
    facts: {pick: other_facts, help: "Cost, type, weight: whatever your cards need."}
    picture: {design: Emblem}
CardSecrets:
  rows: [text]
  keys:
    title: {label: Real title}
    subtitle: {label: Secret subtitle}
    text: {label: What you know, help: ""}
    picture: {label: Secret picture, design: Emblem}
    facts: {label: Secret facts}
    blocks: {label: Secret tables and lists}
    back: {label: Secret of the back}
OwnIcon:
  flat: true
  new: star
  rows: [file]
  keys:
    file: {label: Icon, widget: icon}

Campaign:
  noun: campaign
  sections:
    - {title: The story so far, rows: [path next, done]}
    - {title: Who is coming, rows: [players]}
    - characters
    - {title: In the print file, rows: [include, skip]}
    - {title: The campaign, rows: [name game]}
  keys:
    path: {label: $path, pick: paths, help: ""}
    done: {label: Missions done, widget: ticks, pick: route, help: Tick each as you play it., empty: Pick a path first.}
    next: {label: Tonight’s mission, pick: route, blank: Whatever comes next, help: ""}
    players: {label: Players in all, widget: attendance, help: Those with no character get playbooks to choose from.}
    characters: {label: Characters, widget: squad, help: Each gets a sheet as they stand tonight.}
    sheets: {label: Shared sheets, widget: squad, help: Filled PDFs that carry on from night to night.}
    include: {label: Also print, noun: paper, pick: papers, help: ""}
    skip: {label: Leave out, noun: paper, pick: papers, help: ""}
    house_rules: {label: $house_rules, pick: house_rules, widget: ticks, help: "With none ticked, all of them apply."}
Character:
  noun: character
  new: {character: New character}
  rows: [name playbook player]
  keys:
    name: {help: ""}
    player: {label: $player, help: ""}
    playbook: {label: $playbook, pick: playbooks, help: ""}
    look: {label: $look, pick: looks, widget: ticks}
    picks: {label: $chosen, pick: picks, widget: ticks}
    stats: {label: $stats, noun: stat, pick: stats}
    tracks: {pick: tracks}
    damage: {label: $damage, noun: line}
    scars: {label: $scars, noun: scar}

Playbook:
  noun: $playbook
  new: {name: New playbook}
  sections:
    - {title: $playbook, rows: [name game, intro, (emblem), facts, look]}
    - stats
    - moves
    - gear
    - choices
  keys:
    look: {label: $look, noun: list, inner_noun: look}
    stats: {label: $stats, noun: stat, pick: stats, widget: numbers}
    moves: {label: $my_moves, noun: $my_move}
    gear: {label: $my_gear}
Choice:
  noun: choice
  new: {pick: "1"}
  rows: [label pick, options]
  keys:
    options: {label: On offer}
Move:
  noun: $move
  new: {name: New move}
  rows: [name stat, text]
  keys:
    stat: {pick: stats}
    text: {help: What it does.}
Item:
  noun: item
  new: {name: New item}
  rows: [name, (tags), (text)]
  keys:
    name: {pick: all_items, widget: suggest}
    use: {pick: all_items}
    tags: {label: $tags, noun: tag, pick: tags, widget: suggest}

Page:
  noun: page
  new: {title: New page}
  sections:
    - {title: The page, rows: [title subtitle, columns orientation]}
    - blocks
  keys:
    blocks: {label: On the page, help: From the top down.}
Sheet:
  noun: sheet
  new: {name: New sheet}
  screens: [pages]
  sections:
    - {title: The sheet, rows: [name game, audience orientation]}
    - blocks
    - (pages)
  keys:
    audience: {help: ""}
    orientation: {help: ""}
Block:
  noun: block
  rows: [title]
  adds:
    Text: {text: ""}
    Writing lines: {lines: "4"}
    Labelled blanks: {fields: [Name]}
    Checklist: {checklist: [First thing]}
    Steps: {steps: [First step]}
    Table: {table: {columns: [Thing, Notes], blank_rows: "3"}}
    Random table: {table: {roll: d6, rows: [First result, Second result]}}
    Clock: {clock: "6"}
    Track: {track: {boxes: "6"}}
    Timer: {timer: {boxes: "4"}}
    Picture: {picture: ""}
    One of the game’s lists: {show: ""}
  keys:
    text: {help: ""}
    note: {help: After all the rest.}
    show: {pick: shows, help: One of the game’s lists or rules.}
    columns: {noun: column}
    blocks: {label: Within it}
Table:
  rows: [(roll), written_columns, written_rows, blank_rows]
  keys:
    written_columns: {help: ""}
    written_rows: {help: An empty cell prints as a blank.}
Column: {noun: column, flat: true, new: New column, rows: [name]}
Row:
  noun: row
  flat: true
  new: [""]
  rows: [(roll) (weight) (text) cells]
  keys:
    roll: {widget: cells}
    text: {widget: line}
    cells: {widget: cells}
Step: {noun: step, flat: true, new: New step, rows: [text], keys: {text: {widget: line}}}
ChecklistLine: {noun: line, flat: true, new: New line, rows: [text], keys: {text: {widget: line}}}
Blank: {noun: blank, flat: true, new: New blank, rows: [name]}
Cell: {noun: cell, flat: true, new: New cell, rows: [name]}
Track: {noun: track, new: {boxes: "6"}, rows: [(boxes), (min) (max)]}
Grid: {rows: [columns rows]}
Harm: {rows: [boxes, text]}
Points: {rows: [start per_mission uses, text]}
Stat:
  noun: stat
  new: New stat
  rows: [(name), (group) (dots), (text), (names)]
  keys:
    dots: {help: How many.}
    names: {label: Its stats, noun: stat, help: "", design: StatInGroup}
StatInGroup: {flat: true, rows: [name]}
Level: {noun: level, new: {name: New level}}

Game:
  noun: game
  screens: [playbooks, paths, sheets, decks, handouts, missions, playbook_pages]
  sections:
    - {title: The game, rows: [title language, (extends), credit]}
    - theme
    - written_stats
    - dice
    - moves
    - tracks
  keys:
    language: {pick: languages, widget: suggest, help: A code such as en or pt-BR.}
    theme: {label: Look}
    written_stats: {label: $stats}
    moves: {label: $moves}
    reactions: {label: $reactions, noun: $reaction}
    extra_moves: {label: $extra_moves}
    weapons: {label: $weapons}
    gear: {label: $gear}
    tags: {label: $tags, noun: tag}
    labels: {label: Your own words, noun: word, suggest: labels}
    lists: {noun: list}
    missions: {label: $missions, pick: all_missions}
    playbooks: {label: $playbooks}
Theme:
  rows: [name, colours]
  keys:
    name: {label: Theme, widget: pictures, pick: themes, help: ""}
    colours: {help: In place of the theme’s own.}
Colours:
  rows: [main accent tint]
  keys:
    main: {widget: colour, help: ""}
    accent: {widget: colour, help: ""}
    tint: {widget: colour, help: ""}
Fonts:
  rows: [heading body typed]
  keys:
    heading: {pick: fonts}
    body: {pick: fonts}
    typed: {pick: fonts}
Dice:
  rows: [roll, outcomes, (text)]
  keys:
    roll: {pick: rolls, widget: suggest, help: "Pick one, or type your own."}
    outcomes: {noun: outcome, help: "What each band of results means, such as 10+ or 7-9."}
Timers:
  rows: [style]
  keys:
    sizes: {noun: size}
GameSecrets:
  sections: [rules, (timers)]
  keys:
    rules: {label: Rules for the GM}
    timers: {label: $scripted_timers}
