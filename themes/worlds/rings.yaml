name: The stone rings
idea: Turn the rings until their doors line up.
theme: rings
stars: 144

match:
  bot: medium
  rules:
    treasures-or-trolls: {count: 2}

levels:
  1:
    par: 1
    pawn: b1
    target: d4
    map: |
      ┬ ┐ ┌ ┬ ┐ ┌
      │ ┘ ┐ ┐ │ │
      ├ ┐ │ ├ ┐ │
      ┤ ┴ └ ─ │ ┌
  2:
    par: 1
    pawn: b1
    target: d4
    map: |
      ┬ ┐ ┌ ┬ ┐ ┌
      │ │ └ ─ ┌ ┴
      ├ ┐ │ ├ ┐ │
      ┘ ┬ ─ ┌ ┘ ┐
  3:
    par: 1
    pawn: a3
    target: c1
    map: |
      ┬ ┐ ┌ ┬ ┐ ┌
      │ └ ┐ ┌ ┌ ─
      ├ ┐ │ ├ ┐ │
      ─ ┤ ┐ ─ ─ └
  4:
    par: 2
    pawn: a1
    target: g3
    map: |
      ┬ ┐ ┌ ┬ ┐ ┌ ┬ ┐ ┌
      ┬ │ │ └ ┌ └ ┬ │ │
      ├ ┐ │ ├ ┐ │ ├ ┐ │
      ┘ └ ─ ┬ ─ ┌ ─ ┐ ┐
  5:
    par: 2
    pawn: a1
    target: c1
    map: |
      ┬ ┐ ┌ ┬ ┐ ┌ ┬ ┐ ┌
      ┐ │ ┌ └ └ ┘ ─ │ ─
      ├ ┐ │ ├ ┐ │ ├ ┐ │
      ─ ┐ └ ┐ │ ┐ ┘ ┐ └
  6:
    par: 2
    pawn: c4
    target: b2
    map: |
      ┬ ┐ ┌ ┬ ┐ ┌ ┬ ┐ ┌
      └ ─ │ ┐ │ ─ ─ ┐ ┘
      ├ ┐ │ ├ ┐ │ ├ ┐ │
      ─ ┘ └ ┴ ┐ ─ │ ┐ ┐
  7:
    par: 2
    pawn: d2
    target: b3
    map: |
      ┬ ┐ ┌ ┬ ┐ ┌ ┬ ┐ ┌
      ┬ ─ ┌ ┐ ┴ │ ─ ┤ ┌
      ├ ┐ │ ├ ┐ │ ├ ┐ │
      ┌ ─ │ ┘ ┐ ┐ ─ │ ┐
      │ ┌ ┤ │ ┌ ┤ │ ┌ ┤
      ┌ ─ │ │ ┬ └ ┘ ┐ ┐
  8:
    par: 2
    pawn: g2
    target: c3
    map: |
      ┬ ┐ ┌ ┬ ┐ ┌ ┬ ┐ ┌
      │ ─ ┌ ─ ┤ ┐ │ ┘ ┐
      ├ ┐ │ ├ ┐ │ ├ ┐ │
      │ ┘ └ ┌ ┐ │ ─ │ ┌
      │ ┌ ┤ │ ┌ ┤ │ ┌ ┤
      ┌ ┐ ┬ │ └ └ ─ ┐ ┤
  9:
    par: 2
    pawn: d1
    target: a1
    map: |
      ┬ ┐ ┌ ┬ ┐ ┌ ┬ ┐ ┌
      ├ ┐ ┘ ├ ┘ ─ ─ ┘ ┘
      ├ ┐ │ ├ ┐ │ ├ ┐ │
      ┴ ┐ ─ ┘ ┘ ┘ ─ ┐ └
      │ ┌ ┤ │ ┌ ┤ │ ┌ ┤
      ┬ └ ─ ┘ ┐ ┐ ┴ ─ ─
  10:
    par: 3
    pawn: b5
    target: a1
    map: |
      ┬ ┐ ┌ ┬ ┐ ┌
      ┘ │ ┘ ─ ─ └
      ├ ┐ │ ├ ┐ │
      ─ ┴ └ ┐ ┬ │
      │ ┌ ┤ │ ┌ ┤
      ├ │ ┤ ─ ┬ ─
  11:
    par: 3
    pawn: e5
    target: b1
    map: |
      ┬ ┐ ┌ ┬ ┐ ┌
      ─ ┤ ┬ ┬ ┐ ┐
      ├ ┐ │ ├ ┐ │
      ┬ ┤ │ │ ─ ┐
      │ ┌ ┤ │ ┌ ┤
      ┘ ┬ └ ┬ ┐ ┐
