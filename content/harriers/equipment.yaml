wear: {name: LL, text: "last legs; twice, and it is gone"}

tags:
  - {name: range, text: "Close (C), far (F), very far (VF) or really quite far (RQF)."}
  - close
  - far
  - very far
  - really quite far
  - {name: area, text: "A win also deals 1 damage to everyone in the area."}
  - {name: automatic fire, text: "Mark its ammo LL to make an area attack. It ends stealth."}
  - {name: charge, text: "Use it as you rush from far to close."}
  - {name: deadly, text: "A win deals 1 more damage."}
  - {name: gruesome, text: "Win or lose, add gore to the scene."}
  - {name: loud, text: "Win or lose, add noise to the scene. It likely ends stealth."}

weapons:
  - {name: pistol, tags: [close, loud]}
  - {name: rifle, tags: [very far, deadly, loud]}
  - {name: MG, tags: [far, automatic fire, loud]}
  - {name: heavy MG, tags: [far, deadly, automatic fire, gruesome, loud]}
  - {name: grenade, tags: [far, area, gruesome], text: Loud blast.}
  - {name: bayonet, tags: [close, charge]}
  - {name: knife, tags: [close]}
  - {name: fists, tags: [close]}
  - {name: poison pen, tags: [close], text: "Acts later; if lethal, deadly."}

gear:
  - {name: papers, text: "“Prove” rank, wealth, status or nationality."}
  - {name: convincing papers, text: "Papers, with +1 on rolls to pass as real."}
  - {name: radio, text: Sends and receives.}
  - {name: enigma machine, text: Reads German traffic until the code changes.}
  # The book gives these no rules, so each table writes its own.
  - {name: disguise kit, blank: true}
  - {name: forgery kit, blank: true}
  - {name: medical kit, blank: true}
  - {name: tank tools, blank: true}
  - {name: tank shells, blank: true}
  - {name: demolition charges, blank: true}
  - {name: sulfa powder, blank: true}
  - {name: morphine, blank: true}

vehicles:
  - name: tank
    boxes: 4
    text: "**Armored:** 1 less damage for those inside, and sometimes for those partly covered."
    supplies: [fuel, shells]
  - name: plane
    boxes: 3
    text: "**Shielded:** sometimes 1 less damage for those inside."
    supplies: [fuel, shells]
