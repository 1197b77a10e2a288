// Small positions, with only the keys that the page's logic reads.

export const VERBS = Object.fromEntries(
  Object.entries({
    push: ["push"],
    walk: ["cell"],
    stay: [],
    twist: ["cell", "turning"],
    advise: ["push", "cell"],
    seal: ["entry"],
    offer: ["item"],
  }).map(([verb, args]) => [verb, { args }]),
);

export const viewWith = (more) => ({
  board: [
    ["ES", "EW", "SW"],
    ["NS", "NESW", "NS"],
  ],
  entries: ["top b", "bottom b"],
  spares: { spare: "NE" },
  pawns: ["a1", "c2"],
  seeking: [[], []],
  items: [],
  marks: [],
  barriers: [],
  one_ways: [],
  actor: 0,
  turn_seat: 0,
  step: "push",
  last_push: null,
  outcome: null,
  ...more,
});

export const updateWith = (revision, actions = [], view = {}) => ({
  type: "update",
  revision,
  actions,
  view: viewWith(view),
  bots: [null, null],
  earlier: [],
  mover: null,
  motions: [],
});
