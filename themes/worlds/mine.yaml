name: The deep mine
idea: Plan three turns ahead, and think about where to wait.
theme: together
stars: 90

match:
  bot: easy
  rules:
    shared-goal: {open: 1, cards: 5}
    events: false
    team-win: false
    item-points: true
    most-points: true

levels:
  1:
    par: 3
    spare: ─
    pawn: e2
    target: b4
    map: |
      ┌ └ ┐ │ ┐
      └ ┐ ─ ─ │
      ┌ ┘ ┐ ┤ ┐
      ┌ │ ┘ ┐ ─
      └ └ └ │ ┘
  2:
    par: 3
    spare: ─
    pawn: a1
    target: d4
    map: |
      ┌ ┌ ┐ ─ ┐
      ┐ ┘ ┐ └ ├
      └ │ │ ─ │
      └ ┴ │ ┴ └
      └ │ ┘ ┐ ┘
  3:
    par: 3
    spare: │
    pawn: a5
    target: d2
    map: |
      ┌ ┐ ┐ ┐ ┐
      ┐ ├ ┌ │ │
      │ ┤ ┘ ┐ ┐
      └ ─ ─ │ ┤
      └ │ ┴ └ ┘
  4:
    par: 3
    spare: └
    pawn: d5
    target: b3
    map: |
      ┌ └ ─ │ ┐
      ┴ ─ └ ┘ └
      ┌ └ │ ┤ ┐
      │ └ ┌ ├ ┴
      └ ┐ ┘ └ ┘
  5:
    par: 3
    spare: │
    pawn: c5
    target: a1
    map: |
      ┌ ┐ ┌ ─ ┐
      │ ┐ ┘ ┐ └
      ┌ ┬ ┌ ─ ┘
      ┘ ┤ ┐ │ ┘
      └ ┘ ─ ┐ ┘
  6:
    par: 3
    spare: ─
    pawn: d3
    target: e2
    map: |
      ┌ └ ┌ │ ┐
      ┤ └ ┐ │ ─
      │ ─ ┘ ┐ │
      ─ ┐ ─ ┐ ┌
      └ ┘ ┴ ┌ ┘
  7:
    par: 3
    spare: ─
    pawn: d4
    target: c3
    map: |
      ┌ ┐ ─ ┌ ┐
      ┤ │ │ ┐ ─
      └ ┤ ┘ ┴ ┘
      ─ ┐ │ │ ┴
      └ ─ ┘ ─ ┘
  8:
    par: 3
    spare: ─
    pawn: a4
    target: c1
    map: |
      ┌ ─ ┐ ─ ┐
      └ ─ ┴ ─ │
      ┌ ┘ ┐ ┤ ┘
      ─ │ ┘ ┐ │
      └ │ ┴ ─ ┘
  9:
    par: 3
    spare: ┴
    pawn: c3
    target: f4
    map: |
      ┌ ─ ─ ┤ ┬ │ ┐
      │ ┘ ┌ ─ └ ┘ ┤
      ┌ ┌ │ │ ┌ ┘ │
      ┤ ┘ ┐ ─ │ │ ┌
      ┌ │ │ ┘ ┌ ┐ │
      │ ┌ ┌ │ │ └ ├
      └ │ ─ ─ └ │ ┘
  10:
    par: 3
    spare: ┴
    pawn: f3
    target: c4
    map: |
      ┌ └ ┐ ─ ┌ ┌ ┐
      ┘ ├ └ ┘ ┴ ┐ ┴
      ├ └ ─ ─ │ ─ │
      ┌ ┐ │ ┘ ┐ ┬ └
      ┌ ┌ ┘ │ │ └ │
      ┤ └ ┐ │ └ │ ┐
      └ ┘ └ ├ ─ └ ┘
  11:
    par: 3
    spare: └
    pawn: e3
    target: a1
    map: |
      ┌ ├ ┐ └ ┐ ┌ ┐
      │ ─ ─ │ └ ─ ┘
      │ │ ─ ┬ │ └ ┐
      └ ┌ ─ │ ┐ ┘ ┐
      ┌ ┬ │ │ ─ ┌ ┤
      ─ │ ┘ │ ┐ ┌ │
      └ ┌ ─ │ ┴ ┘ ┘
