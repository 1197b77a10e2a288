name: The dungeon
idea: Turn the spare so that it fits, before you push it in.
theme: treasures
stars: 18

match:
  bot: gentle
  rules:
    goal-deck: {cards: 3, secret: false}
    return-home: false

levels:
  1:
    par: 1
    spare: ─
    pawn: b1
    target: b3
    map: |
      ┌ ─ ┐
      ─ ┴ ─
      └ ─ ┘
  2:
    par: 1
    spare: ─
    pawn: a1
    target: b3
    map: |
      ┌ ─ ┐
      ┘ ┌ ─
      └ ┘ ┘
  3:
    par: 1
    spare: ─
    pawn: e1
    target: d3
    map: |
      ┌ ─ ┌ ┴ ┐
      └ │ ┴ ┌ ─
      └ │ │ ─ ┤
      └ ─ ─ ┌ ├
      └ │ └ │ ┘
  4:
    par: 1
    spare: ─
    pawn: c1
    target: e3
    map: |
      ┌ ─ ┬ ─ ┐
      ┌ ─ ┐ ┴ ┌
      ┌ └ ┐ ┐ ┘
      ─ │ ┌ ┤ ┘
      └ ┴ ┴ ┌ ┘
  5:
    par: 1
    spare: ─
    pawn: a3
    target: c3
    map: |
      ┌ ─ ┬ ┘ ┐
      ┐ │ ┘ ┐ ┌
      └ ┌ │ ┐ ┐
      └ ┌ ┬ ┐ ─
      └ ┐ ─ ├ ┘
  6:
    par: 1
    spare: ─
    pawn: a3
    target: c1
    map: |
      ┌ ─ ─ │ ┐
      ─ └ ┌ ─ │
      │ │ ┌ ┐ │
      └ ┌ ┌ ┤ ├
      └ │ ┴ ┴ ┘
  7:
    par: 1
    spare: ─
    pawn: a1
    target: b5
    map: |
      ┌ ┤ ┬ │ ┐
      ┤ │ └ │ ┴
      │ ┴ ─ ┌ ┤
      ─ ┌ └ │ ─
      └ ┐ ┘ ┬ ┘
  8:
    par: 1
    spare: │
    pawn: g1
    target: b1
    map: |
      ┌ └ ┬ ┴ ─ ┌ ┐
      ─ │ └ ┬ │ │ ┘
      ├ ─ │ ┤ └ └ ┤
      ┐ ┴ ─ ┌ │ ┘ ─
      │ ├ │ │ ┐ ├ ┤
      ─ ─ ┌ ─ ├ │ ┘
      └ ┘ ┘ ┘ └ ┬ ┘
  9:
    par: 1
    spare: ─
    pawn: c6
    target: a2
    map: |
      ┌ ─ ─ ├ ┐ │ ┐
      ┬ │ ─ ┐ └ ┴ └
      ├ ┴ ┌ ─ │ ┴ │
      ┬ ┘ │ │ ┴ ┘ ─
      │ ┐ ┐ └ │ ┬ │
      └ ─ ┘ │ ┐ ┬ └
      └ ─ └ ┌ ─ ┘ ┘
  10:
    par: 1
    spare: ┌
    pawn: e7
    target: g6
    map: |
      ┌ ├ ─ ┐ ┬ ┤ ┐
      ─ ┌ │ │ ┘ ┐ │
      ├ │ ┘ └ ┴ └ ┐
      └ ┤ ┌ │ ┐ ─ ┴
      ├ │ ┘ ┌ │ ┐ ┤
      ─ ─ │ ┐ ┤ ┴ ─
      └ ┘ └ ┘ ─ ┴ ┘
  11:
    par: 1
    spare: ┌
    pawn: b1
    target: b2
    map: |
      ┌ ─ ┐ ├ ┬ └ ┐
      ─ ┐ ─ ├ ┤ │ ┘
      ├ ┴ ├ ─ ┘ └ ┘
      │ ┤ └ └ └ ─ ├
      ├ └ │ ┌ ─ ┐ ┘
      ┴ ┴ │ │ ┘ ┴ │
      └ ┘ ─ ┤ ─ │ ┘
