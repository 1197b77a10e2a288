name: The playroom
idea: Push the spare tile in to open a way, then walk to the toy.
theme: junior
stars: 0

match:
  bot: gentle
  rules:
    shared-goal: {cards: 5}

levels:
  1:
    par: 1
    spare: └
    pawn: a1
    target: b3
    map: |
      ┌ ┌ ┐
      └ │ ─
      └ ─ ┘
  2:
    par: 1
    spare: ┌
    pawn: c2
    target: b1
    map: |
      ┌ │ ┐
      ┴ ┴ ┌
      └ ─ ┘
  3:
    par: 1
    spare: ┐
    pawn: c1
    target: b3
    map: |
      ┌ │ ┐
      ┐ ─ ┘
      └ ─ ┘
  4:
    par: 1
    spare: ┬
    pawn: a4
    target: c5
    map: |
      ┌ │ ┌ └ ┐
      ─ ┐ │ ┘ │
      └ ┤ ─ ─ ┘
      ─ ┴ ─ ┘ ─
      └ ┐ ┴ ┐ ┘
  5:
    par: 1
    spare: ─
    pawn: d1
    target: b2
    map: |
      ┌ └ ┬ ─ ┐
      ┘ └ ┌ ─ │
      │ ┬ ┌ │ ┘
      ─ ─ │ ┌ ┌
      └ ─ ─ │ ┘
  6:
    par: 1
    spare: ┴
    pawn: c1
    target: e1
    map: |
      ┌ ┤ ─ ┌ ┐
      │ ┘ ┌ ─ ┐
      ┌ ┐ ┴ ┤ ┐
      ┌ ┐ │ ┐ ─
      └ ┌ ─ ┌ ┘
  7:
    par: 1
    spare: │
    pawn: a1
    target: a3
    map: |
      ┌ ┌ ┌ ┐ ┐
      ─ ┤ └ │ ─
      │ ─ │ ┐ ┤
      ─ ┌ ┘ ┐ ─
      └ ─ ─ ┐ ┘
  8:
    par: 1
    spare: ─
    pawn: e4
    target: c5
    map: |
      ┌ ─ ─ ┌ ┐
      ├ ─ │ ─ └
      ├ └ ─ │ │
      ─ ┌ ┤ ┌ ┐
      └ ┬ └ │ ┘
  9:
    par: 1
    spare: ┐
    pawn: b1
    target: c3
    map: |
      ┌ ┘ ┐ ┘ ┐
      ├ └ ─ ┐ ┌
      │ ┌ ┤ ┐ ┤
      ┤ ─ ─ ┌ ─
      └ ┌ ┘ │ ┘
  10:
    par: 1
    spare: ─
    pawn: c2
    target: e2
    map: |
      ┌ ┌ ┬ │ ┐
      └ ┐ ─ ┌ └
      ┌ ┐ ┐ ┘ ┘
      ┐ ┌ └ ─ ┬
      └ ┌ ┘ ─ ┘
  11:
    par: 1
    spare: ─
    pawn: a3
    target: d3
    map: |
      ┌ ┐ ┌ ┌ ┐
      ─ │ └ ┌ │
      ┌ ─ ┤ ┤ ┘
      ┘ │ │ └ ┌
      └ ┌ └ ┘ ┘
