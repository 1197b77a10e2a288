name: Dash
description: A race between wizards, with no turns. Slide the tiles in your own tray until a path leads to the charm on the card.
cover: labyrinth:covers/dash
ages: 6
minutes: 5

players: {min: 1, max: 4}

# Clockwise round each tray, from the top left. The wizards start at the first.
items:
  hat: 🎩
  star: ⭐
  owl: 🦉
  toadstool: 🍄
  key: 🗝️
  flame: 🔥
  frog: 🐸
  crystal-ball: 🔮
  moon: 🌙
  scroll: 📜
  clover: 🍀
  diamond: 💎
  apple: 🍎
  bell: 🔔
  spider: 🕷️
  rainbow: 🌈

pawns:
  red: labyrinth:pawns/wizard
  yellow: labyrinth:pawns/witch
  blue: labyrinth:pawns/conjurer
  green: labyrinth:pawns/druid

board:
  map: |
    _ ╷ ╷ ╷ ╷ _ _ _ ╷ ╷ ╷ ╷ _
    ╶ . . . . ╴ _ ╶ . . . . ╴
    ╶ . . . . ╴ _ ╶ . . . . ╴
    ╶ . . _ . ╴ _ ╶ . . _ . ╴
    ╶ . . . . ╴ _ ╶ . . . . ╴
    _ ╵ ╵ ╵ ╵ _ _ _ ╵ ╵ ╵ ╵ _
    _ _ _ _ _ _ _ _ _ _ _ _ _
    _ ╷ ╷ ╷ ╷ _ _ _ ╷ ╷ ╷ ╷ _
    ╶ . . . . ╴ _ ╶ . . . . ╴
    ╶ . . . . ╴ _ ╶ . . . . ╴
    ╶ . . _ . ╴ _ ╶ . . _ . ╴
    ╶ . . . . ╴ _ ╶ . . . . ╴
    _ ╵ ╵ ╵ ╵ _ _ _ ╵ ╵ ╵ ╵ _
  spares: none
  homes: [b1, i1, i8, b8]
  tiles: {straight: 16, corner: 28, junction: 16}

rules:
  tray-race: true
  rim-cards: true
  item-points: true
  enough-cards: true

words: {item: charm, items: charms, collect: take, collects: takes, collected: taken}

look:
  accent: "#ffe23f"
  frame: "#1c0b45"
  background: {color: "#3a1480"}
  walls: {style: plain, color: "#8348ea"}
  floor: {style: plain, color: "#fff1cf"}
  cards: {color: "#b0306a", picture: ⚡}
