name: Grand
description: Treasures in a vast ice palace, 9 rows by 11 columns, for up to six players.
cover: labyrinth:covers/grand
ages: 8
minutes: 45
extends: treasures
players: {min: 2, max: 6}

# The ids are those of Treasures, since saves and other themes name them.
items:
  crown: {name: Ice crown, picture: "labyrinth:things/ice-crown"}
  spider: {name: Snowflake, picture: "labyrinth:things/snowflake"}
  chest: {name: Ice palace, picture: "labyrinth:things/ice-palace"}
  ghost: {name: Polar bear, emoji: 🐻‍❄️}
  emerald: {name: Ice cube, emoji: 🧊}
  owl: {name: Swan, emoji: 🦢}
  keys: {name: Key, emoji: 🔑}
  dragon: {name: Mammoth, emoji: 🦣}
  book: {name: Northern lights, picture: "labyrinth:things/northern-lights"}
  mouse: {name: Fox, emoji: 🦊}
  helmet: {name: Igloo, picture: "labyrinth:things/igloo"}
  genie: {name: Teapot, picture: "labyrinth:things/teapot"}
  skull: {name: Paw prints, emoji: 🐾}
  lizard: {name: Seal, emoji: 🦭}
  ring: {name: Snow globe, picture: "labyrinth:things/snow-globe"}
  bat: {name: Scarf, emoji: 🧣}
  purse: {name: Cocoa, picture: "labyrinth:things/cocoa"}
  moth: {name: Bell, emoji: 🔔}
  candelabra: {name: Lantern, picture: "labyrinth:things/lantern"}
  fairy: {name: Star, emoji: ⭐}
  map: {name: Mountain, emoji: 🏔️}
  beetle: {name: Skate, emoji: ⛸️}
  sword: {name: Narwhal, picture: "labyrinth:things/narwhal"}
  gnome: {name: Fir tree, emoji: 🌲}

pawns:
  red: labyrinth:pawns/snow-king
  yellow: labyrinth:pawns/snow-queen
  purple: {picture: "labyrinth:pawns/walrus", color: "#a55fe0", shape: hexagon}
  blue: {picture: "labyrinth:pawns/penguin", color: "#3c82e8", shape: square}
  green: {picture: "labyrinth:pawns/snowman", color: "#3fb354", shape: diamond}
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
  frame: "#17458f"
  background: {color: "#12305c"}
  walls: {style: crystal, color: "#4aa8e0"}
  floor: {style: plain, color: "#dff0fb"}
  arrows: {color: "#ffe27a", trim: "#e09a1c"}
  tiles: {rim: "labyrinth:scenery/ice"}
  cards: {color: "#1f68b0", picture: ✨}
