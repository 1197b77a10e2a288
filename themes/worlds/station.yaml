name: The space station
idea: There is no spare here, so slide up to three tiles into the gap.
theme: duel
stars: 126

match:
  bot: medium
  rules:
    goal-deck: {cards: 4}

levels:
  1:
    par: 1
    pawn: b1
    target: c2
    map: |
      ┘ ┌ _
      ┘ ┬ ─
      ─ └ ┘
  2:
    par: 1
    pawn: a2
    target: c1
    map: |
      ─ _ │
      ─ └ ┘
      ├ ─ ┤
  3:
    par: 1
    pawn: b1
    target: b3
    map: |
      ┌ ─ └
      _ ┐ ┘
      ┤ │ └
  4:
    par: 2
    pawn: c3
    target: b3
    map: |
      ┬ _ ┌ │
      │ └ ┌ └
      ─ ┘ └ ─
      ┘ │ ├ ─
  5:
    par: 2
    pawn: c3
    target: b3
    map: |
      └ ┌ _ ┐
      ┐ └ │ │
      │ ┐ ┘ │
      │ ┤ │ │
  6:
    par: 2
    pawn: d3
    target: d1
    map: |
      ┐ ┐ ┌ ┌
      ┐ ┐ │ ┘
      ─ └ └ ─
      ─ ┘ │ _
  7:
    par: 2
    pawn: a3
    target: b2
    map: |
      ┐ ┴ └ │
      _ └ ┬ │
      ┌ ┌ ┌ ┘
      ─ ─ │ ┌
  8:
    par: 2
    pawn: a3
    target: d2
    map: |
      ─ ─ ┐ ─
      ─ │ ─ ┐
      └ └ └ ─
      │ └ _ ┌
  9:
    par: 2
    pawn: a3
    target: b2
    map: |
      _ ┐ ┌ │
      ┐ │ ┘ ┴
      ┌ ┐ └ ┐
      ┌ ┐ ┤ │
  10:
    par: 3
    pawn: a2
    target: c1
    map: |
      ┐ └ └
      ┘ ┌ │
      _ ┴ ┘
  11:
    par: 3
    pawn: b1
    target: a3
    map: |
      │ ─ │
      ┴ ┘ │
      │ └ _
