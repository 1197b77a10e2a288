name: Powers
description: Treasures for villains. Each holds one power to use once, but it cannot make the winning move.
cover: labyrinth:covers/powers
ages: 7
minutes: 25
extends: treasures

# The ids are those of Treasures, since saves and other themes name them.
items:
  crown: {name: Top hat, picture: "labyrinth:things/top-hat"}
  spider: {name: Octopus, emoji: 🐙}
  chest: {name: Safe, picture: "labyrinth:things/safe"}
  ghost: {name: Mask, picture: "labyrinth:things/mask"}
  owl: {name: Black cat, emoji: 🐈‍⬛}
  keys: {name: Padlock, emoji: 🔒}
  dragon: {name: Lightning, picture: "labyrinth:things/lightning"}
  book: {name: Spell book, picture: "labyrinth:things/spell-book"}
  mouse: {name: Magnet, emoji: 🧲}
  helmet: {name: Robot, emoji: 🤖}
  genie: {name: Potion, picture: "labyrinth:things/potion"}
  skull: {name: Bomb, emoji: 💣}
  lizard: {name: Snake, emoji: 🐍}
  ring: {name: Crystal ball, emoji: 🔮}
  bat: {name: Cape, picture: "labyrinth:things/cape"}
  purse: {name: Loot, emoji: 💰}
  moth: {name: Moustache, picture: "labyrinth:things/moustache"}
  candelabra: {name: Crystals, picture: "labyrinth:things/quartz"}
  fairy: {name: Poison apple, emoji: 🍎}
  map: {name: Flying saucer, emoji: 🛸}
  beetle: {name: Shark, emoji: 🦈}
  sword: {name: Trident, emoji: 🔱}
  gnome: {name: Pumpkin, emoji: 🎃}

pawns:
  red: labyrinth:pawns/imp
  yellow: labyrinth:pawns/vampire
  blue: labyrinth:pawns/burglar
  green: labyrinth:pawns/mastermind

rules:
  powers: true

look:
  accent: "#ff8fd0"
  frame: "#4a1258"
  background: {color: "#2e0f38"}
  walls: {style: crystal, color: "#93309a"}
  floor: {style: flagstone, color: "#f0dcee"}
  arrows: {color: "#b6f26b", trim: "#5c9e23"}
  tiles: {rim: "labyrinth:scenery/lair"}
  cards: {color: "#6a1a70", picture: 🦹}
