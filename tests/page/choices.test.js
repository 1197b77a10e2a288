import assert from "node:assert/strict";
import { test } from "node:test";
import { page } from "./browser.js";

const { Choices } = await page("sheets/choices.js");

const amounts = { 2: { all: 12, half: 6 }, 3: { all: 4, half: 2 } };

/** With a server that has one rule, refuses 99 cards, and can deal 5 only to two players. */
async function setUp() {
  const choices = new Choices(async ({ deck }) => {
    const value = deck?.cards ?? "all";
    if (value === 99) throw new Error("too many");
    const named = { rule: "deck", name: "cards" };
    const playable = (players) => {
      const values = players > 2 ? ["all", "half", 3] : ["all", "half", 3, 5];
      const fitted = values.includes(value) ? value : 3;
      const options = deck === false ? [] : [{ ...named, values, value: fitted, amounts }];
      return {
        changes: fitted === value ? {} : { deck: { cards: fitted } },
        options,
        seat_options: options.map((each) => (value === "all" ? { ...each, young: "half" } : each)),
        lengths: [{ ...named, short: "half", full: "all", is_short: value === "half" }],
      };
    };
    return { players: [1, 2, 3], playable: { 1: playable(1), 2: playable(2), 3: playable(3) } };
  });
  await choices.change();
  return [choices, choices.info.options[0], choices.seats[0]];
}

test("a choice shows at once, and is taken back if the server does not accept it", async () => {
  const [choices, cards] = await setUp();
  const change = choices.set(cards, 99);
  assert.deepEqual([choices.valueOf(cards), choices.settled], [99, false]);
  await assert.rejects(change, /too many/);
  assert.deepEqual([choices.valueOf(cards), choices.settled], ["all", true]);
  assert.deepEqual(choices.table.rules, {});
});

test("of two choices made before an answer, the later holds", async () => {
  const [choices, cards] = await setUp();
  await Promise.all([choices.set(cards, 99), choices.set(cards, 3)]);
  assert.deepEqual(choices.table.rules, { deck: { cards: 3 } });
});

test("a seat that is set back to the table's value follows the table", async () => {
  const [choices, cards, seat] = await setUp();
  choices.setFor(seat, cards, 3);
  assert.deepEqual(choices.table.seat_rules, { 0: { deck: { cards: 3 } }, 1: {} });
  choices.setFor(seat, cards, "all");
  await choices.shorten(true);
  assert.deepEqual([choices.short, choices.valueFor(seat, cards)], [true, "half"]);
  assert.deepEqual(choices.table.seat_rules, { 0: {}, 1: {} });
});

test("a young child has the gentler value, unless another is chosen or the table's is less", async () => {
  const [choices, cards, seat] = await setUp();
  choices.setYoung(seat, true);
  const { young, seat_rules } = choices.table;
  assert.deepEqual([young, seat_rules], [[0], { 0: { deck: { cards: "half" } }, 1: {} }]);
  choices.setFor(seat, cards, "all");
  assert.deepEqual([choices.table.young, choices.table.seat_rules[0]], [[0], {}]);
  choices.setYoung(seat, true);
  assert.equal(choices.valueFor(seat, cards), "half");
  await choices.set(cards, 3);
  assert.deepEqual(choices.table.seat_rules[0], {});
  seat.kind = "labyrinth:easy";
  assert.deepEqual(choices.table.young, []);
});

test("a handicap is set aside while it would be a burden", async () => {
  const [choices, cards, seat] = await setUp();
  choices.setFor(seat, cards, 3);
  choices.resize(3);
  assert.equal(choices.valueFor(seat, cards), 3);
  await choices.shorten(true);
  assert.deepEqual([choices.valueFor(seat, cards), choices.table.seat_rules[0]], ["half", {}]);
  choices.resize(2);
  assert.equal(choices.valueFor(seat, cards), 3);
});

test("a value gives way while there are too many seats for it", async () => {
  const [choices, cards] = await setUp();
  await choices.set(cards, 5);
  choices.resize(3);
  assert.deepEqual(choices.info.options[0].values, ["all", "half", 3]);
  assert.deepEqual([choices.valueOf(cards), choices.table.rules], [3, { deck: { cards: 3 } }]);
  choices.resize(2);
  assert.deepEqual([choices.valueOf(cards), choices.table.rules], [5, { deck: { cards: 5 } }]);
});

test("a handicap that could no longer be dealt is not sent", async () => {
  const [choices, cards, seat] = await setUp();
  choices.setFor(seat, cards, 5);
  choices.resize(3);
  assert.deepEqual(choices.table.seat_rules[0], {});
});

test("a handicap that the sheet does not show is not sent", async () => {
  const [choices, cards, seat] = await setUp();
  choices.setFor(seat, cards, 3);
  await choices.set({ rule: "deck", name: "enabled" }, false);
  assert.deepEqual(choices.table.seat_rules, { 0: {}, 1: {} });
});
