sheet: Complications
audience: gm
every_night: true
reuse: true
first_night: no
copies: One, behind the screen
blocks:
  - style: note
    text: >-
      When a lost roll leaves you short of a detail, or the plan is going too well, roll on your
      path’s table. Cross out each one as you use it, and take the next one down if it comes again.
  - columns:
      - - title: Biological
          table:
            roll: d6
            rows:
              - >-
                **Something in the water.** A Harrier sprouts a spare ear, somewhere private. It
                hears what the nearest clone hears.
              - >-
                **An escaped hand.** It takes a liking to one of them, and brings presents: a key, a
                rat, a live grenade.
              - >-
                **Medical inspection.** Two orderlies with calipers are measuring everyone. One
                Harrier has just the legs they need.
              - >-
                **The guard dog.** It has a head at each end. Only one is asleep, and only one likes
                sausage.
              - >-
                **Growth tonic.** A jar breaks. Whatever it splashed doubles in size, and will do so
                again shortly.
              - >-
                **A sample, please.** The Chief radios for a piece of tonight’s clone, fresh, and in
                something with a lid.
      - - title: Occult
          table:
            roll: d6
            rows:
              - >-
                **Wrong number.** The wireless picks up a demon. It knows something useful, and
                wants a small favour first.
              - >-
                **Repossessed.** A Harrier’s weapon has a tenant. It fires only when asked nicely,
                and aloud.
              - >-
                **The goat.** It has escaped a sacrifice, bell and all, and will not leave the
                Harrier who looked kindest.
              - >-
                **A loose shadow.** Somebody’s goes on ahead, and does what its owner was only
                thinking of doing.
              - >-
                **Chalk underfoot.** One of them has stepped into a circle, and cannot leave until
                somebody takes their place.
              - >-
                **Bless you.** A sneeze completes an incantation. Something small arrives, and
                follows orders to the letter.
  - columns:
      - - title: Scientific
          table:
            roll: d6
            rows:
              - >-
                **Magnetised.** One Harrier now attracts cutlery, keys and grenades. It lasts until
                they are earthed.
              - >-
                **Early echo.** The squad’s next loud noise is heard now. A sentry is on his way to
                see who will make it.
              - >-
                **Field trial.** A clone with a clipboard asks them to hold something that hums, and
                retires behind a wall.
              - >-
                **Gravity fault.** In one room, down is to the left. What they came for has slid to
                the far end.
              - >-
                **Improved.** A Harrier’s weapon has grown a dial. Each turn swaps one of its tags
                for another.
              - >-
                **Salvage order.** The Chief radios that the most dangerous thing in sight is wanted
                in London, working.
      - - title: Necromantic
          table:
            roll: d6
            rows:
              - >-
                **Damp matches.** Three are left that will strike. Ask who has them, and count them
                aloud.
              - >-
                **A spare hand.** It has been in somebody’s pack for miles. It is friendly, and
                likes pulling pins.
              - >-
                **Old acquaintance.** Someone they killed turns up, bearing no grudge, and loudly
                introduces them to everyone.
              - >-
                **A funeral.** It blocks the only way through. The deceased is arguing, and appeals
                to the squad.
              - >-
                **Iron rations.** The corned beef wakes up, and moos whenever they try to hide.
                Somebody must eat it.
              - >-
                **Clerical error.** One Harrier is listed as dead. A collector has come with a cart,
                and needs a signature.
