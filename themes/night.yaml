name: Night
description: Hunt by day for a point a card. Then the lights go out, the paths glow, and every find counts double.
cover: labyrinth:covers/night
ages: 7
minutes: 35
extends: treasures

# The ids are those of Treasures, since saves and other themes name them.
items:
  crown: {name: Star, emoji: ⭐}
  spider: {name: Blueberries, emoji: 🫐}
  chest: {name: Tent, emoji: ⛺}
  ghost: {name: Pillow, picture: "labyrinth:things/pillow"}
  emerald: {name: Diamond, emoji: 💎}
  owl: {name: Owl, picture: "labyrinth:things/night-owl"}
  keys: {name: Lantern, picture: "labyrinth:things/lantern"}
  dragon: {name: Fox, emoji: 🦊}
  book: {name: Telescope, emoji: 🔭}
  mouse: {name: Hedgehog, emoji: 🦔}
  helmet: {name: Acorn, picture: "labyrinth:things/acorn"}
  genie: {name: Wolf, emoji: 🐺}
  skull: {name: Badger, emoji: 🦡}
  lizard: {name: Frog, emoji: 🐸}
  ring: {name: Planet, emoji: 🪐}
  purse: {name: Toadstool, emoji: 🍄}
  candelabra: {name: Campfire, picture: "labyrinth:things/campfire"}
  fairy: {name: Firefly, picture: "labyrinth:things/firefly"}
  map: {name: Fir tree, emoji: 🌲}
  beetle: {name: Snail, emoji: 🐌}
  sword: {name: Torch, emoji: 🔦}
  gnome: {name: Rabbit, emoji: 🐇}

pawns:
  red: labyrinth:pawns/sleepwalker
  yellow: labyrinth:pawns/moon
  blue: labyrinth:pawns/raccoon
  green: labyrinth:pawns/stargazer

rules:
  return-home: false
  item-points: false
  first-to-finish: false
  nightfall: true
  most-points: true

menu:
  return-home: false

look:
  accent: "#b8f56a"
  frame: "#222a6e"
  background: {color: "#141a44"}
  walls: {style: hedge, color: "#39449a"}
  floor: {style: sand, color: "#e2f7b0"}
  arrows: {color: "#d3ff96", trim: "#6fae2c"}
  tiles: {rim: "labyrinth:scenery/night"}
  cards: {color: "#2b3488", picture: 🌙}
