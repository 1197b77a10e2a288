name: Pokemon
description: A quicker chase through the hedges. Cards lie face up, any push goes, and the last capture wins.
cover: labyrinth:covers/pokemon
ages: 6
minutes: 20
credits: The Pokemon names belong to their owners. The creatures are our own drawings, not their designs.
extends: treasures

items:
  chikorita: {picture: "labyrinth:creatures/chikorita", color: "#58b34c"}
  cyndaquil: {picture: "labyrinth:creatures/cyndaquil", color: "#ec6b33"}
  totodile: {picture: "labyrinth:creatures/totodile", color: "#3f8fe0"}
  treecko: {picture: "labyrinth:creatures/treecko", color: "#58b34c"}
  torchic: {picture: "labyrinth:creatures/torchic", color: "#ec6b33"}
  mudkip: {picture: "labyrinth:creatures/mudkip", color: "#3f8fe0"}
  turtwig: {picture: "labyrinth:creatures/turtwig", color: "#58b34c"}
  chimchar: {picture: "labyrinth:creatures/chimchar", color: "#ec6b33"}
  piplup: {picture: "labyrinth:creatures/piplup", color: "#3f8fe0"}
  snivy: {picture: "labyrinth:creatures/snivy", color: "#58b34c"}
  tepig: {picture: "labyrinth:creatures/tepig", color: "#ec6b33"}
  oshawott: {picture: "labyrinth:creatures/oshawott", color: "#3f8fe0"}
  chespin: {picture: "labyrinth:creatures/chespin", color: "#58b34c"}
  fennekin: {picture: "labyrinth:creatures/fennekin", color: "#ec6b33"}
  froakie: {picture: "labyrinth:creatures/froakie", color: "#3f8fe0"}
  rowlet: {picture: "labyrinth:creatures/rowlet", color: "#58b34c"}
  litten: {picture: "labyrinth:creatures/litten", color: "#ec6b33"}
  popplio: {picture: "labyrinth:creatures/popplio", color: "#3f8fe0"}
  grookey: {picture: "labyrinth:creatures/grookey", color: "#58b34c"}
  scorbunny: {picture: "labyrinth:creatures/scorbunny", color: "#ec6b33"}
  sobble: {picture: "labyrinth:creatures/sobble", color: "#3f8fe0"}
  eevee: {picture: "labyrinth:creatures/eevee", color: "#a8906c"}
  jigglypuff: {picture: "labyrinth:creatures/jigglypuff", color: "#ee8fc0"}
  snorlax: {picture: "labyrinth:creatures/snorlax", color: "#a8906c"}

pawns:
  charmander: labyrinth:creatures/charmander
  pikachu: labyrinth:creatures/pikachu
  squirtle: labyrinth:creatures/squirtle
  bulbasaur: labyrinth:creatures/bulbasaur

rules:
  goal-deck: {secret: false}
  no-push-back: false
  return-home: false

words: {item: Pokemon, items: Pokemon, collect: capture, collects: captures, collected: captured}

look:
  accent: "#ffd93b"
  frame: "#27492a"
  background: {color: "#173236"}
  walls: {style: hedge, color: "#2f7d3a"}
  floor: {style: grass, color: "#cfe896"}
  arrows: {color: "#ee3b3b", trim: "#ffffff"}
  cards: {color: "#c62f35", picture: "labyrinth:things/ball"}
