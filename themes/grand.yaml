name: Grand
description: Treasures in a vast ice palace, 9 rows by 11 columns, for up to six players.
cover: labyrinth:covers/grand
ages: 8
minutes: 45
extends: treasures
players: {min: 2, max: 6}

pawns:
  red: labyrinth:pawns/explorer
  yellow: labyrinth:pawns/princess
  purple: {picture: "labyrinth:pawns/viking", color: "#a55fe0", shape: hexagon}
  blue: {picture: "labyrinth:pawns/knight", color: "#3c82e8", shape: square}
  green: {picture: "labyrinth:pawns/archer", color: "#3fb354", shape: diamond}
  orange: labyrinth:pawns/skier

board:
  map: |
    ┌ . ┬ . ┬ . ┬ . ┬ . ┐
    . . . . . . . . . . .
    ├ . ├ . ┬ . ┬ . ┬ . ┤
    . . . . . . . . . . .
    ├ . ├ . ┼ . ┼ . ┤ . ┤
    . . . . . . . . . . .
    ├ . ┴ . ┴ . ┴ . ┤ . ┤
    . . . . . . . . . . .
    └ . ┴ . ┴ . ┴ . ┴ . ┘
  tiles: {straight: 22, corner: 28, junction: 18, cross: 2}
  homes: [a1, k1, k5, k9, a9, a5]
  seats:
    3: [1, 2, 4]
    4: [1, 2, 4, 5]

look:
  accent: "#9fe6ff"
  frame: "#17313f"
  background: {color: "#152a35"}
  walls: {style: crystal, color: "#3f8fb5"}
  floor: {style: plain, color: "#eaf5f8"}
  arrows: {color: "#ffffff", trim: "#7cc4e0"}
  cards: {color: "#1c5e80", picture: ❄️}
