name: Together
description: One team against a crumbling mine. Find all 24 treasures before the events run out.
cover: labyrinth:covers/together
ages: 6
minutes: 25
extends: treasures
players: {min: 1, max: 4}

# The ids are those of Treasures, since saves and other themes name them.
items:
  crown: {name: Gold, picture: "labyrinth:things/gold"}
  spider: {name: Rope, picture: "labyrinth:things/rope"}
  chest: {name: Mine cart, picture: "labyrinth:things/mine-cart"}
  ghost: {name: Canary, emoji: 🐤}
  emerald: {name: Diamond, emoji: 💎}
  owl: {name: Mole, picture: "labyrinth:things/mole"}
  keys: {name: Pickaxe, emoji: ⛏️}
  dragon: {name: Fossil, picture: "labyrinth:things/fossil"}
  book: {name: Sandwich, emoji: 🥪}
  mouse: {name: Worm, emoji: 🪱}
  helmet: {name: Hard hat, picture: "labyrinth:things/hard-hat"}
  genie: {name: Lantern, picture: "labyrinth:things/lantern"}
  skull: {name: Bone, emoji: 🦴}
  lizard: {name: Ladder, emoji: 🪜}
  ring: {name: Ruby, picture: "labyrinth:things/ruby"}
  bat: {name: Boot, emoji: 🥾}
  purse: {name: Bucket, emoji: 🪣}
  moth: {name: Gloves, emoji: 🧤}
  candelabra: {name: Dynamite, emoji: 🧨}
  fairy: {name: Crystals, picture: "labyrinth:things/quartz"}
  beetle: {name: Barrel, picture: "labyrinth:things/barrel"}
  sword: {name: Shovel, emoji: 🪏}
  gnome: {name: Wheelbarrow, picture: "labyrinth:things/wheelbarrow"}

pawns:
  red: labyrinth:pawns/miner
  yellow: labyrinth:pawns/lamplighter
  blue: labyrinth:pawns/digger
  green: labyrinth:pawns/geologist

rules:
  goal-deck: false
  shared-goal: {open: 3}
  return-home: false
  item-points: false
  first-to-finish: false
  team-win: true
  events: true

menu:
  return-home: false
  teams: false

look:
  accent: "#ffb454"
  frame: "#264a3e"
  background: {color: "#1a2e28"}
  walls: {style: stone, color: "#6f5a48"}
  floor: {style: boards, color: "#e6d2ac"}
  arrows: {color: "#ffcb85", trim: "#cc7a1a"}
  tiles: {rim: "labyrinth:scenery/mine"}
  cards: {color: "#35594a", picture: 💛}
