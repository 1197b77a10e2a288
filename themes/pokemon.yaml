name: Pokemon
description: A quicker chase through the hedges. Cards lie face up, any push goes, and the last capture wins.
credits: The Pokemon names belong to their owners. The pictures are general emoji, not their artwork.
extends: treasures

items:
  chikorita: {emoji: 🌱, color: "#58b34c"}
  cyndaquil: {emoji: 🦔, color: "#ec6b33"}
  totodile: {emoji: 🐊, color: "#3f8fe0"}
  treecko: {emoji: 🦎, color: "#58b34c"}
  torchic: {emoji: 🐤, color: "#ec6b33"}
  mudkip: {emoji: 🐟, color: "#3f8fe0"}
  turtwig: {emoji: 🌳, color: "#58b34c"}
  chimchar: {emoji: 🐒, color: "#ec6b33"}
  piplup: {emoji: 🐧, color: "#3f8fe0"}
  snivy: {emoji: 🐍, color: "#58b34c"}
  tepig: {emoji: 🐖, color: "#ec6b33"}
  oshawott: {emoji: 🦦, color: "#3f8fe0"}
  chespin: {emoji: 🌰, color: "#58b34c"}
  fennekin: {emoji: 🦊, color: "#ec6b33"}
  froakie: {emoji: 🐸, color: "#3f8fe0"}
  rowlet: {emoji: 🦉, color: "#58b34c"}
  litten: {emoji: 🐈, color: "#ec6b33"}
  popplio: {emoji: 🦭, color: "#3f8fe0"}
  grookey: {emoji: 🦧, color: "#58b34c"}
  scorbunny: {emoji: 🐇, color: "#ec6b33"}
  sobble: {emoji: 💧, color: "#3f8fe0"}
  eevee: {emoji: 🐕, color: "#a8906c"}
  jigglypuff: {emoji: 🎤, color: "#ee8fc0"}
  snorlax: {emoji: 🐻, color: "#a8906c"}

pawns:
  charmander: 🔥
  pikachu: ⚡
  squirtle: 🐢
  bulbasaur: 🌷

rules:
  goal-deck: {secret: false}
  no-push-back: false
  return-home: false

words: {item: Pokemon, items: Pokemon, collect: capture, collects: captures, collected: captured}

look:
  icon: ⚡
  accent: "#ffd93b"
  frame: "#27492a"
  background: {color: "#173236"}
  walls: {style: hedge, color: "#2f7d3a"}
  floor: {style: grass, color: "#cfe896"}
  arrows: {color: "#ee3b3b", trim: "#ffffff"}
  cards: {color: "#c62f35", picture: 🐾}
