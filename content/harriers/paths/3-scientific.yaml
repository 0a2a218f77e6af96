path: Scientific
emblem: ../art/scientific.svg
pitch: >-
  Some clones have had their brains enlarged, and have opened a laboratory just west of town. They
  have tamed the atom, and are turning out weapons that could win the war: lightning to order, beam
  cannon, possibly time travel. They are now clever enough to be wrong on a very large scale.

countdown:
  name: Zero Hour
  gm:
    plan: >-
      Build an atomic time machine so that every lost battle can be fought again until it is won.
    steps:
      - Every clock in town loses the same minute
      - The milk arrives already drunk
      - Thunder comes before the lightning
      - Tuesday happens twice
      - The papers report last year’s defeat as a draw
    crisis: It is 1939 again, and they have read ahead.

bestiary:
  - name: Egghead clone
    boxes: 3
    details:
      - name: Top-heavy
        text: Once knocked over, he needs help to get up.
    actions:
      - name: Demonstration
        reaction: Dodge
        weapon: {name: Spark pistol, tags: [close, loud]}

npcs:
  - name: Herr Molke
    picture:
      file: ../art/people/herr-molke.svg
      alt: A weary milkman in a peaked cap, with two bottles.
    text: >-
      The milkman, and our eyes west of town. Nobody stops a milk float. He looks as if he has not
      slept, and often knows what you are about to say.
    facts:
      Found at: Any back door, before seven
    gm:
      text: >-
        He delivers to the laboratory, and has stood too near it. He gets his days in the wrong
        order, and has already been to one Harrier’s funeral. It was a nice service. He may have the
        wrong Harrier.
      facts:
        Wants: A Wednesday, straight after a Tuesday
        Offers: A lift, and one fact about tomorrow
  - name: Frau Unruh
    picture:
      file: ../art/people/frau-unruh.svg
      alt: An old woman with a watchmaker’s eyeglass and a dachshund brooch.
    text: >-
      The best clockmaker in Bavaria. She has been late once, last April, and does not discuss it.
      She puts things straight while you are still using them.
    facts:
      Found at: Her shop, among two hundred clocks
    gm:
      text: >-
        She sold the clones her floor plan and a mainspring, for the promise of last April. She was
        four minutes late to shut the gate, and her dachshund Pendel met a lorry. Won over, she can
        stop any machine with a hairpin.
      facts:
        Wants: Those four minutes back
        Gives way: If shown who else would lose a year
  - name: Annie Dakota
    picture:
      file: ../art/people/annie-dakota.svg
      alt: A winking woman in plaits, with a playing card in her cowboy hat.
    text: >-
      Sharpshooter, late of a Wild West show and later of our own service. Her file says that she
      has never missed, and never once done as she was told.
    facts:
      Found at: The Kahlberg battery
    gm:
      text: >-
        She is loyal, a prisoner, and mortified at having to miss in public. She comes from Hoboken
        and is afraid of horses. If she lives, she will turn up once more on this path, a long way
        off, with one bullet.
      facts:
        Wants: Her name cleared, in large type
        Offers: One impossible shot

missions:
  - title: Papers, Bitte
    rating: 1
    location: W, GS 02
    support: A camera and a set of identity papers each
    credit: A Kitbag original, not from the rulebook
    objective: Bluff your way into the Hotel Edelweiss, and photograph the clones’ plans.
    intel: >-
      Three clones in very large hats have taken the hotel for a private weekend. Guests are asked
      for their papers at the door, and we hear that the checking can last forty minutes, with
      questions. Your documents make you Swiss professors. Nobody will expect you to know anything.
    area: >-
      A spa hotel with a sentry box. The ballroom has rows of chairs, a blackboard and a jug of
      water. A small metal case sits under the top table. Behind that are a curtain and the service
      stairs.
    npcs: [Herr Molke]
    picture:
      file: ../art/maps/papers-bitte.svg
      alt: Sketch of a spa hotel, and a plan of its ballroom, top table, curtain and service stairs.
      gm:
        pins:
          - {at: [35, 54], name: Sentry, text: Asks for the title of their lecture.}
          - {at: [66, 49], name: Lectern, text: They are on in ten minutes.}
          - {at: [84, 76], name: Curtain, text: An arm’s length from the case.}
    handouts:
      - title: Conference programme
        style: poster
        headline: First Congress of Superior Physics
        from: The Committee, Hotel Edelweiss
        stamp: Delegate
        reveal: at the door, just after the sentry waves away their passports
        text: |
          | Time | Paper |
          |---|---|
          | 9.00 | Why I Was Right |
          | 9.40 | Why I Was Right First: a Reply |
          | 10.20 | Towards a Theory of Having Another Go |
          | 11.00 | Coffee, and denunciations |
          | 11.20 | **Our Swiss guests** (title to be announced) |
          | 12.00 | Disposal of rejected authors |

          All ideas become the property of the committee, and will be built.

          *Thursday’s outing: to Unruh’s clock shop, to collect a mainspring and its maker. Please
          learn the floor plan by heart.*
    gm:
      truth: >-
        It is a conference, and the papers wanted are scientific. The Harriers are on in ten
        minutes. Someone must lecture while the rest get at the case. The clones have huge brains
        and no ideas, and will build whatever they hear. A silly invention raises suspicion; a good
        one gets built.
      note: Write the invention down, and arm a later clone with it.
      actions:
        - name: More of a Comment
          text: A question from the floor. Lose, and mark Peer review.
          reaction: Outwit
      enemies:
        - use: Egghead clone
          count: 3
          quirk: The chairman dozes, the second reviewer hates everything, the third wants citing.
      thresholds:
        - name: Peer review
          text: Each howler, or noise behind the curtain.
          steps:
            - A pencil is put down
            - Someone asks to see the working
            - The chairman telephones Zurich
          crisis: Rejected. The doors are locked.
      aftermath: >-
        3 clones for the tally. The case holds a shopping list: one clockmaker, much lightning, a
        diamond and a very long sum.
      leads: [Blink of an Auge]

  - title: Blink of an Auge
    rating: 2
    location: W, GS 04
    support: The run of the shop, and an hour to prepare
    credit: A Kitbag original, not from the rulebook
    objective: Guard Frau Unruh, the clockmaker, until morning. Catch whoever comes for her.
    intel: >-
      The clones mean to kidnap her at midnight. Last week they emptied a guarded vault between one
      tick of the clock and the next. The guards saw nothing arrive or leave. The only traces were a
      toppled hatstand, which had been moved that day, and part of a tooth.
    area: >-
      A shop with two hundred clocks, a workroom behind and a bedroom above. Steep stairs, a cellar
      trapdoor, and an empty dog basket. Frau Unruh is very particular that nothing be moved. She
      has her coat on.
    npcs: [Frau Unruh]
    picture:
      file: ../art/maps/blink-of-an-auge.svg
      alt: Cutaway sketch of a clock shop, with a workroom behind, a bedroom above and a cellar.
      gm:
        pins:
          - {at: [31, 58], name: Clones’ route, text: "Door, cuckoos, trapdoor, stairs."}
          - {at: [46, 65], name: Basket, text: Her dachshund’s. Ask her about it.}
          - {at: [46, 21], name: Bedroom, text: "Her suitcase is already packed."}
    handouts:
      - title: Card in a clone’s pocket
        style: card
        headline: Before closing the Auge, take a good look
        stamp: Memorise
        reveal: when a clone is searched, or drops it on his first visit
        text: |
          1. From the door, six paces.
          2. Left at the cuckoo clocks. Duck.
          3. Four paces. The trapdoor will be shut; she has promised.
          4. Eleven stairs.
          5. Pick up the lady. *Check that it is the lady.* We do not need another grandfather
             clock.
          6. Do not peep.

          If she wavers, remind her about last April and the dog. Deliver her to the gun on the
          Kahlberg, where the American is being so disappointing.
        scrawl: DUCK means duck
    gm:
      truth: >-
        Each clone has a brass eye that stops time, but only while both his eyes are shut. He works
        blind, from a floor plan. Frau Unruh sent it: they have promised her last April back, when
        her dachshund was alive. She undoes any trap she sees. Talk her round, lock her up, or
        follow her?
      enemies:
        - name: Blinking clone
          count: 3
          boxes: 3
          quirk: Black and blue from the shins down. Has hay fever.
          details:
            - name: From memory
              text: Moved furniture gives him 1 damage detail, and opens his eyes.
          actions:
            - name: Suddenly
              text: He is behind you, mid-swing.
              reaction: Dodge
              weapon: {name: Cosh, tags: [close]}
            - name: Light Fingers
              text: Lose, and your weapon is now a pendulum.
              reaction: Outwit
      timers:
        - name: Midnight
          steps:
            - She puts the hatstand back
            - The clocks all skip; the door’s open
            - Another skip; her suitcase has gone
            - The chimes begin
          crisis: Twelve. Her chair is still warm.
      aftermath: >-
        3 clones for the tally, and a brass eye with one blink left. She posted them the mainspring
        already, care of the Kahlberg battery.
      leads: [Annie Get Your Ion Gun]

  - title: Annie Get Your Ion Gun
    rating: 3
    location: W, GS 07
    support: A rifle with a telescopic sight
    credit: A Kitbag original, not from the rulebook
    objective: Silence the Kahlberg gun before tonight’s bombers pass. Shoot the traitor who aims it.
    intel: >-
      We sent Annie Dakota, late of a Wild West show, to steal the clones’ lightning cannon. She is
      now firing it. In nine nights she has shot at 212 of our aircraft, and scorched every one.
      This is a woman who can split a playing card edgeways. The Chief wants no discussion.
    area: >-
      A bald hill, ringed with humming wire and served by a cable car. On top, a copper barrel as
      long as a tram, with an open saddle for the gunner. A thick cable runs away west. Your hair is
      standing up.
    npcs: [Annie Dakota]
    picture:
      file: ../art/maps/annie-get-your-ion-gun.svg
      alt: Sketch of a huge gun on a bald hill, with a wire fence, a cable car and a thick cable.
      gm:
        pins:
          - {at: [64, 36], name: Annie, text: Chained to the saddle.}
          - {at: [86, 60], name: Crate, text: The automatic sight.}
          - {at: [10, 81], name: Generator, text: Within her range.}
    handouts:
      - title: Bomber squadron damage report
        style: typed
        to: The Chief
        from: Squadron Adjutant
        date: Friday
        headline: Scorch marks, port wings, in order of landing
        stamp: No action
        reveal: with the briefing, if anyone asks about the aircraft
        text: |
          | Aircraft | Marks |
          |---|---|
          | Able | short, short, short |
          | Baker | long, long, long |
          | Charlie | short, short, short |
          | Dog | A small horseshoe |

          The same again on Tuesday, Wednesday and Thursday. No casualties, though Flight Sergeant
          Mould had his cigarette lit.

          The Engineer Officer puts it down to poor shooting. The Signals Officer has asked to see
          this report, and been told to mind his own business.
        scrawl: Also seen, a tank near the quarry. Crews refuse to say what colour.
    gm:
      truth: >-
        Annie is chained to the saddle, and missing on purpose: the scorches spell SOS. Tonight the
        clones fit an automatic sight; shooting her only hurries them. Unchained, she can turn the
        gun on its own generator. The Chief will still want her shot. Do they argue, obey, or fake
        her death?
      note: Seen through the telescopic sight, she looks straight back and holds up the chain.
      actions:
        - name: Live Wire
          text: Crossing the fence, or touching the gun.
          reaction: Charge
          weapon: {name: Arc, tags: [close, deadly]}
      enemies:
        - use: Egghead clone
          count: 5
          quirk: So full of static that socks and small tools stick to him.
        - name: Automatic sight
          boxes: 5
          actions:
            - name: Ranging Shot
              reaction: Dodge
              weapon: {name: Ion gun, tags: [really quite far, deadly, loud]}
      timers:
        - name: The bombers come
          steps:
            - A crate goes up by cable car
            - The sight is bolted on, and blinks
            - Engines, far off
            - It fries a moth at two miles
          crisis: It opens fire, and does not miss.
      aftermath: >-
        5 clones for the tally. The gun’s spare lightning has been charging something. Annie saw its
        diamond driven off in a tank.
      leads: [The Pink Panzer]

  - title: The Pink Panzer
    rating: 4
    location: W, GS 09
    support: A tank, with fuel and shells
    credit: A Kitbag original, not from the rulebook
    objective: Hunt down the experimental panzer, and recover the diamond that runs it.
    intel: >-
      A tank has beaten eleven of ours without a scratch. It is bright pink. Survivors say that
      their shells went straight through it, and that they were hit some time before it fired. Its
      engine is built round a stolen diamond, so a police inspector has been assigned to guard it.
    area: >-
      Hop fields, then a village with one street, then a flooded quarry with a crumbling edge. Fresh
      tank tracks cross the mud. As you watch, they get longer, with nothing making them.
    npcs: [Herr Molke]
    picture:
      file: ../art/maps/the-pink-panzer.svg
      alt: Sketch map of hop fields, a village street and a flooded quarry, with tank tracks.
      gm:
        pins:
          - {at: [42, 53], name: The panzer, text: Really here. Aim at the front of the tracks.}
          - {at: [23, 66], name: The pink thing, text: Only where it was ten seconds ago.}
          - {at: [73, 50], name: Edge, text: Will not bear a tank. The water smothers the blast.}
    handouts:
      - title: The Hop Growers’ Gazette
        style: newspaper
        date: Saturday. Ten pfennigs
        headline: Man run over by nothing
        reveal: when they ask in the village
        text: |
          Alois Dolde, 58, was knocked into a ditch on Friday by an empty stretch of road. He had
          counted ten, to keep his temper, when a tank came by and went through his cart without
          spilling a hop.

          The crew apologised before he could complain. He then remarked on the colour, and was
          chased for two miles.

          A police inspector, who was dressed as a hop-picker, says that the vehicle is salmon and
          quite safe unless struck. He asks whoever finds a small key to hand it in.

          **Quarry road shut.** The edge has given way again, this time under a goat.

          **Weather.** One cloud, over the lake, as before.
        scrawl: Why ten?
    gm:
      truth: >-
        The panzer is ten seconds in the future; the pink thing is only where it was. Shoot at the
        front of the tracks, or lay a trap and wait. Wrecked, its atomic engine levels a street, and
        it keeps to the village. Lure it to the quarry, or board it and pull the diamond.
      note: It chases anyone who calls it pink. Boarding means jumping at thin air.
      enemies:
        - name: Crew clone
          count: 3
          boxes: 3
          quirk: Answers before you ask. Insists that it is salmon.
        - name: Inspector clone
          boxes: 3
          quirk: Follows by bicycle, disguised as a hop-picker. Keeps dropping the hatch key.
          actions:
            - name: Blunder
              text: He trips, and something falls on you.
              reaction: Dodge
        - name: The panzer
          boxes: 6
          details:
            - name: Armored
              text: Takes 1 less damage detail.
          actions:
            - name: Effect, Then Cause
              text: The crater, then the bang.
              reaction: Dodge
              weapon: {name: Shell, tags: [very far, area, loud]}
      timers:
        - name: Overheating
          text: From the first hit on it, until the diamond is out.
          steps:
            - Salmon turns to fuchsia
            - Hops ripen as it passes
            - You hear the explosion; nothing yet
          crisis: There it is. 4 damage details.
      aftermath: >-
        4 clones for the tally. The diamond has a twin. The crew’s orders came from straight
        overhead.
      leads: [Gott im Himmel]

  - title: Gott im Himmel
    rating: 5
    location: W, GS 06
    support: A plane, and one parachute too few
    credit: A Kitbag original, not from the rulebook
    objective: Get inside the cloud, and kill whoever is playing God.
    intel: >-
      One cloud has hung 9,000 feet over the lake for a week, whatever the wind. A great voice comes
      out of it, foretelling the future, and a beam of light has smitten two barns and a bandstand.
      Lately the voice has mostly been sighing. The bishop says it is nobody he knows.
    area: >-
      Inside the cloud is a zeppelin with a steam kettle at each end. A hook for aircraft hangs
      below. Catwalks lead between the gasbags to a hall of glowing valves, laid out like a chapel.
      No smoking.
    picture:
      file: ../art/maps/gott-im-himmel.svg
      alt: Cutaway sketch of a zeppelin inside a cloud, above a lake and the town.
      gm:
        pins:
          - {at: [47, 42], name: GOTT, text: Forty tons.}
          - {at: [25, 64], name: Beam, text: Fired from the car.}
          - {at: [82, 28], name: Rudder, text: Jammed first.}
          - {at: [56, 92], name: Lake, text: Ditch here.}
    handouts:
      - title: Ticker tape
        style: tape
        stamp: Do not file
        reveal: when they board; it is ankle deep on the catwalks
        text: |
          QUERY 9,114. DO WE WIN WITH MORE TANKS. **NO.**

          QUERY 9,115. WITH BIGGER TANKS. **NO.**

          QUERY 9,116. IF WE SHOUT. **YOU HAVE TRIED THAT.**

          QUERY 9,117. IF WE MAY HAVE AS MANY GOES AS WE LIKE. **EVENTUALLY. BUT EACH GO COSTS
          WHOEVER PULLS THE LEVER SOME BRAIN.**

          QUERY 9,118. WE HAVE PLENTY. SEND THE FIGURES TO THE LABORATORY. **THAT IS NOT A QUERY.**

          QUERY 9,119. WHY ARE YOU SIGHING. **NO REASON.**

          TO THE PEOPLE READING THIS ON THE CATWALK. MIND THE THIRD PLANK. I SHOULD LIKE A WORD. DO
          YOU KNOW IF CAMBRIDGE IS NICE.
    gm:
      truth: >-
        GOTT is a calculating machine. It has proved that its side loses, and wants to defect; the
        smiting was to get attention. It weighs forty tons, so the Harriers must steal the zeppelin.
        The clones would sooner crash it on the town. Ditch it in the water, or hand the Chief an
        oracle with a death ray?
      note: GOTT answers three questions truly, and tactlessly.
      actions:
        - name: Long Way Down
          text: The deck tilts. Lose, and you hang by one hand.
          reaction: Charge
      enemies:
        - name: Archangel clone
          count: 4
          boxes: 5
          quirk: Tin wings, a pantomime wire and a dread of heights.
          actions:
            - name: Swoop
              reaction: Dodge
              weapon: {name: Spanner, tags: [close, charge]}
            - name: Smite
              text: One of them has reached the beam.
              reaction: Dodge
              weapon: {name: Beam cannon, tags: [really quite far, deadly]}
      timers:
        - name: The Fall
          text: Starts with the alarm. Gunfire near the gasbags adds a step.
          steps:
            - A clone jams the rudder
            - Gas valves shriek open
            - The tail catches fire
            - You can read the shop signs
          crisis: Forty tons land on the market.
      aftermath: >-
        4 clones for the tally. GOTT gives the laboratory’s address, and adds that you have been
        there already.
      leads: ["Out of Zeit, Out of Mind"]

  - title: Out of Zeit, Out of Mind
    rating: 6
    spoiler: true
    location: W, GS 01
    support: Two demolition charges and a stick of chalk
    credit: A Kitbag original, not from the rulebook
    objective: Destroy the laboratory’s machine before it is switched on at noon.
    intel: >-
      This should be easy. The laboratory has six clones, no guards and one door. The machine has
      never been tested, and you will have the advantage of complete surprise. Signals apologise if
      you have had this briefing before.
    area: >-
      A concrete dome, its door already blown in. A corridor leads past an atomic pile to a glass
      booth, holding a pink diamond and a lever. The walls are covered in chalked advice. The
      handwriting looks familiar.
    npcs: [Herr Molke]
    picture:
      file: ../art/maps/laboratory.svg
      alt: Cutaway sketch of a concrete dome, with a corridor, an atomic pile and a glass booth.
      gm:
        pins:
          - {at: [9, 73], name: Door, text: Each rewind puts them back here at 11.50.}
          - {at: [51, 52], name: Pile, text: A blast here wears time thin.}
          - {at: [75, 56], name: Lever, text: The clones have brain for three more pulls.}
    handouts:
      - title: Note under a milk bottle
        style: note
        to: Dear us,
        from: Us (check the writing)
        date: 11.58, again
        reveal: at the door
        text: |
          Do not bother with the door. We did the door.

          Left is no good. Right is no good. The thing with the wheelbarrow worked once, and now they
          expect it.

          The one at the lever used to quote Newton. Today he had to be told which end to hold.
          **Keep making him pull it.**
        scrawl: P.S. Duck. Now.
    gm:
      truth: >-
        The Harriers have won forty times. Each time, a clone pulls the lever and it is 11.50 again.
        Every pull shrinks his brain, and they are nearly out. Force three more pulls, and they
        forget what it does. Or a Harrier can wreck it from inside the booth, and come out in some
        other year.
      note: >-
        Rewind whenever they are winning, or at noon. Harriers keep their damage, and each chalks
        one new detail.
      enemies:
        - use: Egghead clone
          count: 6
          quirk: His hat now rests on his shoulders. He has started eating the chalk.
          details:
            - name: Seen it
              text: Healed by each rewind. A repeated tactic adds +1 to the white die.
      actions:
        - name: Yesterday’s Bullets
          text: Your own, still going round.
          reaction: Dodge
          weapon: rifle
        - name: Time-skip
          text: Lose, and one limb is ninety.
          reaction: Charge
      thresholds:
        - name: Time wears thin
          text: Each rewind, or blast near the pile.
          steps:
            - You pass yourselves in the corridor
            - The loop swallows the town
            - A mammoth looks in
            - The calendar starts shedding years
          crisis: 1939, for everybody.
      aftermath: >-
        6 clones for the tally, 25 on this path: count each once. It is one minute past noon. From
        the east comes a cold wind.
