name: The ice palace
idea: Push yourself off the edge, and you come back on the other side.
theme: grand
stars: 54

match:
  bot: easy
  rules:
    goal-deck: {cards: 3, secret: false}
    return-home: false

levels:
  1:
    par: 1
    spare: ─
    pawn: a2
    target: e2
    map: |
      ┌ ─ ┌ ┌ ┐
      ─ ├ ─ └ ┴
      │ ─ ┴ ─ │
      └ ─ ─ └ ┌
      └ ┐ └ ┴ ┘
  2:
    par: 1
    spare: └
    pawn: d5
    target: e2
    map: |
      ┌ ┌ ─ ├ ┐
      ┬ ─ ─ ┐ ┘
      └ ┘ ┐ ┌ │
      ┐ ┘ ┐ │ │
      └ │ ┴ ┐ ┘
  3:
    par: 1
    spare: ┐
    pawn: d5
    target: e1
    map: |
      ┌ ┘ ┌ └ ┐
      ─ ┐ ┘ ─ ┘
      ┌ │ └ ─ │
      ─ ┴ ┴ ─ ┌
      └ │ ─ ─ ┘
  4:
    par: 1
    spare: ┴
    pawn: b1
    target: b7
    map: |
      ┌ │ ┬ ┌ ┌ ─ ┐
      ┐ ┬ ┘ ├ ┌ └ ┐
      │ └ ┌ ┌ │ ┴ ┐
      ┘ ┬ │ ─ └ │ ─
      ┌ ┐ └ ├ ┐ │ ┤
      ┬ ┌ ─ ─ ┐ └ ┘
      └ ┘ └ ─ └ ─ ┘
  5:
    par: 1
    spare: └
    pawn: g2
    target: b1
    map: |
      ┌ ┬ ┌ └ ─ ┤ ┐
      ┘ ─ ┌ ┘ │ ┐ ─
      ┌ ─ ┘ └ ┘ ┘ ┤
      │ └ ├ ─ └ ─ ─
      │ ┌ │ ┐ ┐ ┌ ┘
      ├ ┴ └ ┐ ┐ ┘ ─
      └ ─ ─ ┌ ─ ┘ ┘
  6:
    par: 1
    spare: ─
    pawn: a2
    target: f4
    map: |
      ┌ └ ┌ ─ ┌ │ ┐
      ┌ ├ ┬ └ ┘ ─ ┐
      └ └ ┘ ┌ ┐ ─ │
      ┐ ┘ └ └ ┤ ├ ┘
      └ ┌ ┬ ┴ │ ─ │
      ┐ ┴ │ │ ┴ ─ │
      └ └ ┘ ┌ └ ┤ ┘
  7:
    par: 2
    spare: ┬
    pawn: d2
    target: a5
    map: |
      ┌ ─ ─ │ ┐
      ┌ ┘ ┌ ┐ ┴
      │ └ │ └ ┐
      ┐ ┐ ┴ └ ─
      └ ─ ┘ └ ┘
  8:
    par: 2
    spare: ─
    pawn: a4
    target: d2
    map: |
      ┌ │ ┐ ├ ┐
      ─ ┬ ┘ ┌ │
      ┌ └ └ ┐ │
      ─ ┐ └ │ ─
      └ ┬ ┘ ┐ ┘
  9:
    par: 2
    spare: ┘
    pawn: b5
    target: d2
    map: |
      ┌ ┐ ┐ ┌ ┐
      ┤ ─ ┘ └ ┴
      ┌ │ └ ─ │
      ┌ ┐ └ │ ┤
      └ ┤ ┘ ┌ ┘
  10:
    par: 2
    spare: │
    pawn: e4
    target: c3
    map: |
      ┌ │ ┐ │ ┐
      ┘ ┤ ┤ └ ├
      └ │ ─ ┌ │
      ┘ ┌ ┤ ┌ └
      └ ─ ┴ ┴ ┘
  11:
    par: 2
    spare: ─
    pawn: b1
    target: e5
    map: |
      ┌ │ ┐ ┐ ┐
      └ ─ ┌ ┐ │
      │ ┌ ─ ─ ┘
      ┌ ┐ │ ┘ │
      └ ┬ ┘ ┐ ┘
