// Going down a scene's tree of choices. It knows no kind of argument.

/** @import { Choice } from "protocol" */

/** It ends the text of an action that still lacks arguments. */
const MORE = " ...";

/** @param {string} gives */
export const isWhole = (gives) => !gives.endsWith(MORE);

/** @param {string | null} gives @param {string} action */
export function leadsTo(gives, action) {
  if (!gives) return false;
  return isWhole(gives) ? gives === action : action.startsWith(gives.slice(0, 1 - MORE.length));
}

export class Chooser {
  /** The forks below the root, each with the text that gave it. @type {[string, Choice][]} */
  #path = [];
  #pose = "";

  /** @param {Choice} root */
  constructor(root) {
    this.root = root;
  }

  get chosen() {
    return this.#path.at(-1)?.[0] ?? "";
  }

  get choice() {
    return this.#path.at(-1)?.[1] ?? this.root;
  }

  get pose() {
    const { poses = [] } = this.choice;
    return poses.find((pose) => pose.key === this.#pose) ?? poses.at(0);
  }

  get spots() {
    return (this.pose ?? this.choice).spots;
  }

  /** What a spot or an option gives. @param {string} key */
  gives(key) {
    const option = this.choice.options?.find((each) => `choice ${each.key}` === key);
    return option?.gives ?? this.spots[key] ?? "";
  }

  /** @param {string} action */
  poseFor(action) {
    return this.choice.poses?.find(({ spots }) =>
      Object.values(spots).some((gives) => leadsTo(gives, action)),
    );
  }

  /** @param {string} action */
  holdFor(action) {
    this.#pose = this.poseFor(action)?.key ?? this.#pose;
  }

  /** @param {number} steps */
  turn(steps) {
    const [{ poses = [] }, { pose }] = [this.choice, this];
    if (pose) this.#pose = poses[(poses.indexOf(pose) + steps + poses.length) % poses.length].key;
  }

  /** If that spot could take the place of the last one chosen, it goes back for it. @param {string} spot */
  instead(spot) {
    const gives = this.chosen && (this.#path.at(-2)?.[1] ?? this.root).spots[spot];
    if (gives) this.back();
    return gives ?? "";
  }

  /** @param {string} gives @param {Choice} choice */
  goOn(gives, choice) {
    this.#path.push([gives, choice]);
  }

  back() {
    this.#path.pop();
  }

  cancel() {
    this.#path = [];
  }
}
