name: By moonlight
idea: Use your first turn to get ready for your second.
theme: night
stars: 72

match:
  bot: easy
  rules:
    goal-deck: {cards: 2, secret: false}
    nightfall: {cards: 2}

levels:
  1:
    par: 2
    spare: ├
    pawn: e4
    target: c3
    map: |
      ┌ ┐ ┌ │ ┐
      │ ┌ ┐ │ ─
      ├ ┌ ┤ └ │
      ─ └ ┬ ┌ ├
      └ ─ ┘ ─ ┘
  2:
    par: 2
    spare: │
    pawn: b4
    target: b5
    map: |
      ┌ ┤ ─ ┐ ┐
      └ ┐ └ └ ┘
      ├ ─ ─ │ │
      ┌ └ ┴ ─ ┘
      └ ┘ ─ ┐ ┘
  3:
    par: 2
    spare: ┐
    pawn: b2
    target: c4
    map: |
      ┌ ─ ┬ ─ ┐
      │ ┤ ┌ ─ ┬
      ├ ─ ┐ ┴ ┤
      ┌ ─ ┐ └ │
      └ ─ └ │ ┘
  4:
    par: 2
    spare: ┤
    pawn: a2
    target: c5
    map: |
      ┌ │ ┌ └ ┐
      ┐ ├ ┐ │ ┘
      ┌ │ ┐ │ │
      ┌ │ │ ├ ┘
      └ │ ┘ ┐ ┘
  5:
    par: 2
    spare: ─
    pawn: d5
    target: b1
    map: |
      ┌ ┐ ┌ ─ ┐
      │ │ ┴ ┴ │
      ┌ ┬ ┘ ┘ │
      ─ ┘ └ │ ┌
      └ ┐ ┴ │ ┘
  6:
    par: 2
    spare: ┌
    pawn: e4
    target: c3
    map: |
      ┌ ┘ ┐ ┌ ┐
      ┌ ┘ │ ─ │
      │ ┘ ┘ └ ┤
      ┘ ├ │ │ ─
      └ ┐ └ ├ ┘
  7:
    par: 2
    spare: │
    pawn: e6
    target: c7
    map: |
      ┌ ─ ┬ │ ┬ ─ ┐
      ┐ │ ─ ─ ─ │ ┐
      ├ ─ └ ┴ │ ─ ┐
      ┐ └ ┌ └ ┴ │ ┬
      │ ┌ │ ┌ │ └ ┤
      ─ ┤ │ └ ┐ ─ ─
      └ ┘ ┘ │ ┴ │ ┘
  8:
    par: 2
    spare: ┐
    pawn: a5
    target: f1
    map: |
      ┌ └ ┬ ┬ ┌ └ ┐
      ┘ ┘ ┌ ┌ │ ┌ ─
      │ │ └ └ ├ └ ┤
      ─ ┐ ─ ─ ┤ ┌ ┌
      ├ ┬ ─ ─ └ │ │
      │ ─ └ ┘ │ │ ─
      └ ┘ ─ ┐ ┘ ┤ ┘
  9:
    par: 2
    spare: │
    pawn: g2
    target: d6
    map: |
      ┌ └ ┐ │ ┌ │ ┐
      ─ │ ┴ ├ ┐ ┴ ┘
      │ ─ ┐ ┤ └ ┐ │
      ─ │ ┐ │ │ ┤ │
      ├ └ ┌ ┘ ┌ ┌ ┘
      ┌ ┐ ┌ ┤ ┌ └ ─
      └ ┬ ┴ ┘ ┘ ─ ┘
  10:
    par: 2
    spare: │
    pawn: f5
    target: b1
    map: |
      ┌ ─ ┌ ┐ ─ │ ┐
      ─ ┐ ┌ ┐ ┤ ─ │
      └ └ ┐ ─ │ ┐ ┐
      ─ └ ┘ ┤ ┘ ─ ┌
      └ ┐ │ ┐ │ ┌ ┐
      ┘ ┘ ─ ┐ ┤ │ ┘
      └ ┐ └ ┐ ┘ │ ┘
  11:
    par: 2
    spare: ┐
    pawn: a4
    target: f5
    map: |
      ┌ ┴ ┬ ┴ ┌ │ ┐
      ┌ ┘ ┐ ┐ ┬ ┬ ─
      ┌ ┐ ┌ ├ ┘ ├ ┘
      │ ┐ ─ ├ │ ┌ ┌
      ├ ├ ┌ │ ┌ ─ ┐
      ┌ ┐ ┘ ┬ ┐ ┤ │
      └ ┐ ─ ┘ ─ ─ ┘
