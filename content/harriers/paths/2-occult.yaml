path: Occult
emblem: ../art/occult.svg
pitch: >-
  The clones have a cabal now, with robes. There is talk of blood rites and sacrifices in the
  streets south of town, and something under the churchyard has started answering. Expect second
  sight, possession and demons in person. The Chief believes in none of it, and wants it shot.

countdown:
  name: The Devil to Pay
  gm:
    plan: >-
      Gather deeds, a witness, red ink, a seal and vacant possession so that the town can be sold to
      a Duke of Hell, for a legion of demons.
    steps:
      - Every door has a lot number chalked on it
      - Something with hooves is measuring the streets
      - The pumps run red and slightly warm
      - Wedding rings grow too hot to wear
      - A SOLD board rises through the market square
    crisis: The town goes down; the legion comes up.

bestiary:
  - name: Robed clone
    boxes: 3
    details:
      - name: Hooded
        text: He sees nothing to either side.
    actions:
      - name: Cutting Remark
        text: A line of bad Latin, then the dagger.
        reaction: Dodge
        weapon: knife

npcs:
  - name: Frau Pfennig
    picture: {file: ../art/people/frau-pfennig.svg, alt: A stern woman in a hat and half-moon glasses.}
    text: Town notary, and our best informant. Forty years without a blot, or a page signed unread.
    facts: {Last seen: At the skittle club, Motto: “Initial here.”}
    gm:
      text: >-
        She is alive. She stamped the first of the cabal’s deeds herself, unread, one Friday at five
        to five, and will take any risk to put that right.
      facts: {Wants: That deed back, Can offer: The flaw in any contract}
  - name: Sister Agathe
    picture: {file: ../art/people/sister-agathe.svg, alt: "A nun in goggles, shouting over a road map."}
    text: Keeper of the holy well, and of the abbey’s only road map. She has taken no vow of silence.
    facts: {Found at: St Walburga’s, Says: "“Left! No, my left!”"}
    gm:
      text: >-
        She drove for bank robbers until 1926, and has sworn never to touch a wheel again. Watching
        others do it is agony. Release her from the oath, and hold on.
      facts: {Wants: To drive, Can offer: Holy water by the gallon}
  - name: Linnet
    picture: {file: ../art/people/linnet.svg, alt: A young woman in headphones.}
    text: Our wireless operator. Thirty words a minute, and never one about herself.
    facts: {Found at: The dolls’ hospital, Signs off: “Love to all.”}
    gm:
      text: >-
        She loves the night operator at headquarters, whom she knows only by his Morse. The cabal
        chose her because nobody in town has a fuller heart.
      facts: {Wants: To hear his voice, Can offer: Whatever the cabal says by wireless}

missions:
  - title: Sect's Crime
    rating: 1
    location: S, GS 04
    support: Two police badges, borrowed
    credit: A Kitbag original, not from the rulebook
    objective: Find out which clone killed our informant, and what she had discovered.
    intel: >-
      Frau Pfennig, the town notary, has been watching a sect that meets at the skittle club. On
      Tuesday she went in. On Wednesday the cleaner found her hat in a chalk circle, and a great red
      stain. There are four suspects, and one description fits them all.
    area: >-
      A beer hall with one skittle lane, its floor sounding hollow at the far end. Four robes on
      four pegs. A kitchen that smells of soup, a locked committee room, and the stain, roped off
      like an exhibit.
    picture:
      file: ../art/maps/sects-crime.svg
      alt: Sketch plan of a beer hall with a skittle lane, a stain, a kitchen and a locked room.
      gm:
        pins:
          - {at: [48, 19], name: Frau Pfennig, text: Under the boards.}
          - {at: [79, 62], name: Six empty jars, text: Beetroot.}
          - {at: [88, 31], name: The minutes, text: On the table.}
    handouts:
      - title: Minutes of the Inner Circle
        style: typed
        from: The Leader (taking minutes)
        date: Wednesday
        stamp: Approved
        scrawl: Two spelling mistakes. P.
        reveal: when anyone searches a robe or the committee room
        text: |
          *Present: the Leader, the Leader, the Leader and the Leader.*

          1. **The sacrifice.** Carried out in the dark, as is traditional. Each member thanked
             himself.
          2. **The body.** Presumed taken by the Powers, along with her sandwiches.
          3. **Kitchen.** Six jars of beetroot are missing.
          4. **Mice.** Heard again under the lane. One sneezed.
          5. **The deeds.** We now hold every house in town. The top box keeps going astray and
             coming back tidier.
          6. **The witness.** Ready for fitting at Lindner’s, the optician.
    gm:
      truth: >-
        Nobody killed her. All four fainted when the lights went out, and each now proudly
        confesses. Frau Pfennig supplied the stain, and is under the lane copying proof of the real
        crime: they have swindled the whole town out of its deeds. She wants another hour. Pull her
        out, or keep them talking?
      note: No two confessions agree on the weapon. Doubt one and he offers to demonstrate.
      npcs: [Frau Pfennig]
      enemies:
        - use: Robed clone
          count: 4
          quirk: One lisps, one hums, one takes minutes, one is afraid of candles.
      thresholds:
        - name: The penny drops
          text: Each slip, or hole picked in a story.
          steps:
            - They start comparing confessions
            - One tastes the stain. Beetroot
            - A sneeze from under the floor
            - They fetch a crowbar
          crisis: They find her, and try again properly.
      aftermath: >-
        4 clones for the tally. The cabal means to sell, and has a witness waiting at Lindner’s, the
        optician. Given her hour, she learns that the buyer has hooves.
      leads: [Demon-Eyes]

  - title: Demon-Eyes
    rating: 2
    location: S, GS 06
    support: Three excellent disguises
    credit: A Kitbag original, not from the rulebook
    objective: Steal whatever the cabal is using to spot our agents, and bring it home unbroken.
    intel: >-
      Six of our best people have been picked out of crowds by a clone in smoked glasses, who sits
      at the window over Lindner’s opticians. Their cover was perfect. The only one to get past was
      Corporal Dobbs, who is easily the worst spy we have.
    area: >-
      A narrow shop, walled with trays of glass eyes. A guard at the counter, another on the stairs.
      Above are a consulting room lit by black candles, a skylight and a safe. The eye chart is in
      no alphabet you know.
    picture:
      file: ../art/maps/demon-eyes.svg
      alt: Sketch of an optician’s shop cut away, with a consulting room above.
      gm:
        pins:
          - {at: [42, 54], name: The seer, text: Blind to the honest.}
          - {at: [54, 87], name: Prescription, text: On the counter.}
          - {at: [73, 38], name: Safe, text: The tanker’s docket.}
    handouts:
      - title: Optician’s prescription
        style: ledger
        headline: Two eyes, yellow, previously owned
        to: The gentleman upstairs
        from: Lindner & Son
        stamp: On loan
        scrawl: It winked at me
        reveal: when the counter or the consulting room is searched
        text: |
          | Shown | Patient sees |
          |---|---|
          | Top line of chart | Nothing |
          | My assistant | Nothing |
          | My assistant, saying he enjoys the work | A bright light |
          | A wig | The wig, at 900 yards |
          | The evening news | Had to lie down |

          Rinse nightly. Do not undress in front of them, as the owner still looks in.

          Once they have read the contract, send word to the dye works that the ink may go.
    gm:
      truth: >-
        The seer’s eyes are borrowed from a demon, and see only lies. Disguises and forged papers
        blaze; anyone honest is invisible. The guards trust him over their own ears, so a frank
        burglar can walk in. The owner still looks through them. Take them home as ordered, and Hell
        can see into headquarters.
      note: The eyes come out with a slap on the back. They spend the night in a glass of water.
      enemies:
        - name: Seer clone
          boxes: 4
          quirk: Cannot bear to face his colleagues. They are dazzling.
          actions:
            - name: Hard Stare
              text: Lose, and you blurt out what you have kept from the squad.
              reaction: Outwit
        - name: Shopwalker clone
          count: 2
          boxes: 3
          quirk: Asks “Can I help you?” and “Anything else?” Both need honest answers.
          actions:
            - {name: Better or Worse, reaction: Dodge, weapon: pistol}
      thresholds:
        - name: In plain sight
          text: Each lie, fib or disguise.
          steps:
            - The glass eyes swivel in their trays
            - The liar begins to glow
            - Upstairs, a chair scrapes back
          crisis: Shutters drop. He sees you through walls.
      aftermath: >-
        3 clones for the tally. The contract is witnessed already. The safe holds a docket for a
        tanker from the dye works.
      leads: [Seething Red]

  - title: Seething Red
    rating: 3
    location: S, GS 08
    support: A nun with a road map
    credit: A Kitbag original, not from the rulebook
    objective: Hijack the cabal’s tanker, and empty it into the holy well at St Walburga’s.
    intel: >-
      Five hundred gallons of something red leave the dye works at dusk. We assume blood. Sister
      Agathe says her abbey’s well will make it harmless, and will navigate. The last three drivers
      were all short-tempered men, and the works has advertised for a fourth.
    area: >-
      A loading yard with a stained altar and notices asking for quiet. The tanker has a large
      thermometer. Beyond the gate the road forks: two miles through the evening market, or nine by
      the hairpins and a wooden bridge.
    picture:
      file: ../art/maps/seething-red.svg
      alt: Sketch map of two roads from a dye works to a well, by a market or by hairpins.
      gm:
        pins:
          - {at: [64, 51], name: Outriders, text: They join at the fork.}
          - {at: [56, 38], name: A hay cart, text: It will not be hurried.}
          - {at: [38, 81], name: Bridge, text: "One lane, and a toll."}
    npcs: [Sister Agathe]
    handouts:
      - title: Card from the tanker’s cab
        style: poster
        headline: Notice to drivers
        from: Dietfurt Dye Works
        stamp: Keep calm
        scrawl: >-
          Delivered so far: one bottle, as a sample, to the dolls’ hospital in Amselgasse. Customer
          says one bottle is plenty.
        reveal: when someone takes the wheel
        text: |
          - Do not sound the horn.
          - Do not discuss politics, football or the route.
          - If another motorist is at fault, wave.
          - If the load begins to mutter, apologise to someone, and mean it.
          - Members of the cabal must ride at least fifty yards behind.

          The firm remembers Herr Kolb, who hit his thumb, and parts of whom reached Linz.
    gm:
      truth: >-
        It is Hell’s own red ink, distilled from the clones’ tantrums, and it boils when anyone near
        it is angry. The escort would rather explode it than lose it, so they give chase and heckle.
        Sister Agathe is a back-seat driver. The short road risks the market; the long one,
        everybody’s temper.
      note: A sincere apology clears one step. A deliberate row makes a fine bomb.
      actions:
        - name: Scalding Leak
          reaction: Charge
          weapon: {name: Red ink, tags: [close, area]}
      enemies:
        - name: Outrider clone
          count: 5
          boxes: 3
          quirk: Drained of rage, he reads his insults mildly from a card.
          actions:
            - name: Heckle
              text: Lose, and you snap at a friend.
              reaction: Outwit
            - name: Cut In
              reaction: Dodge
              weapon: {name: Motorcycle, tags: [close, charge]}
      thresholds:
        - name: Boiling point
          text: Each cross word, in character or out.
          steps:
            - The tank mutters
            - Its paint blisters
            - Rivets pop; everything looks red
            - It screams like a kettle
          crisis: It bursts, for 3 damage details each.
      aftermath: >-
        5 clones for the tally. One bottle had already gone to a dolls’ hospital, where our wireless
        operator lodges.
      leads: [Always Hurt the One You Love]

  - title: Always Hurt the One You Love
    location: S, GS 03
    rating: 4
    support: A doctor, waiting in a van
    credit: A Kitbag original, not from the rulebook
    objective: Bring our wireless operator, Linnet, out of the dolls’ hospital alive.
    intel: >-
      The cabal is holding Linnet in her own lodgings. The guards are unarmed and the door is open.
      Two brothers from the Resistance went in on Monday, and one fired a single shot at a clone,
      from six feet. The other brother is expected to recover.
    area: >-
      Three floors of broken dolls, all facing the door. Red thread runs along every banister and up
      to the attic. In the shop window sits a new row of rag dolls, one for each of you. They are
      holding hands.
    picture:
      file: ../art/maps/always-hurt-the-one-you-love.svg
      alt: Sketch of a dolls’ hospital cut away, with three floors and an attic.
      gm:
        pins:
          - {at: [61, 20], name: Linnet, text: And the wax heart.}
          - {at: [65, 43], name: Heap of dolls, text: On the last stairs.}
          - {at: [62, 86], name: Three clones, text: Chins out.}
    npcs: [Linnet]
    handouts:
      - title: Linnet’s last signal
        style: tape
        to: Night operator
        from: Linnet
        date: Monday 23.40
        reveal: in the van, before they go in
        text: >-
          Do not shoot the guards. Hans shot one and it was his brother who fell down. Guard slapped me
          and got a nosebleed. Am in attic being sewn to something. Do not break it. Unpick. Love to
          all. Love to. What was the word
    gm:
      truth: >-
        Any wound dealt here lands on whoever the attacker loves best. The clones love only
        themselves, so they dare not strike. The curse runs through a wax heart, stitched to Linnet
        in the attic. Smashing it ends the curse, but she will never love anyone again. Unpicking it
        takes three wins.
      note: At the door, ask each player which Harrier they would save first.
      enemies:
        - name: Matchmaker clone
          count: 3
          boxes: 4
          quirk: Carries his own photograph in a locket. Cannot stand art criticism.
          details:
            - name: Own worst enemy
              text: Goad him into a punch, and he takes 2 damage details.
          actions:
            - name: Go On, Then
              text: He offers his chin. Lose, and you hit it.
              reaction: Outwit
        - name: Heap of dolls
          boxes: 5
          details:
            - name: Heartless
              text: The curse ignores blows by them or to them.
          actions:
            - name: Cuddle
              reaction: Dodge
              weapon: {name: Hatpins, tags: [close, area]}
      timers:
        - name: The heart sets
          steps:
            - The threads pull tight
            - Linnet forgets her sweetheart’s name
            - Her cheeks take on a glaze
            - Her eyes shut when she lies down
          crisis: She is porcelain until the cabal falls.
      aftermath: >-
        3 clones for the tally. A slice of the wax has gone to make a seal. Linnet overheard that
        the south quarter gets new tenants on Friday.
      leads: [The Townsfolk Are Revolting]

  - title: The Townsfolk Are Revolting
    rating: 5
    location: S, GS 05
    support: A crate of rifles and a heavy MG
    credit: A Kitbag original, not from the rulebook
    objective: Take arms to the uprising, and hold St Florian’s church until dawn.
    intel: >-
      Splendid news. The sexton of St Florian’s telephoned to say that the whole south quarter is
      revolting, and that he has never seen anything like it. He then made a noise, and the line
      went dead. The Chief has waited years for a popular rising. Give them every encouragement.
    area: >-
      A stout church on a square, with a west door, a vestry window, a crypt grating and a bell
      tower. A fire engine is parked by the font. Crowds with torches fill every street. You smell
      them first.
    picture:
      file: ../art/maps/the-townsfolk-are-revolting.svg
      alt: Sketch plan of a church on a square, with crowds in every street.
      gm:
        pins:
          - {at: [60, 28], name: First mob, text: At the grating.}
          - {at: [59, 74], name: Second mob, text: At the vestry.}
          - {at: [24, 62], name: Third mob, text: With the bailiffs.}
    handouts:
      - title: Notice to quit
        style: poster
        to: To the occupier of this body
        from: By order of the vendors
        stamp: Final demand
        reveal: when they reach the church door, where it is nailed
        text: |
          You are required to vacate it by dawn. An incoming tenant may call beforehand to measure
          up, and make small alterations.

          The tenant must not be exposed to soap, holy water or being called by your full name by
          your mother. He must leave at the first bell rung in his hearing. The bell may be rung
          once only.

          The sale completes on Saturday at the Opera House. Queries may be raised there under
          clause 13, *Goods Sold More Than Once*. Customers are seen strictly in turn.
    gm:
      truth: >-
        They are revolting: boils, tusks, slime. Demons have moved in, but the owners are still
        inside, apologising. The bell will evict every demon in the square, then crack. Ring early
        and save a few, or hold out until all have come. The fire engine can pump holy water.
        Bullets hurt only the baker inside.
      npcs: [Sister Agathe]
      enemies:
        - name: Possessed mob
          count: 3
          boxes: 6
          details:
            - name: Sitting tenants
              text: One mob to each entrance. Holy water is deadly to the demons alone.
          actions:
            - name: Popular Outpouring
              reaction: Charge
              weapon: {name: Bile, tags: [close, area, gruesome]}
        - name: Bailiff clone
          count: 4
          boxes: 4
          quirk: Sticks a lot number on everything, including the wounded.
          actions:
            - name: Serve Notice
              text: Lose, and something moves into your arm.
              reaction: Outwit
      timers:
        - name: The long night
          steps:
            - By midnight, a quarter have come
            - Half have come; the crypt grating gives
            - Most have come; bailiffs climb the tower
            - All have come; the west door falls
          crisis: Dawn. Any demon still in stays.
      aftermath: >-
        4 clones for the tally. Everyone freed wants a bath, then revenge. The notice on the door
        names the Opera House.
      leads: ["Faust Come, Faust Served"]

  - title: Faust Come, Faust Served
    rating: 6
    spoiler: true
    location: S, GS 01
    support: Evening dress, and any friends you have made
    credit: A Kitbag original, not from the rulebook
    objective: Stop the cabal from closing its bargain at midnight.
    intel: >-
      The cabal has hired the Opera House to summon a Duke of Hell. Our expert advises that you must
      interrupt the ritual before he appears, since no weapon can touch him afterwards. Our expert
      adds that the cabal shares a single soul, and has been living on credit for years.
    area: >-
      Red plush, gilt boxes and a chandelier on one old rope. The orchestra pit now goes down a good
      deal further. On the stage are a desk, a bell and a roll of cloakroom tickets, with six robed
      figures jostling nearby.
    picture:
      file: ../art/maps/opera-house.svg
      alt: Sketch of an opera stage with a desk, six robed figures and a chandelier.
      gm:
        pins:
          - {at: [58, 59], name: The Duke, text: Already at his desk.}
          - {at: [31, 57], name: Ticket 1, text: "In a sleeve, for now."}
          - {at: [69, 72], name: Six contracts, text: Filed in the pit.}
    handouts:
      - title: Cloakroom ticket
        style: card
        headline: No. 1
        text: The bearer will be served first. No other claim is heard.
        notes: no
        reveal: to whoever gets hold of it
      - title: The Duke’s receipt
        style: telegram
        to: The bearer of ticket 1
        from: Malphas, Accounts, Below
        date: Midnight
        stamp: Paid
        reveal: when he leaves
        text: >-
          Received with thanks one soul in six parts, shop-soiled. Kindly ask the scientists at the Hotel
          Edelweiss to stop meddling with time. We have had next Tuesday twice. Your custom is valued. We
          shall meet again.
    gm:
      truth: >-
        The Duke came early. He is a clerk at heart, and serves ticket 1, whoever holds it; the
        clones keep stealing it from each other. Get it, and prove they have each sold him the same
        soul: he takes all six. But he never leaves without a sale. What will a Harrier part with?
      note: He accepts a name, a shadow or ten years. Proof takes three wins.
      npcs: [Frau Pfennig]
      enemies:
        - use: Robed clone
          count: 6
          boxes: 4
          quirk: Has never queued before, and is very bad at it.
        - name: Duke Malphas
          boxes: 7
          details:
            - name: Without prejudice
              text: Only paperwork hurts him.
          actions:
            - name: Special Offer
              text: Your dearest wish. Lose, and you have initialled something.
              reaction: Outwit
            - name: Wait Your Turn
              reaction: Charge
              weapon: {name: Hellfire, tags: [far, deadly]}
      timers:
        - name: Completion
          steps:
            - He lays out his pens
            - The deeds are counted
            - The bell rings. “Number one, please”
            - Red ink, then hot wax
          crisis: Sold. The streets begin to sink.
      aftermath: >-
        6 clones for the tally, 25 on this path. The Duke leaves a receipt, and a complaint about
        some scientists west of town.
