sheet: Map of Dietfurt
copies: One, in the middle of the table
first_night: no
blocks:
  - picture:
      file: ../art/maps/dietfurt.svg
      alt: >-
        Dietfurt, a walled town south of a river, with eight sectors round it. Each sector has
        sixteen grid squares, numbered outwards from the town.
      size: page
      gm:
        pins:
          - {at: [32.8, 17.8], name: Seeing Double}
          - {at: [49.2, 25.2], name: Mien Bruder's Keeper}
          - {at: [35.5, 29.5], name: Might Makes Reich}
          - {at: [40.8, 24.8], name: When the Baum Breaks}
          - {at: [40.5, 29.5], name: Pass Mustard}
          - {at: [72.2, 74.4], name: The Sum of All Führers}
          - {at: [64.3, 60.3], name: Sect's Crime}
          - {at: [48.6, 67.3], name: Demon-Eyes}
          - {at: [64.3, 67.3], name: Seething Red}
          - {at: [56.4, 60.3], name: Always Hurt the One You Love}
          - {at: [40.7, 67.3], name: The Townsfolk Are Revolting}
          - {at: [40.7, 60.3], name: "Faust Come, Faust Served"}
          - {at: [25.2, 31.6], name: "Papers, Bitte"}
          - {at: [9.3, 32.0], name: Blink of an Auge}
          - {at: [17.0, 39.0], name: Annie Get Your Ion Gun}
          - {at: [27.6, 48.3], name: The Pink Panzer}
          - {at: [25.0, 39.2], name: Gott im Himmel}
          - {at: [32.8, 32.0], name: "Out of Zeit, Out of Mind"}
          - {at: [80.1, 32.0], name: Put It on Ice}
          - {at: [72.4, 39.4], name: A Bite to Eat}
          - {at: [96.1, 39.8], name: Cold Comfort}
          - {at: [95.8, 31.6], name: Blut von Meinem Blut}
          - {at: [80.3, 39.4], name: The Eve of Corruption}
          - {at: [80.4, 46.9], name: Dead Reichoning}
