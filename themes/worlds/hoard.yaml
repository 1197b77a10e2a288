name: The dragon’s hoard
idea: Plan four turns ahead, with all that you have learnt.
theme: dragon
stars: 162

match:
  bot: hard
  rules:
    lowest-token: {tokens: 5}

levels:
  1:
    par: 4
    spare: ─
    pawn: c5
    target: a3
    map: |
      ┌ ┘ ┬ ╵ ┐
      ─ ╵ │ ┤ ┐
      └ │ ┘ ╷ ┐
      ─ ┌ ┘ ─ ─
      └ ┌ └ └ ┘
  2:
    par: 4
    spare: ┘
    pawn: a5
    target: e3
    map: |
      ┌ ┐ ┬ ┘ ┐
      ┘ ┘ ─ ╵ ─
      ┌ ├ ┐ ┘ ┘
      ╷ ╶ ╶ ┘ ┐
      └ ╶ ┴ ┴ ┘
  3:
    par: 4
    spare: ┐
    pawn: c3
    target: b2
    map: |
      ┌ ┴ ─ ┴ ┐
      ╶ ╶ ╵ └ └
      └ └ │ └ ┤
      ┘ │ ╴ ─ ┌
      └ │ ─ ╵ ┘
  4:
    par: 4
    spare: ─
    pawn: c5
    target: a5
    map: |
      ┌ ╴ ┬ ╵ ┐
      ─ ┌ └ ┌ └
      └ ├ ╴ ─ │
      ┘ ─ ╶ ╵ ╵
      └ ─ └ ╵ ┘
  5:
    par: 4
    spare: ┌
    pawn: c4
    target: d2
    map: |
      ┌ ╴ ┐ ─ ┐
      ╷ ╵ ╵ ╴ ─
      └ ─ ┐ ┌ │
      └ ─ ╷ │ ╶
      └ ┌ ─ ┌ ┘
  6:
    par: 4
    spare: ─
    pawn: a1
    target: e5
    map: |
      ┌ │ ┌ │ ┐
      ─ ┌ │ ┐ ╵
      ┌ ┌ ┌ ╴ ┤
      ─ │ ─ ╴ ╶
      └ ╴ ┘ ┌ ┘
  7:
    par: 4
    spare: │
    pawn: g5
    target: c3
    map: |
      ┌ ┐ ┌ │ ┐ ─ ┐
      ╴ ┌ ─ ╴ ╵ ╵ ┌
      │ ┌ └ ┌ ┐ ┐ │
      ╷ ╶ ╵ ┐ ╴ ╵ ┌
      ┌ ─ └ ┐ ┬ ┘ ┘
      ─ ╴ │ ┌ ┐ ╶ └
      └ ╴ ─ │ ┘ ┌ ┘
  8:
    par: 4
    spare: ┘
    pawn: e5
    target: g1
    map: |
      ┌ ╷ ┬ ┌ ┌ │ ┐
      ┌ ─ ─ ─ ┌ ┌ ┌
      ├ ┘ └ │ │ ╷ ┐
      │ │ ╴ ╶ └ └ │
      ├ ┘ └ ╶ ┘ ┐ ┐
      │ │ ┌ ┌ ╴ └ ─
      └ │ ┴ │ ┘ ╵ ┘
  9:
    par: 4
    spare: ┌
    pawn: a7
    target: c1
    map: |
      ┌ ╴ ┌ ┘ ┌ │ ┐
      ─ ┐ │ ╴ │ ┐ │
      ┌ ─ ┌ ╶ ┌ └ ┤
      ┌ │ ┌ └ │ ┐ ─
      ┌ ╵ ┌ ╷ │ ┐ ┤
      ╶ ╵ ─ ╵ ╴ ╷ │
      └ │ ┴ ╵ ┴ ┌ ┘
  10:
    par: 4
    spare: │
    pawn: e5
    target: c3
    map: |
      ┌ ┘ ┬ ┐ ┌ ─ ┐
      ╴ ╷ ─ ─ ╷ ╶ ╴
      ├ ─ ┘ ├ ─ ╶ │
      └ ├ ╴ │ ─ ╵ ╴
      ┌ ╶ ─ ┐ ╶ │ ┘
      ┌ ┘ ╶ ─ ─ ╵ ╴
      └ ┘ ┴ ┌ ┘ │ ┘
  11:
    par: 4
    spare: └
    pawn: f3
    target: c6
    map: |
      ┌ ┌ ┬ ╶ ┌ │ ┐
      │ │ ╷ └ ╷ ╵ │
      │ └ ─ ┬ ╷ ╴ │
      │ ┐ ┌ ┌ │ │ ┐
      ┌ └ ─ ╶ ╵ ╵ ┤
      ─ │ ╴ │ ┐ ┐ ─
      └ │ ┴ ─ ─ ┌ ┘
