# An example of a path of your own. Copy it and change the words, or delete it.
# `kitbag edit` shows it as a form, and `kitbag build` prints every file in this folder.
#
# Indent with spaces, and keep things that belong together lined up.
# Anything after a # is a comment. Nearly every key can be left out.

game: harriers
path: Hard Cheese
pitch: The enemy has taken over an Alpine dairy, and the cows have been asked to leave.

# The master plan. Players see its name and a row of empty boxes.
countdown:
  name: Ripening
  gm:                               # whatever is under `gm:` stays off the players' papers
    plan: Build a cheese big enough to roll so that it flattens the Allied camp below.
    steps:                          # one step passes with each mission
      - There is no milk for forty miles
      - The mice are leaving the valley
      - Sappers are smoothing the mountainside
    crisis: Somebody knocks out the chocks.

# Enemies that turn up more than once. This is secret too.
bestiary:
  - name: Dairy guard
    boxes: 3                        # the damage details that it takes to stop him
    quirk: Can be smelt one scene in advance.
    actions:
      - name: Pot Shot
        reaction: Dodge             # what the players roll: Charge, Dodge or Outwit
        weapon: rifle               # one of the game's weapons brings its own tags

missions:
  - title: The Whey In
    rating: 1                       # 1 to 6; the escalation level follows it
    location: S, GS 12
    support: A milk cart
    objective: Get into the dairy, and find out where the milk goes.
    # For longer text, put >- after the key and indent the lines below it.
    intel: >-
      Two hundred churns go up the mountain every morning. Nothing comes down, not even the
      milkman.
    area: A steep track, a gate with a sentry, and a barn with a surprisingly round door.
    handouts:                       # props, to cut out and hand over
      - title: Note in an empty churn
        style: note                 # or letter, telegram, newspaper, tag, poster, menu...
        stamp: Urgent
        reveal: when they look inside a churn       # only you see this cue
        # After a | you can use Markdown: blank lines, lists, **bold** and *italics*.
        text: |
          **No milk tomorrow, please. Send instead:**

          - Red wax, four tons
          - Two chocks, the largest you have
          - A map of the valley, showing which way is down
          - Somebody to rescue me

          They have had me stirring since March. The officers are giving a supper on Friday to
          mark the launch, and I am told that I shall be in the fondue. I hope this is bad grammar.

          *The milkman*
    gm:
      truth: The barn holds one cheese, sixty feet across, and it is pointing downhill.
      enemies:
        - use: Dairy guard          # from the bestiary above
          count: 3                  # each gets his own row of boxes
      thresholds:                   # a threshold advances when the players do something
        - name: Noticed
          steps: [A churn falls over, The sentry sniffs the air]
          crisis: The alpenhorn sounds.
      aftermath: The milkman has been moved to the officers’ chalet, and is being rubbed with garlic.
      leads:                        # two leads are a fork: these missions become 2a and 2b
        - to: A Fondue Farewell     # the title of another mission in this file
          when: They go after the milkman       # only you see this
        - to: Wax and Wane
          when: They follow the order for red wax

  - title: A Fondue Farewell
    rating: 3
    objective: Rescue the milkman before supper is served.
    intel: "The chalet has one way in: the cable car."      # text with a colon needs quotes
    area: A dining room over a long drop, with a copper pot the size of a pond.
    gm:
      truth: The pot is alive, and the officers are as frightened of it as anyone.
      enemies:
        - {use: Dairy guard, count: per player}     # the same as two lines, written on one
        - name: The fondue          # an enemy for this mission only
          boxes: 5
          details:
            - name: Stringy
              text: Blades stick in it.
          actions:
            - name: Dip
              reaction: Charge
              weapon: {name: Hot cheese, tags: [close, area]}       # a weapon of your own
      timers:                       # a timer advances as time passes
        - name: Supper
          steps: [The gong, Long forks are handed round, The winch creaks]
          crisis: In he goes.
      leads: [On a Roll]            # with one way on, its title is enough

  - title: Wax and Wane
    rating: 3
    objective: See that four tons of red wax never reach the dairy.
    intel: The wax goes up by rack railway at dawn, in a heated tank. Without it, the cheese has no rind.
    area: One engine, one tank wagon and a guard’s van, on a slope that goats think twice about.
    gm:
      truth: The tank’s tap is at the back, and so is the guard’s van.
      enemies:
        - {use: Dairy guard, count: 4}
      timers:
        - name: The climb
          steps: [The last trees, The tunnel, The dairy’s whistle answers]
          crisis: The wax is delivered.
      aftermath: The milkman turns up, having eaten his way out. He says that they will roll it bare.
      leads: [On a Roll]            # both branches join again here

  # Whatever you leave out is printed as a form to fill in with a pencil.
  - title: On a Roll
    gm: {leads: [The Whey Down]}
  - title: The Whey Down            # a mission without leads is an ending
