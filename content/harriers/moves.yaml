moves:
  - name: Smash
    stat: Tough
    summary: Brawl, blast, full auto
    text: >-
      Force your way with fists, holds, clubs, axes, demolition charges or automatic fire. It is
      seldom quiet.
  - name: Focus
    stat: Precise
    summary: Aim, stab, drive, time it
    text: >-
      Use aim or timing: blades, rifles, pistols, grenades, mines, driving, range-finding,
      photography. It can be stealthy.
  - name: Consider
    stat: Clever
    summary: Charm, study, scheme
    text: >-
      Use your head: charm, manipulation, research, maps, science, forgery, codes or strategy.

reactions:
  - name: Charge
    stat: Tough
    summary: Brave fire, gas or strain
    text: >-
      Press on through strain or a deadly hazard: machine-gun fire, gas, deep mud with a friend on
      your back.
  - name: Dodge
    stat: Precise
    summary: Avoid shots, blades, shells
    text: Get clear of snipers, blades, shells, artillery, mines or a ramming vehicle.
  - name: Outwit
    stat: Clever
    summary: Resist tricks and charm
    text: See through mesmerism, tricks, seduction, rhetoric or an enemy’s tactics.

extra_moves:
  - name: Interrogate
    stat: Tough
    summary: A truth for each detail, and always one lie.
    text: >-
      Each detail you win is a truth. You always get one lie too, and cannot tell which. The GM’s
      details are more lies, or damage to the prisoner.
  - name: Infiltrate
    stat: Precise
    summary: Three GM details and you are captured.
    text: >-
      The GM’s details are traces that lead to you. At three you are captured in the act; adjust
      that to suit the security.
  - name: Forge Documents
    stat: Clever
    summary: Win credibility, or make unseen slips.
    text: Your details make it credible. The GM’s are slips that you fail to spot.
  - name: Forced March
    stat: Tough
    summary: Gain ground, or get lost, tired or stuck.
    text: >-
      Your details gain ground. The GM’s leave you lost, tired or stuck. A timer or threshold suits
      it.
  - name: Scavenge
    stat: Precise
    summary: Find gear, or get lost, tired or stuck.
    text: Your details turn up gear or ammunition. The GM’s leave you lost, tired or stuck.
  - name: Seduce
    stat: Clever
    summary: Seem alluring, or awkward.
    text: >-
      Your details make you seem honest, funny, kind or alluring. The GM’s make you awkward or
      nervous, or at worst show your ugly side.
