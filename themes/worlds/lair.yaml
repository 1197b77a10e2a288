name: The villains’ lair
idea: Your rival walks to the target as soon as the way is open, so keep it shut.
theme: powers
stars: 108

match:
  bot: medium
  rules:
    goal-deck: {cards: 4, secret: false}
    return-home: false

levels:
  1:
    par: 2
    spare: ┌
    pawn: b1
    target: d3
    rival: e3
    map: |
      ┌ ─ ─ │ ┐
      │ │ ┤ └ ─
      └ ┴ └ └ ┤
      └ └ ─ ─ ┐
      └ ─ ─ ┘ ┘
  2:
    par: 2
    spare: │
    pawn: c2
    target: e4
    rival: e5
    map: |
      ┌ ┘ ┐ │ ┐
      ┤ ┘ │ └ ┌
      └ │ └ │ ┘
      └ │ ┘ ─ │
      └ ┘ └ │ ┘
  3:
    par: 2
    spare: ┘
    pawn: a4
    target: d4
    rival: d5
    map: |
      ┌ ─ ─ ┌ ┐
      ├ │ ─ └ ─
      └ └ ┘ │ │
      │ │ ┴ ┤ ─
      └ │ ┴ │ ┘
  4:
    par: 2
    spare: ┌
    pawn: c4
    target: a2
    rival: b4
    map: |
      ┌ ┌ ┌ ─ ┐
      ┬ ─ ┤ ─ ┘
      └ ┐ ┐ ┌ ┘
      ┌ ┴ ┌ ─ ┐
      └ ┐ ┘ ─ ┘
  5:
    par: 2
    spare: ─
    pawn: d1
    target: b1
    rival: a1
    map: |
      ┌ ┐ ┌ └ ┐
      ┌ └ ─ └ ─
      └ │ ─ ┬ ┘
      ─ │ └ ┌ └
      └ │ ┘ ┐ ┘
  6:
    par: 2
    spare: ─
    pawn: b5
    target: b1
    rival: b2
    map: |
      ┌ ┐ ┐ ┘ ┐
      ┌ ┤ ─ ┌ │
      └ ┘ ┘ ┌ ┤
      ┌ ┘ ┐ ┘ └
      └ ─ ┴ │ ┘
  7:
    par: 2
    spare: ─
    pawn: c1
    target: d4
    rival: b5
    map: |
      ┌ ┐ ┐ ┐ ┐
      ┐ ─ ─ ┐ │
      ├ └ ┤ ─ ┤
      ├ ┌ ┴ ┐ ┬
      └ │ └ │ ┘
  8:
    par: 2
    spare: ─
    pawn: b3
    target: a1
    rival: c1
    map: |
      ┌ ┬ ┐ ─ ┐
      ┌ ┬ ─ ─ ┘
      └ ┌ │ ┬ │
      ┴ └ ┘ ─ ┐
      └ ┌ ┴ ─ ┘
  9:
    par: 3
    spare: ┐
    pawn: b2
    target: d5
    rival: e3
    map: |
      ┌ └ ─ ┌ ┐
      ┐ │ └ └ │
      └ ┬ │ ┐ ┤
      ┌ ┐ │ │ ┤
      └ ┐ ┘ ─ ┘
  10:
    par: 3
    spare: ┘
    pawn: d5
    target: a5
    rival: a4
    map: |
      ┌ │ ┬ └ ┐
      ─ └ ─ ┌ ┬
      ├ └ ┌ │ ┘
      │ ┌ │ ┘ ┘
      └ ┘ ┘ └ ┘
  11:
    par: 3
    spare: ─
    pawn: c2
    target: c5
    rival: e4
    map: |
      ┌ ┘ ┌ ─ ┐
      │ ┐ ─ │ ├
      │ │ └ │ ┤
      ┌ ┘ ┌ ─ ┐
      └ ┘ └ ┐ ┘
