// What has been chosen for a new table. The sheet shows this, and the table is made from this.

/** @import { OptionInfo, PlayableInfo, SetupInfo } from "protocol" */

/** For each rule, its options, or false if it is off. @typedef {Record<string, false | Record<string, unknown>>} Rules */
/** Its handicap is by `idOf` each option. @typedef {{kind: string, young?: boolean, handicap: Map<string, {value: unknown, lean: number}>}} Seat */
/** @typedef {{rule: string, name: string}} Named */

export const GUEST = "labyrinth:guest";
const SWITCH = "enabled";
/** @type {PlayableInfo} */
const NOTHING = { changes: {}, options: [], seat_options: [], lengths: [] };

/** @param {Named} option */
const idOf = ({ rule, name }) => `${rule}.${name}`;

/** @param {Seat} seat */
const isYoung = ({ kind, young }) => kind === GUEST && Boolean(young);

/** @param {Rules} rules @param {Named} option @param {unknown} value @returns {Rules} */
function withValue(rules, { rule, name }, value) {
  const options = { ...rules[rule] };
  return {
    ...rules,
    [rule]: name === SWITCH ? Boolean(value) && options : { ...options, [name]: value },
  };
}

export class Choices {
  /** @type {SetupInfo} */
  #info = { players: [], options: [], lengths: [], playable: {} };
  /** @type {Seat[]} */
  seats = [];
  /** The latest that the server has accepted. @type {Rules} */
  #accepted = {};
  #wanted = this.#accepted;
  #ask;
  /** What each seat may have beside the others' handicaps, and the table that this was asked for. */
  #narrowed = { table: "", seats: /** @type {OptionInfo[][] | null} */ ([]) };

  /** @param {(rules: Rules, seats?: object) => Promise<SetupInfo>} ask What may be chosen next. It throws if these may not. */
  constructor(ask) {
    this.#ask = ask;
  }

  get #playable() {
    return this.#info.playable[this.seats.length] ?? NOTHING;
  }

  /** What can be played with this many seats. */
  get info() {
    const { options, lengths } = this.#playable;
    return { players: this.#info.players, options, lengths };
  }

  /** What has been accepted, but for any value that this many seats could not be dealt. */
  get #fitted() {
    const rules = { ...this.#accepted };
    for (const [rule, options] of Object.entries(this.#playable.changes))
      rules[rule] = { ...rules[rule], ...options };
    return rules;
  }

  get #shown() {
    return this.settled ? this.#fitted : this.#wanted;
  }

  /** Whether the server has accepted all that is shown. */
  get settled() {
    return this.seats.length > 0 && this.#wanted === this.#accepted;
  }

  /** What is refused, or cannot be asked, is taken back. */
  async change(wanted = this.#accepted) {
    this.#wanted = wanted;
    try {
      const info = await this.#ask(wanted);
      if (wanted !== this.#wanted) return;
      [this.#info, this.#accepted] = [info, wanted];
      const { players } = info;
      if (!players.includes(this.seats.length)) this.resize(players.find((n) => n > 1) ?? 1);
    } catch (error) {
      if (wanted !== this.#wanted) return;
      this.#wanted = this.#accepted;
      throw error;
    }
  }

  /** @param {number} count */
  resize(count) {
    const seat = (/** @type {number} */ n) => this.seats[n] ?? { kind: GUEST, handicap: new Map() };
    this.seats = Array.from({ length: count }, (_, n) => seat(n));
  }

  /** For the whole table. @param {OptionInfo} option @returns {unknown} */
  valueOf({ rule, name, value }) {
    const options = this.#shown[rule];
    if (options === undefined) return value;
    return name === SWITCH ? Boolean(options) : ((options || {})[name] ?? value);
  }

  /** @param {OptionInfo} option @param {unknown} value */
  set(option, value) {
    return this.change(withValue(this.#shown, option, value));
  }

  get short() {
    return this.info.lengths.every((each) => each.is_short);
  }

  /** @param {boolean} short */
  shorten(short) {
    return this.change(
      this.info.lengths.reduce(
        (rules, each) => withValue(rules, each, short ? each.short : each.full),
        this.#shown,
      ),
    );
  }

  get seatOptions() {
    return this.#playable.seat_options;
  }

  /** Without the values that the other seats' handicaps leave no room for. @param {Seat} seat */
  optionsOf(seat) {
    const own = this.#narrowed.seats?.[this.seats.indexOf(seat)];
    return this.seatOptions.map((option) => own?.find((o) => idOf(o) === idOf(option)) ?? option);
  }

  get narrowed() {
    return this.#narrowed.seats !== null;
  }

  /** Asks, if the table has changed. A handicap that no longer fits beside the others is dropped. */
  narrow() {
    const { rules, seat_rules } = this.table;
    const table = JSON.stringify([rules, seat_rules]);
    if (!this.settled || table === this.#narrowed.table) return null;
    const any = this.seats.some((seat) => this.handicapOf(seat).length);
    const asked = (this.#narrowed = {
      table,
      seats: any ? null : /** @type {OptionInfo[][]} */ ([]),
    });
    if (!any) return null;
    return this.#ask(rules, { players: this.seats.length, seat_rules })
      .then(({ seats = [] }) => {
        asked.seats = seats;
        const misfits = this.seats.flatMap((seat) =>
          this.optionsOf(seat)
            .filter((o) => !o.values.includes(this.valueFor(seat, o)))
            .map((option) => ({ seat, option })),
        );
        const last = asked === this.#narrowed && misfits.at(-1);
        if (last) this.setFor(last.seat, last.option, this.valueOf(last.option));
      })
      .finally(() => (asked.seats ??= []));
  }

  /** -1 if it is less than the table's, 1 if more, and otherwise 0. @param {OptionInfo} option @param {unknown} value */
  #lean(option, value) {
    const amounts = option.amounts[this.seats.length] ?? {};
    const [own, usual] = [value, this.valueOf(option)].map((v) =>
      typeof v === "number" ? v : amounts[String(v)],
    );
    return Math.sign(own - usual) || 0;
  }

  /**
   * Three cards are a help against six and a burden against two, so a value is set aside while it
   * leans another way than when it was chosen.
   * @param {Seat} seat @param {OptionInfo} option
   */
  valueFor(seat, option) {
    if (isYoung(seat) && !seat.handicap.has(idOf(option))) {
      const gentler = this.seatOptions.find((each) => idOf(each) === idOf(option))?.young;
      return gentler ?? this.valueOf(option);
    }
    const { value, lean } = seat.handicap.get(idOf(option)) ?? {};
    const fits = option.values.includes(value) && lean === this.#lean(option, value);
    return fits ? value : this.valueOf(option);
  }

  /** A seat that is set to the table's value follows the table from then on. @param {Seat} seat @param {OptionInfo} option @param {unknown} value */
  setFor(seat, option, value) {
    const own = value === this.valueOf(option) ? undefined : value;
    seat.handicap.set(idOf(option), { value: own, lean: this.#lean(option, value) });
  }

  /** Each option that has no value of its own then has the gentler one. @param {Seat} seat @param {boolean} young */
  setYoung(seat, young) {
    seat.young = young;
    seat.handicap = new Map([...seat.handicap].filter(([, { value }]) => value !== undefined));
  }

  /** The options in which it differs from the table. @param {Seat} seat */
  handicapOf(seat) {
    return this.seatOptions.filter((o) => this.valueFor(seat, o) !== this.valueOf(o));
  }

  /** As `POST api/tables` takes it, but for the theme. */
  get table() {
    /** @param {Seat} seat */
    const rulesOf = (seat) =>
      this.handicapOf(seat)
        .sort((a, b) => +(a.name === SWITCH) - +(b.name === SWITCH)) // or an option would switch it on again
        .reduce((rules, option) => withValue(rules, option, this.valueFor(seat, option)), {});
    return {
      players: this.seats.map((seat) => seat.kind),
      young: this.seats.flatMap((seat, n) => (isYoung(seat) ? [n] : [])),
      rules: this.#fitted,
      seat_rules: { ...this.seats.map(rulesOf) },
    };
  }
}
