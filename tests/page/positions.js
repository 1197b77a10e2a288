// Small scenes, with only the keys that the page's logic reads.

export const forkWith = (more) => ({ patch: { sprites: [], without: [] }, spots: {}, ...more });

export const PUSHING = forkWith({
  dragging: true,
  poses: [
    { key: "NE", spots: { "top b": "push top b NE", "bottom b": "push bottom b NE" } },
    { key: "ES", spots: { "top b": "push top b ES", "bottom b": null } },
    { key: "SW", spots: { "top b": "push top b SW", "bottom b": null } },
  ],
});
export const WALKING = forkWith({
  spots: { b1: "walk b1", a1: "stay" },
  same: { "walk a1": "stay" },
});
export const TWISTING = forkWith({
  spots: { a1: "twist a1 ...", a2: "twist a2 ...", b2: "twist b2 NS" },
});

/** What a look at the start of a twist is answered with. @param {string} chosen */
export const turnings = (chosen) =>
  forkWith({ options: ["NE", "SW"].map((key) => ({ key, gives: chosen.replace("...", key) })) });

export function updateWith(revision, choice = forkWith(), view = {}) {
  const given = [choice, ...(choice.poses ?? [])].flatMap(({ spots }) => Object.values(spots));
  return {
    type: "update",
    revision,
    since: revision,
    actions: given.filter(Boolean),
    view: { actor: 0, actors: [0], outcome: null, ...view },
    scene: { choice, animation: [], ...(revision ? {} : { stage: { box: [0, 0, 400, 300] } }) },
    bots: [null, null],
    earlier: [],
    mover: null,
    motions: [],
    race: null,
  };
}
