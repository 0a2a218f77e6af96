path: Biological
emblem: ../art/biological.svg
pitch: >-
  Somebody has decided that the clones could be improved. Word from the fens south-east of town is
  of experiments and mutations: mind-readers, perhaps, or strongmen, or supermen by the squadron.
  The Chief would like it stopped while they still fit through doors.

countdown:
  name: Growing Pains
  gm:
    plan: >-
      Gather a shared mind, muscle, spare limbs and poison lungs so that eight clones can be sewn
      into one giant, who will walk to London.
    steps:
      - Fen frogs hatch with side partings
      - Every dog in town turns its head at once
      - The cobbler gets an order for size 90 boots
      - A hand is seen hitching a lift to the fens
      - Yellow fog rolls in and out, like breath
    crisis: The giant stands up and asks the way to the coast.

bestiary:
  - name: Hulking clone
    boxes: 4
    details:
      - name: Mass of Muscle
        text: He ignores the first damage detail, and laughs at you.
    actions:
      - &clobber
        name: Clobber
        text: A lunge, then grappling, bashing and strangling.
        reaction: Dodge
        weapon: {name: Swinging fists, tags: [close, deadly]}

npcs:
  - name: Old Wenzel
    picture: {file: ../art/people/old-wenzel.svg, alt: "A bearded boatman with a pipe, winking."}
    text: Punts anything anywhere, and asks no questions. Answers none either, unless you have tobacco.
    facts: {Found at: The docks, Says: “Mind the wet bit.”}
    gm:
      text: >-
        He carries Dr Baum’s jars to the fens, and knows every yard of firm ground. He is paid in
        parts: his left arm is new, and salutes in its sleep.
      facts: {Wants: His old arm back, Can offer: A way round the causeway}
  - name: Night Sister Lamm
    picture: {file: ../art/people/night-sister-lamm.svg, alt: A tired nurse with a lamp.}
    text: Thirty years on nights. Nothing surprises her, and visiting hours are over.
    facts: {Found at: The hospital, Says: "“Whose is this?”"}
    gm:
      text: >-
        She showed the third arm to the doctor who reported it, and blames herself for his death.
        The patients still obey her, for about a minute at a time.
      facts: {Wants: Nobody else hurt on her shift, Can offer: "Keys, a lamp and stitches"}
  - name: Dr Baum
    picture: {file: ../art/people/dr-baum.svg, alt: A beaming surgeon with a needle and thread.}
    text: A surgeon with a warm smile and beautiful stitching. He looks at you as a tailor looks at cloth.
    facts: {Struck off: In four countries, Says: "“Are you using that?”"}
    gm:
      text: >-
        He loves the clones as sons, and thinks that they would stop quarrelling if only they were
        closer. Admire his needlework and he will explain anything.
      facts: {Wants: One big happy family, Fears: Being asked for his favourite}

missions:
  - title: Seeing Double
    rating: 1
    location: NW, GS 05
    support: None
    credit: From the rulebook; threshold, clues and colour by Kitbag
    objective: Find the clone. If he is alone, take him alive and learn what he knows.
    intel: >-
      A clone has reportedly been seen at a cabin, in a field to the south-east of town. Our
      commandos in Dietfurt will take a prisoner off your hands and carry on the questioning.
    area: >-
      Thin trees, widely spaced, with hills rising out of them. The moss under your boots gives way
      ahead to bare earth and gravel slopes. A stream has cut a valley, and the cabin sits snugly in
      it.
    picture:
      file: ../art/maps/seeing-double.svg
      alt: Sketch map of a cabin in a stream valley, beyond thin woods and gravel hills.
      gm:
        pins:
          - {at: [81, 53], name: The clone, text: "At the window, watching the gravel."}
          - {at: [72, 62], name: The bin, text: "By the door, not yet emptied."}
          - {at: [36, 87], name: Stream bed, text: "Cover, all the way to the cabin."}
    handouts:
      - title: Papers from the cabin
        style: letter
        headline: School for Doubles, Fen Road
        from: Matron
        date: End of summer term
        stamp: Passed
        reveal: when the cabin is searched
        text: |
          **Leaving report, pupil 41**

          | Subject | Mark | Remarks |
          |---|---|---|
          | Resemblance | 10 | Uncanny. Has not asked why. |
          | Shouting | 9 | Audible in Austria. |
          | Waving from cars | 7 | Should wait for the car. |
          | Childhood memories | 2 | Issued twice. Keeps losing them. |
          | Painting | 1 | True to the original. |

          Fully trained for his post. Of no use to the Doctor, having nothing worth grafting.
          Keep him nearby, and well away from the rest of his class.
      - title: Note from the bin
        style: note
        headline: If you are discovered
        stamp: Burn this
        scrawl: Buy matches
        reveal: when anyone looks in the bin
        text: |
          1. Do not make a speech.
          2. Report to the warehouse by the docks, north side, grid square 02. It has two boats
             in dry dock.
          3. It will look empty. Go in anyway.
          4. There is no password. Once one of the staff has seen you, they all have.
          5. You may notice a family likeness. This is a coincidence.
          6. Do not lean on the crates.

          Burn this note. Do not simply put it in the bin, like last time.
    gm:
      truth: >-
        He thinks he is the Führer’s body double, and has no idea that he is a clone. He fears and
        hates the Harriers. Pressure gets little from his foggy past, except a sharp memory of
        training at a facility nearby. The cabin’s papers bear him out; those in the bin send him to
        a warehouse if discovered.
      note: The book files this under NW, yet puts the cabin south-east of town. Use either.
      enemies:
        - name: Body-double clone
          boxes: 3
          quirk: Proud of the likeness, which he puts down to hard work.
          actions:
            - name: Snipe
              text: Once he has spotted them, an occasional shot from the cabin.
              reaction: Dodge
              weapon: {name: Sniping pistol, tags: [far, loud]}
      thresholds:
        - name: Spotted
          text: Noise, or crossing open ground.
          steps:
            - Gravel rattles down the slope
            - The speech rehearsal indoors stops
            - A curtain twitches; the lamp goes out
          crisis: He opens fire, and plans his escape.
      aftermath: >-
        1 clone for the tally. The note in the bin gives the warehouse. Does anyone tell him what he
        is?
      leads: [Mien Bruder's Keeper]

  - title: Mien Bruder's Keeper
    rating: 2
    escalation: Tainted
    location: N, GS 02
    support: None
    credit: From the rulebook; objective, timer, clues and colour by Kitbag
    objective: Search the warehouse, deal with its clones and bring out the paperwork.
    intel: >-
      Several clones have been seen at work in a dockside warehouse. One theory is that they are
      commandos in training. It may be something odder than that.
    area: >-
      Nobody in sight. Two boats stand in dry dock, among dozens of scattered crates of weapons for
      the front. A small office at the rear holds a radio, and files on the arms shipments and the
      other clone facilities.
    picture:
      file: ../art/maps/mien-bruders-keeper.svg
      alt: Sketch plan of a warehouse with two boats in dry dock, crates and a rear office.
      gm:
        pins:
          - {at: [64, 29], name: Three clones, text: "Crouched, facing the office."}
          - {at: [70, 70], name: Three more, text: To cut off the way out.}
          - {at: [16, 68], name: Wenzel’s punt, text: Waiting for a crate.}
    npcs: [Old Wenzel]
    handouts:
      - title: Shipping documents
        style: typed
        headline: Goods out
        from: Dock warehouse, N, GS 02
        date: Week 39
        stamp: Dispatched
        scrawl: "Checked by: us. Countersigned: also us."
        reveal: when the office is searched
        text: |
          | To | Goods |
          |---|---|
          | The front | Rifles, 40 crates |
          | Factory, N, GS 01 | Brass, 2 tons. Eggs, 900. Doors, 6 (replacements). |
          | Hospital | Grey paint. Catgut, 3 miles. Gloves, in threes. |
          | Upstairs office | Throat pastilles, 1 gross. Canaries, 12 more. |
          | Doctor, by punt | Spinal fluid, ours, 6 jars |

          Factory first, as they get upset when the eggs are late. Drivers are reminded not to
          say anything to the two gentlemen there, or look as if they might.
    gm:
      truth: >-
        These clones know what they are, never speak, and move in eerie unison. They wait behind the
        crates without a sound, then spring together to grapple and subdue. If found first, they try
        the same ambush, less well.
      note: A subdued Harrier is nailed into a crate for the fens. Chase the boat, or get the files?
      enemies:
        - name: Silent clone
          count: 6
          spare: 2
          boxes: 3
          quirk: When one gets dust up his nose, they all sneeze.
          details:
            - name: Telepathy
              text: What one sees or hears, they all know.
          actions:
            - name: Commune
              text: They strike together, with timing that no signal could explain.
              reaction: Charge
              weapon: fists
      timers:
        - name: The ambush
          text: While the Harriers linger inside.
          steps:
            - Six mugs of coffee, equally drunk
            - A crate is nearer than it was
            - Breathing, all round, in step
            - The street door is quietly bolted
          crisis: They spring, from every side at once.
      aftermath: >-
        6 clones for the tally. What one prisoner sees, any runaway sees too. The shipping documents
        point to a factory with a remarkable appetite.
      leads: [Might Makes Reich]

  - title: Might Makes Reich
    rating: 3
    location: N, GS 01
    support: None
    credit: From the rulebook; objective, threshold, clues and colour by Kitbag
    objective: Put both big clones out of action, and find out who made them that size.
    intel: >-
      Two clones work at a factory a few streets from the docks. Nobody in town matches their height
      or muscle. A truck mechanic offended a huge man near it one night, and died of one punch.
    area: >-
      Lights on, and both chimneys smoking. Inside, humming machines stamp out what look like
      bullets. There is a small office at the rear.
    picture:
      file: ../art/maps/might-makes-reich.svg
      alt: Sketch plan of a factory with two chimneys, rows of machines and a rear office.
      gm:
        pins:
          - {at: [34, 53], name: Big Otto, text: Straightening a press.}
          - {at: [71, 53], name: Bigger Otto, text: Eating eggs.}
          - {at: [79, 71], name: Accident book, text: On the desk.}
    handouts:
      - title: Works accident book
        style: ledger
        from: The foreman
        date: Week 40
        scrawl: "Days since last accident: 0"
        reveal: when the office is searched
        text: |
          | Day | What happened |
          |---|---|
          | Mon. | No. 2 press fell on Big Otto. Press written off. |
          | Tues. | Bigger Otto tried the telephone. Telephone written off. |
          | Wed. | Somebody said “little”. New wall ordered. |
          | Thurs. | The Doctor came from the fens to take cuttings from their arms. Said the cuttings are doing nicely at the hospital, west wing, and one can already wave. |
          | Fri. | Doctor asked whether our floor would bear eleven tons, on one foot. I said it barely bears these two. |
    gm:
      truth: >-
        Both are every bit as frightening as they look. Stealth does not occur to them: they rush an
        enemy on sight, through whatever is in the way.
      note: >-
        They are easily steered into the machinery, but the place is full of live rounds. The book
        gives the hospital and the office this same grid square.
      enemies:
        - use: Hulking clone
          count: 2
          quirk: Big Otto and Bigger Otto. They have never agreed which is which.
      thresholds:
        - name: The works goes up
          text: Each missed rush or stray burst.
          steps:
            - A drive belt snaps and flails
            - Gunpowder spills across the floor
            - Sparks; the night shift runs for it
            - Cartridges cook off by the office
          crisis: The roof lifts, and the files burn.
      aftermath: >-
        2 clones for the tally, and all the ammunition you can carry. The accident book, or a
        grateful foreman, points to the hospital.
      leads: [When the Baum Breaks]

  - title: When the Baum Breaks
    rating: 4
    location: N, GS 01
    support: None
    credit: From the rulebook; objective, timer, clues and colour by Kitbag
    objective: Clear the west wing, and keep the fighting out of the other wards.
    intel: >-
      A doctor at the hospital on the river’s south side lately reported a patient with the Führer’s
      face and three arms. That doctor is now dead, and the Reich has taken over the west wing.
    area: >-
      Darkness. Somebody has cut off the wing’s electricity, and coated the insides of the windows
      in battleship grey.
    picture:
      file: ../art/maps/when-the-baum-breaks.svg
      alt: Sketch of a hospital’s darkened west wing, south of the river.
      gm:
        pins:
          - {at: [21, 56], name: The ward, text: "Six beds, all empty."}
          - {at: [31, 69], name: Ward desk, text: "Sister Lamm, and her inventory."}
          - {at: [42, 69], name: Door to Casualty, text: One bolt.}
    handouts:
      - title: Night sister’s inventory
        style: ledger
        from: Sister Lamm
        date: 3 a.m.
        stamp: West wing
        scrawl: Heads recounted. Still 7.
        reveal: when someone takes a light to the ward desk
        text: |
          | Item | Admitted | Tonight |
          |---|---|---|
          | Patients | 6 | 6 |
          | Heads | 6 | 7 |
          | Arms | 12 | 17 |
          | Legs | 12 | 14, and one loose |

          Patients must **stop swapping** after lights out. Bed 3 has had Bed 5’s bad knee since
          Sunday.

          Dr Baum is delighted that the grafts take, and has sent our best parts to the fens. He
          now lacks only the lungs. These are ripening in two gentlemen at an upstairs office
          in the business district. Take their pastilles round, and hold your breath.
    gm:
      truth: >-
        Experiments have left these clones with extra arms, extra legs or a second head. They begin
        silently, but are happy to go to automatic fire: some hold an MG in two hands and a knife in
        a third. Damaged limbs go back on fast, with a noise nobody forgets.
      note: The book gives the factory and the office this same grid square.
      npcs: [Night Sister Lamm]
      enemies:
        - name: Many-limbed clone
          count: 6
          spare: 2
          boxes: 3
          quirk: They bicker over whose turn it is for the good arm.
          details:
            - name: Disgusting Consanguinity
              text: They can trade limbs, and damage details with them.
            - name: Additional limbs
              text: One extra damage detail when using two or more weapons.
          actions:
            - {name: Many Hands, reaction: Dodge, weapon: fists}
            - {name: Minor Surgery, reaction: Dodge, weapon: knife}
            - {name: Visiting Hours, reaction: Charge, weapon: MG}
      timers:
        - name: The ward round
          steps:
            - Footsteps, in threes
            - A wet click, like boots leaving mud
            - Something unbolts the door to Casualty
          crisis: They go next door for spares.
      aftermath: >-
        6 clones for the tally: count torsos. The night sister’s inventory names Dr Baum and an
        office in town.
      leads: [Pass Mustard]

  - title: Pass Mustard
    rating: 5
    location: N, GS 01
    support: None
    credit: From the rulebook; objective, threshold, clues and colour by Kitbag
    objective: Shut down the office and its two tenants, without harming the neighbours.
    intel: >-
      Two more outsize clones have moved into an office in the busy part of town. They work only
      after dark, to avoid notice. The neighbours noticed an odd chemical smell, and told the
      Allies.
    area: >-
      An ageing building of three storeys, with the office on the middle floor. One stairwell is the
      only way in. The floors above and below seem to have civilian tenants.
    picture:
      file: ../art/maps/pass-mustard.svg
      alt: Sketch of a three-storey building with one stairwell and the office in the middle.
      gm:
        pins:
          - {at: [64, 55], name: Both clones, text: With the in-tray and gas masks.}
          - {at: [56, 77], name: The dentist, text: "Gas sinks, so he is first."}
          - {at: [46, 33], name: Top landing, text: The last clean air.}
    handouts:
      - title: Letter from the in-tray
        style: letter
        headline: The Old Pumping Station, Fen Road
        from: Dr Baum
        date: Thursday
        stamp: Urgent
        reveal: when the office or either clone is searched
        text: |
          My dear boys,

          The last flask of breath was splendid. It took the paint off the punt. I now have
          everything I need, and your eight brothers have never been closer.

          Come on Sunday for the unveiling. Keep to the white posts, as the rest is bog. Do not
          touch the sluice wheel: the ground is only just firm enough as it is.

          And please do not ask which of them is in charge. It is a sore point.

          Your loving
    gm:
      truth: >-
        They look like any hulking clone, but examination finds swollen, goitre-like lumps on the
        neck: they can breathe out mustard gas. Met outside the office, they make polite
        conversation. Inside it, or if threatened, they mean to kill. Track each one’s harm
        separately.
      note: >-
        A lungful of gas is 3 damage details. Warning the neighbours also warns the clones. The book
        gives the factory and the hospital this same grid square.
      npcs: [Night Sister Lamm]
      enemies:
        - use: Hulking clone
          count: 2
          quirk: Both say “pardon me” after every plume.
          actions:
            - *clobber
            - name: Poison Gas Breath
              text: His neck swells, and out comes a yellow plume.
              reaction: Charge
              weapon: {name: Mustard gas, tags: [close, deadly]}
      thresholds:
        - name: The building fills
          text: Each plume, or wound to the neck.
          steps:
            - The office canary resigns
            - Yellow fog creeps under the door
            - It pours down the only stairs
            - Coughing from the dentist’s below
          crisis: The stairwell is lethal, with neighbours trapped.
      aftermath: >-
        2 clones for the tally, and a cupboard of visitors’ gas masks. Dr Baum’s letter gives his
        address in the fens.
      leads: [The Sum of All Führers]

  - title: The Sum of All Führers
    rating: 6
    spoiler: true
    location: SE, GS 09
    support: A punt and two demolition charges
    credit: A Kitbag original, not from the rulebook
    objective: Destroy Dr Baum’s life’s work before it can get out of the fens.
    intel: >-
      Eight clones went into the old pumping station, and none has come out. Dr Baum has since
      ordered one uniform, and 400 yards of cloth to make it from. We expect a squad of supermen and
      some sort of tent. He is giving a demonstration at dawn.
    area: >-
      White posts mark a causeway through bottomless bog. It leads to a brick engine house with a
      sluice wheel, and scaffolding where the roof was. The reeds bend towards the building, then
      away, twelve times a minute.
    picture:
      file: ../art/maps/pumping-station.svg
      alt: Sketch of a causeway through a bog, leading to a roofless engine house.
      gm:
        pins:
          - {at: [65, 29], name: The giant, text: "Lying down, knees up."}
          - {at: [89, 57], name: Sluice wheel, text: "Hold it open, and he sinks."}
          - {at: [5, 70], name: Firm ground, text: He must not reach it.}
    npcs: [Dr Baum]
    handouts:
      - title: Laundry label
        style: tag
        to: Dr Baum, by punt
        from: Zwirn & Son, tailors
        date: Saturday
        stamp: No returns
        scrawl: Is the inside leg in FEET?
        reveal: on the causeway, caught on a post
        text: |
          Tunic, 1. Trousers, 1 pair. **Collars, 8**, all the same size, to prevent argument.
          Breast pocket fitted with seat and handrail. Do not get wet: he will sink.
      - title: An invitation
        style: card
        from: The Inner Circle
        to: Dr Baum and guest (one seat)
        date: Tuesday, at midnight
        scrawl: Do come. The Leader (all four)
        reveal: in the wreckage
        text: |
          You are bidden to an evening of skittles and sacrifice at the club, S, GS 04.

          Robes will be worn. Kindly bring the deeds to your house.
    gm:
      truth: >-
        The eight are now one giant, forty feet tall, with eight heads. Each believes that he is in
        charge; Dr Baum, riding in the breast pocket, keeps the peace. Start a quarrel and it hits
        itself. Or open the sluice and sink it, if someone will hold the wheel as the water rises.
      enemies:
        - name: Grafted clone
          count: 8
          boxes: 3
          quirk: The heads vote on everything. It is always an eight-way tie.
          details:
            - name: Quorum
              text: It falls when five heads are out. A quarrel gives each 1 damage detail.
          actions:
            - name: Put the Foot Down
              reaction: Dodge
              weapon: {name: Size 90 boot, tags: [close, area, deadly]}
            - name: Eight Speeches
              reaction: Charge
              weapon: {name: Gas cloud, tags: [far, area]}
        - name: Dr Baum
          boxes: 3
          actions:
            - name: Bedside Manner
              text: He could mend those scars. Just hop up here.
              reaction: Outwit
      timers:
        - name: First steps
          steps:
            - Sixteen eyes open
            - It sits up, wearing the scaffolding
            - It stands, and finds the causeway
            - White posts snap, one by one
          crisis: Firm ground. Only an airstrike will do.
      aftermath: >-
        8 clones for the tally, 25 on this path. In the wreckage lies a party invitation from south
        of town, signed in red.
