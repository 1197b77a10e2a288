name: The meadow
idea: Push the line that you stand on, and ride along on your tile.
theme: pokemon
stars: 36

match:
  bot: gentle
  rules:
    goal-deck: {cards: 4}

levels:
  1:
    par: 1
    spare: ┌
    pawn: d2
    target: e3
    map: |
      ┌ ─ ┌ ─ ┐
      ┐ ┌ ─ │ ┌
      │ ┘ │ │ ┘
      ┌ └ ─ ├ └
      └ └ ┴ ─ ┘
  2:
    par: 1
    spare: ─
    pawn: d4
    target: e3
    map: |
      ┌ ┘ ─ ├ ┐
      │ ─ └ └ ┘
      └ ┌ ┤ ┘ ┘
      ─ ┬ └ ┴ │
      └ ─ ┴ │ ┘
  3:
    par: 1
    spare: ─
    pawn: b4
    target: c2
    map: |
      ┌ ┐ ┬ └ ┐
      ├ ─ ┴ │ ─
      └ ─ ┘ ┘ ┤
      ┘ ┐ ┘ ─ │
      └ ─ ┘ ┘ ┘
  4:
    par: 1
    spare: ─
    pawn: b4
    target: b1
    map: |
      ┌ ┌ ─ │ ┐
      ─ ─ ┬ ┌ ├
      ┌ │ ┤ ┌ ┘
      │ ─ ┐ └ ─
      └ ─ ┴ │ ┘
  5:
    par: 1
    spare: ┌
    pawn: c4
    target: c2
    map: |
      ┌ ┤ ┬ ─ ─ ─ ┐
      ┴ ┌ ┘ └ ┌ ┌ └
      └ ├ ─ └ ┌ ┌ ┐
      ┌ ┘ ┴ ─ │ ┘ ┘
      ┌ │ ┐ │ ┴ ┴ ┘
      └ │ ┌ ┤ ─ ┌ │
      └ ┌ └ └ ─ ┤ ┘
  6:
    par: 1
    spare: ─
    pawn: g6
    target: e5
    map: |
      ┌ ┌ ┬ ─ ┌ ┤ ┐
      └ └ ┘ ┘ ┘ ┌ ┌
      ├ ├ ┘ ┘ ┌ ┘ ┤
      ─ ┤ ─ ─ │ ┤ ┐
      │ ─ ┐ ┐ ┐ ─ │
      │ ┌ │ ┌ ─ └ ┘
      └ ┬ └ ┌ └ ─ ┘
  7:
    par: 1
    spare: ─
    pawn: f4
    target: e6
    map: |
      ┌ ┘ ┬ ┐ ─ ┬ ┐
      ┴ ┴ │ │ ┌ ─ ┐
      ├ │ │ ┐ ┘ │ ┐
      ┐ │ ┤ ┘ └ ┐ ┌
      ┌ ┘ ┘ ┐ │ └ ┘
      ─ ┐ ─ ┘ ┤ ┘ └
      └ ┴ ┴ ┐ ┴ ┴ ┘
  8:
    par: 2
    spare: ─
    pawn: d4
    target: a4
    map: |
      ┌ ─ ┐ ┬ ┐
      │ ┌ │ └ ┐
      ├ │ │ ┐ ┐
      ┘ ┐ ─ ┌ │
      └ ┬ ┘ ┐ ┘
  9:
    par: 2
    spare: │
    pawn: c2
    target: d2
    map: |
      ┌ ┘ ─ ┘ ┐
      ┘ ┌ ┐ ┌ └
      ┌ ┐ ─ ┤ ┐
      └ ┤ ┌ ─ └
      └ ┤ ┘ ┘ ┘
  10:
    par: 2
    spare: ─
    pawn: e4
    target: b2
    map: |
      ┌ ┤ ┌ │ ┐
      └ └ └ ┘ └
      ┌ ├ ┬ ├ │
      ┐ ┌ ─ ┘ ┌
      └ ┴ ┴ ┘ ┘
  11:
    par: 2
    spare: ┌
    pawn: d4
    target: d1
    map: |
      ┌ ─ ┌ └ ┐
      ┘ ┐ ┌ ─ │
      │ ─ ─ ┌ ┘
      ┬ ─ ┤ ─ ├
      └ └ ┘ ┐ ┘
