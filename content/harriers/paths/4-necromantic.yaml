path: Necromantic
emblem: ../art/necromantic.svg
pitch: >-
  Shooting the enemy used to be enough. Now you must burn him as well. In a village east of town the
  dead are said to be up and attacking the living, and there are rumours of borrowed organs and
  soldiers with no blood in them. Take matches.

countdown:
  name: Dead of Winter
  gm:
    plan: >-
      Build a bride whose voice wakes the dead so that every soldier ever buried here will march for
      the clones.
    steps:
      - Frost forms on the graves, from beneath
      - The butcher’s window has to be tied down
      - Fur coats start leaving their wardrobes
      - The war memorial is short of several names
      - Drums, underground, from six different wars
    crisis: Ten thousand dead reach the front, and start recruiting.

bestiary:
  - name: Late clone
    boxes: 4
    details:
      - name: Won’t lie down
        text: Incapacitated, he gets up next scene unless burned or salted.
    actions:
      - name: Cold Hands
        text: Slow, but he does not let go.
        reaction: Charge
        weapon: fists

npcs:
  - name: Sexton Grube
    picture:
      file: ../art/people/sexton-grube.svg
      alt: A grinning man with a spade, and a daisy in his top hat.
    text: >-
      Kaltenbach’s gravedigger, who lends us his hearse. He has buried some people three times this
      winter, and is the only man in the parish who looks well on it.
    facts:
      Found at: The cemetery, from the waist up
    gm:
      text: >-
        He is paid by the burial, so he sold the clones the parish register. He thought it would
        stop at a few aunts. One of the aunts was his own, and he would rather face a firing squad
        than her voice.
      facts:
        Wants: One customer who stays put
        Offers: Any grave’s name, and a way in by night
  - name: Frau Knödel
    picture:
      file: ../art/people/frau-knoedel.svg
      alt: A broad woman with a crown of plaits, holding a ladle.
    text: >-
      Landlady of the Golden Goose, and a friend of ours. No guest has ever left her table hungry.
      She thinks that you look thin, and sounds relieved.
    facts:
      Found at: The Golden Goose, Kaltenbach
    gm:
      text: >-
        She locked the last waiters in the cellar to save them, and told the diners they were off.
        The key is in her bodice. She has signed for thirteen iceboxes without looking inside. The
        inn is not insured.
      facts:
        Wants: Her inn standing, and the bill paid
        Offers: Beds, gossip and a deadly ladle
  - name: The Eisbachs
    picture:
      file: ../art/people/the-eisbachs.svg
      alt: An old man with a pipe, and an old woman in a spotted headscarf.
    text: >-
      Josef and Trude, married fifty-one years. He counts the lorries and she corrects him. They
      forget nothing, and cannot be hurried through any of it.
    facts:
      Found at: Eisbach Farm, on the east road
    gm:
      text: >-
        Both are nine days dead, and neither has liked to tell the other. They steer guests away
        from the stove and the woodshed with more blankets. Josef’s pipe is not lit.
      facts:
        Wants: To finish the report, and go together
        Fears: Spring

missions:
  - title: Put It on Ice
    rating: 1
    location: E, GS 02
    support: Train tickets and a matching icebox
    credit: A Kitbag original, not from the rulebook
    objective: Swap the couriers’ icebox for ours, and get off at Kaltenbach with nobody the wiser.
    intel: >-
      Every Friday two clones take a small metal icebox east on the night train. They will not let
      the guard put the heating on. We think it holds a serum, or possibly caviar. Ours holds a
      turnip. You will have forty minutes and one tunnel.
    area: >-
      Four coaches. From the front: first class, with the couriers; a dining car, with the only ice
      on board; third class, crowded and stiflingly hot; and a luggage van, with bicycles, hens and
      a long crate.
    picture:
      file: ../art/maps/put-it-on-ice.svg
      alt: Cutaway sketch of a night train of four coaches, on a viaduct before a tunnel.
      gm:
        pins:
          - {at: [72, 41], name: Icebox, text: "A heart, thawing."}
          - {at: [9, 61], name: Crate, text: The heart’s owner. He follows the sound.}
          - {at: [28, 41], name: Third class, text: He must come through here to reach it.}
    handouts:
      - title: Label on the icebox
        style: tag
        to: E., with love, care of the Golden Goose, Kaltenbach
        headline: Part 14 of 31. Keep below 4 degrees.
        stamp: Perishable
        reveal: when they get their hands on the box
        text: |
          - If it ticks, add ice.
          - If it thumps, add more ice.
          - If there is knocking from the luggage van, it is too late for ice. Try salt.

          The donor volunteered, and has been told that he will get it back. On no account carry
          it past him.
        scrawl: Leave with the landlady. Do NOT stay for dinner, however much the gentlemen insist.
    gm:
      truth: >-
        The swap is the easy part. The box holds a heart, which beats louder as it warms, and the
        ice is nearly gone. Its owner is in the long crate and follows the sound. Throw it off and
        he jumps after it, with the evidence. Keep it, and he comes through third class.
      enemies:
        - name: Courier clone
          count: 2
          boxes: 3
          quirk: Has a streaming cold, and cannot pronounce “Halt”.
          actions:
            - {name: Tickets, reaction: Dodge, weapon: pistol}
        - use: Late clone
          quirk: Heartless, and nobody has noticed any difference.
      timers:
        - name: The thaw
          text: Fresh ice clears one step.
          steps:
            - The box drips
            - It ticks; passengers look round
            - It thumps; the hens go quiet
            - A crate lid hits the floor
          crisis: He arrives, and so do the couriers.
      aftermath: >-
        3 clones for the tally. Thirteen parts have gone through already, all addressed to an inn at
        Kaltenbach.
      leads: [A Bite to Eat]

  - title: A Bite to Eat
    rating: 2
    location: E, GS 05
    support: Waiters’ jackets and a poison pen
    credit: A Kitbag original, not from the rulebook
    objective: Pose as waiters at the Golden Goose, and poison the four clones dining there.
    intel: >-
      Four senior clones sat down to dinner on Sunday and have not yet asked for the bill. The
      landlady, Frau Knödel, is a friend of ours and has sent for more staff. It is her third such
      request this week. She asks for plump ones, but says it was not her idea.
    area: >-
      A thatched inn, four hundred years old and dry as tinder. The private dining room has black
      candles, open windows and no cruet. Swing doors lead to a kitchen with bare shelves. The
      cellar is padlocked.
    npcs: [Frau Knödel]
    picture:
      file: ../art/maps/a-bite-to-eat.svg
      alt: Sketch of a thatched inn, and a plan of its dining room, kitchen and padlocked cellar.
      gm:
        pins:
          - {at: [54, 37], name: Diners, text: "Dead, but well brought up."}
          - {at: [89, 68], name: Cellar, text: "The last waiters, and the salt."}
    handouts:
      - title: Tonight’s menu
        style: menu
        from: The Golden Goose
        headline: Absolutely no salt, by order
        reveal: when they report to the kitchen
        text: |
          - *58th course.* The last ham
          - *59th.* Candle ends in aspic
          - *60th.* Saddle of bicycle
          - *61st.* The stuffed pike from over the bar
          - *62nd.* Whatever you can think of
          - *To finish.* Waiter

          Gentlemen do not rise while a course is on the table.
        scrawl: >-
          My cousins at Eisbach Farm have been counting the enemy’s deliveries. Go and see them. They
          did not come to market, and their chimney has stopped.
    gm:
      truth: >-
        The diners are dead, and think the poison a pleasant sauce. Manners keep them seated while
        courses keep coming; then they eat the staff, then the village. The last waiters are hiding
        in the cellar, with the salt. One mouthful of that lays a diner to rest. Smuggle it into a
        dish, or burn Frau Knödel’s inn?
      note: Anything counts as a course if announced well. A good one clears a step.
      enemies:
        - use: Late clone
          count: 4
          quirk: Still claims to be vegetarian. One keeps losing his jaw in the soup.
          actions:
            - name: Just a Taste
              text: As you lean in to serve.
              reaction: Dodge
              weapon: {name: Teeth, tags: [close, gruesome]}
            - name: What Is in This?
              text: Lose, and he sends it back.
              reaction: Outwit
      timers:
        - name: Between courses
          steps:
            - Cutlery drums on the table
            - They eat the flowers
            - One pinches a waiter’s arm, thoughtfully
            - Napkins are folded
          crisis: They rise, and go out to eat.
      aftermath: >-
        4 clones for the tally, and a sack of salt. Frau Knödel is worried about her cousins at
        Eisbach Farm.
      leads: [Cold Comfort]

  - title: Cold Comfort
    rating: 3
    location: E, GS 08
    support: One box of matches
    credit: A Kitbag original, not from the rulebook
    objective: Collect the Eisbachs’ report, and last the night at their farm.
    intel: >-
      Old Josef and Trude Eisbach have watched the east road for us since the war began. Their
      wireless went quiet nine days ago, then came back with a slower hand. A blizzard is due at
      dusk, but you can count on a warm welcome. They keep no written notes.
    area: >-
      A farmhouse, a barn and a woodshed built against the kitchen chimney. Snow to the sills. The
      table is laid, the beds are aired and the stove is out. Your hosts are in their shirtsleeves.
      Only your breath shows.
    npcs: [The Eisbachs]
    picture:
      file: ../art/maps/cold-comfort.svg
      alt: Sketch of a snowbound farmhouse, its barn, and a woodshed against the chimney.
      gm:
        pins:
          - {at: [47, 55], name: Hosts, text: Nine days dead.}
          - {at: [67, 58], name: Stove, text: Warms the woodshed too.}
          - {at: [82, 68], name: Woodshed, text: Five frozen clones.}
    handouts:
      - title: Wire from the Eisbachs
        style: telegram
        to: Harriers, Dietfurt
        from: J. and T. Eisbach
        date: Thursday
        stamp: Delayed
        reveal: as they set out
        text: |
          Sorry for silence. Were both taken poorly but are up again now. Some gentlemen have asked us
          to say all is well. We have said it. Bring own blankets. No need to fetch in any wood. Come
          before the thaw.
        scrawl: Signals say it is Josef’s hand, but very stiff
    gm:
      truth: >-
        The Eisbachs died nine days ago, were raised to betray their guests, and have declined to.
        Only the cold holds them together, and their report takes until dawn. Five frozen clones are
        stacked in the woodshed. Light the stove and everybody thaws; leave it, and the Harriers
        freeze.
      note: >-
        The hosts are too embarrassed to mention being dead. Trude saw something nasty in the
        woodshed.
      actions:
        - name: Perishing Cold
          text: At ten, one and four, if there is no fire. It does 1 damage detail, then 2, then 3.
          reaction: Charge
      enemies:
        - use: Late clone
          count: 5
          quirk: Frozen mid-salute. Thaws from the mouth outwards.
      thresholds:
        - name: The house warms
          text: Each fire, hot drink or gunfight.
          steps:
            - The icicles drip
            - Josef’s ear slides off; he pockets it
            - Muffled ranting from the woodshed
            - The woodpile lets itself in
          crisis: The Eisbachs go, mid-sentence.
      aftermath: >-
        5 clones for the tally. Every lorry stops at the savings bank. The full report adds that its
        vault opens only to family.
      leads: [Blut von Meinem Blut]

  - title: Blut von Meinem Blut
    rating: 4
    location: E, GS 04
    support: A getaway hearse and a transfusion kit
    credit: A Kitbag original, not from the rulebook
    objective: Rob the Kaltenbach Savings Bank, and destroy what is in the vault.
    intel: >-
      The clones were grown from 18.3 gallons of stolen blood. One gallon was left over, and has
      been on deposit ever since. A drop of it will raise a corpse. Whole platoons go into the bank
      looking pink and come out looking like lard. The vault is proof against explosives.
    area: >-
      A marble hall, open only at night. Four pale cashiers sit behind brass bars, and rubber tubes
      run from the counter into the floor. Downstairs is a round steel door with no keyhole, only a
      needle. It is warm.
    npcs: [Sexton Grube]
    picture:
      file: ../art/maps/blut-von-meinem-blut.svg
      alt: Cutaway sketch of a marble bank, with four cashiers above a round vault door.
      gm:
        pins:
          - {at: [76, 87], name: Vault, text: The Principal. Opens to kin.}
          - {at: [34, 82], name: Furnace, text: It will go in if its newest kin asks.}
          - {at: [30, 48], name: Washroom, text: The drain runs to the cemetery.}
    handouts:
      - title: Savings book
        style: ledger
        from: Kaltenbach Savings Bank
        headline: Family account. Relatives only; one pint makes a relative.
        stamp: Overdrawn
        reveal: when they get behind the counter, or open an account
        text: |
          | Item | Gallons |
          |---|--:|
          | Opening balance | 1 |
          | Paid in by 3rd Platoon | 30 |
          | Paid in by the cashiers | 4 |
          | Interest | 865 |
          | Drawn for the trousseau | 1 |

          Customers must not tap on the vault, or answer if it calls them “my boy”. It does as it
          is told by the youngest in the family, whom it spoils. Do not let it near the drains.
        scrawl: Closed on Saturday for the Eve, at the cemetery chapel
    gm:
      truth: >-
        The gallon has earned interest. It now fills the vault, thinks, and dotes on its family. The
        door opens only to kin: drag a cashier down, or take a transfusion from one. It obeys its
        newest relative, even into the furnace, but that Harrier keeps a scar: a small, stubborn
        moustache.
      enemies:
        - name: Cashier clone
          count: 4
          boxes: 3
          quirk: Down to his last pint. Faints if he stands up quickly.
          actions:
            - name: Compulsory Deposit
              reaction: Dodge
              weapon: {name: Syringe, tags: [close]}
        - name: The Principal
          boxes: 7
          details:
            - name: Liquid asset
              text: Only fire or salt hurts it.
          actions:
            - name: Family Hug
              reaction: Charge
              weapon: {name: Red wave, tags: [close, area, gruesome]}
            - name: After All I’ve Done
              text: Kin only. Lose, and you take its side.
              reaction: Outwit
      timers:
        - name: A run on the bank
          text: Once the vault is open.
          steps:
            - Ankle deep, and cooing
            - It climbs the stairs
            - It finds the washroom
          crisis: Down the drain, towards the cemetery.
      aftermath: >-
        4 clones for the tally. One gallon was drawn out yesterday, along with the price of a very
        long veil.
      leads: [The Eve of Corruption]

  - title: The Eve of Corruption
    rating: 5
    location: E, GS 06
    support: Twenty gold bars, to be signed for
    credit: A Kitbag original, not from the rulebook
    objective: Find out what “the Eve” is, then bribe somebody to put a stop to it.
    intel: >-
      Every signal we intercept says that the Eve is almost ready. We take it to be a date, and
      cannot learn of what. The clones have booked the cemetery chapel, an organist and a cake.
      Everyone involved is underpaid, so the Treasury has sent gold. It would like the change.
    area: >-
      A chapel among open graves, with a lightning rod on the spire. The guests sit very still, on
      both sides of the aisle. An usher holds the porch. In the vestry, somebody tall is throwing
      vases.
    npcs: [Sexton Grube]
    picture:
      file: ../art/maps/the-eve-of-corruption.svg
      alt: Cutaway sketch of a chapel among open graves, with its porch, guests and vestry.
      gm:
        pins:
          - {at: [81, 55], name: Eve, text: "The bride, unconsulted."}
          - {at: [63, 59], name: Groom, text: Needs her to say “obey”.}
          - {at: [42, 67], name: Guests, text: "Dead, and hers."}
    handouts:
      - title: Wedding list
        style: letter
        headline: Wedding list
        date: Saturday, at the cemetery chapel
        from: The Groom
        stamp: RSVP
        reveal: when the usher asks “Bride or groom?”
        text: |
          The couple would be grateful for:

          - A fish slice
          - The world (or vouchers)
          - Strong thread, flesh-coloured
          - A gramophone that records (received, and tried at the rehearsal)
          - Marching boots, 10,000 pairs, to go to the old battlefield
        scrawl: >-
          Nobody has asked ME. My left leg was a dancer and wants to see Paris. My right hand ran a
          post office and would like to be in charge of something. The rest of us would settle for a
          good look at the sea, and five minutes alone with the groom.
    gm:
      truth: >-
        Eve is the bride: seven feet tall, sewn from the parish’s most formidable aunts. The dead
        obey her voice, and once she vows to obey, they are the groom’s. She can be bought, but not
        with gold. She wants a passport, Paris and a command of her own. Will the Harriers promise
        that, and mean it?
      note: Win her over three times and she jilts him, violently.
      enemies:
        - name: Wedding clone
          count: 3
          boxes: 4
          quirk: Groom, best man and usher have lost track of who is which.
          actions:
            - name: Hold Your Peace
              reaction: Dodge
              weapon: {name: Shotgun, tags: [close, loud]}
        - name: Eve
          boxes: 7
          actions:
            - name: Look at Me, Dear
              text: Lose, and you admit what you really intend.
              reaction: Outwit
            - name: Throw the Bouquet
              reaction: Dodge
              weapon: {name: Stone urn, tags: [far, deadly]}
      timers:
        - name: The service
          steps:
            - The organ starts; the guests creak upright
            - She is wheeled up the aisle
            - Any just impediment?
            - The ring, on the third try
          crisis: “I will.” Two hundred guests turn round.
      aftermath: >-
        3 clones for the tally. They recorded her voice at the rehearsal, and the disc has left for
        the old battlefield.
      leads: [Dead Reichoning]

  - title: Dead Reichoning
    rating: 6
    spoiler: true
    location: E, GS 10
    support: A compass, a radio and a sack of salt
    credit: A Kitbag original, not from the rulebook
    objective: Stop the column before it reaches our lines at dawn.
    intel: >-
      Six wars have been fought over the same field, and tonight it is empty. Ten thousand men are
      marching west through thick fog, without lights, rations or pulses. Aircraft cannot find them.
      The Chief remarks that if they could be made to take orders, it would be a pity to waste them.
    area: >-
      Fog, and boots. Romans, pikemen and hussars go by in step. Far ahead, a woman’s voice repeats
      “This way, dears” with a slight scratch. The road passes a signpost, a bridge and the salt
      mine.
    npcs: [Sexton Grube]
    picture:
      file: ../art/maps/road-in-fog.svg
      alt: Sketch map of a foggy road from a battlefield, past a signpost, a bridge and a salt mine.
      gm:
        pins:
          - {at: [62, 53], name: Hearse, text: Carries the voice.}
          - {at: [74, 44], name: Signpost, text: Easily turned.}
          - {at: [34, 44], name: Mine, text: They would rest here.}
    handouts:
      - title: Notice to all ranks
        style: poster
        headline: You are going home
        to: Legionaries, pikemen, hussars and others
        from: By order of whoever you were fighting for
        reveal: when they join the column
        text: |
          Your war is over, and you won it.

          **Follow the lady’s voice.** Your families are just beyond the wire, with supper.

          Do not ask the date. Do not turn off at the salt mine, however tired you feel.
        scrawl: Driver! Due west, 40 minutes from the signpost. Rewind her every 3.
    gm:
      truth: >-
        The dead think they are going home. They follow a gramophone on the clones’ hearse, steered
        blind by compass and stopwatch. Falsify the reckoning, or seize the horn, and they go
        anywhere: into the salt mine to rest, or east as the Chief’s army. Tell them they were lied
        to, and they turn on the hearse.
      note: To move up the column, pass for dead.
      enemies:
        - use: Late clone
          count: 6
          boxes: 5
          quirk: Hopelessly lost, and will not ask the way.
          actions:
            - name: Tail Gunner
              reaction: Charge
              weapon: heavy MG
      actions:
        - name: Fall In
          text: The step is catching. Lose, and your pulse slows.
          reaction: Outwit
        - name: Close Ranks
          text: They have noticed someone breathing.
          reaction: Dodge
          weapon: {name: Pikes, tags: [close, deadly]}
      timers:
        - name: The march
          steps:
            - The signpost; a clone checks the compass
            - The bridge, swaying in step
            - The last turning for the mine
            - The fog thins; an Allied sentry coughs
          crisis: They reach the lines.
      aftermath: >-
        6 clones for the tally, 25 on this path. A centurion asks who won. The fog drifts off
        towards the fens.
