name: Bonus
description: Treasures with twelve marked tiles. Push one out for another push, another turn, a swap or a walk through a wall.
cover: labyrinth:covers/bonus
ages: 8
minutes: 30
extends: treasures

# The ids are those of Treasures, since saves and other themes name them.
items:
  crown: {name: Party hat, picture: "labyrinth:things/party-hat"}
  spider: {name: Spring, picture: "labyrinth:things/spring"}
  chest: {name: Present, emoji: 🎁}
  ghost: {name: Balloon, emoji: 🎈}
  emerald: {name: Sweet, emoji: 🍬}
  owl: {name: Piñata, emoji: 🪅}
  keys: {name: Party popper, emoji: 🎉}
  dragon: {name: Jack-in-the-box, picture: "labyrinth:things/jack-in-the-box"}
  book: {name: Cake, emoji: 🎂}
  mouse: {name: Cupcake, emoji: 🧁}
  helmet: {name: Trophy, emoji: 🏆}
  genie: {name: Disco ball, emoji: 🪩}
  skull: {name: Dice, emoji: 🎲}
  lizard: {name: Ice lolly, picture: "labyrinth:things/ice-lolly"}
  ring: {name: Doughnut, emoji: 🍩}
  bat: {name: Sunglasses, emoji: 🕶️}
  purse: {name: Juice, emoji: 🧃}
  moth: {name: Ribbon, emoji: 🎀}
  candelabra: {name: Burger, emoji: 🍔}
  fairy: {name: Pinwheel, picture: "labyrinth:things/pinwheel"}
  map: {name: Watermelon, emoji: 🍉}
  beetle: {name: Maracas, emoji: 🪇}
  sword: {name: Guitar, emoji: 🎸}
  gnome: {name: Teddy, emoji: 🧸}

pawns:
  red: labyrinth:pawns/jester
  yellow: labyrinth:pawns/star
  blue: labyrinth:pawns/party-goer
  green: labyrinth:pawns/bunny

rules:
  bonus: true

look:
  accent: "#ffd23f"
  frame: "#0c6470"
  background: {color: "#0c444c"}
  walls: {style: brick, color: "#dd8a30"}
  floor: {style: plain, color: "#fff1cc"}
  arrows: {color: "#ffffff", trim: "#c9c2b4"}
  tiles: {rim: "labyrinth:scenery/party"}
  cards: {color: "#c8387c", picture: ⭐}
