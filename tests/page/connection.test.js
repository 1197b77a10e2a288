import assert from "node:assert/strict";
import { test } from "node:test";
import { FakeSocket, page, settle, storage } from "./browser.js";

const { Connection } = await page("play/connection.js");
const latest = () => FakeSocket.all.at(-1);

async function knocking() {
  const connection = new Connection("table", "invitation", { hear() {}, changed() {} });
  await settle();
  latest().onopen();
  return connection;
}

async function joined(t) {
  t.mock.timers.enable();
  storage.clear();
  const connection = await knocking();
  latest().hear({ type: "joined", token: "seat" });
  return connection;
}

test("each answer goes to its request", async (t) => {
  const connection = await joined(t);
  const answers = ["log", "hint"].map((type) => connection.ask({ type }));
  for (const { type, id } of latest().sent.slice(1).reverse()) latest().hear({ type, id });
  assert.deepEqual(
    (await Promise.all(answers)).map(({ type }) => type),
    ["log", "hint"],
  );
});

test("after a reload it has the same seat and ticket, and other ids", async (t) => {
  void (await joined(t)).ask({ type: "undo" });
  const before = latest().sent;
  const reloaded = await knocking();
  latest().hear({ type: "joined", token: "seat" });
  void reloaded.ask({ type: "undo" });
  const [join, { id }] = latest().sent;
  assert.deepEqual([join.token, join.ticket], ["seat", before[0].ticket]);
  assert.ok(id !== before[1].id && Number.isInteger(id) && id < 2 ** 48);
});

test("nothing that was asked before or during a break is sent after it", async (t) => {
  const connection = await joined(t);
  const before = connection.ask({ type: "reissue-seat" });
  latest().onclose();
  const during = connection.ask({ type: "free-seat" });
  assert.ok(connection.lost);
  t.mock.timers.tick(100);
  latest().onopen();
  latest().hear({ type: "joined", token: "seat" });
  assert.deepEqual([connection.lost, latest().sent.map(({ type }) => type)], [false, ["join"]]);
  assert.deepEqual([(await before).type, (await during).type], ["refused", "refused"]);
});

test("a silent socket is pinged, and given up if it stays silent", async (t) => {
  const connection = await joined(t);
  t.mock.timers.tick(5000);
  assert.deepEqual([latest().sent.at(-1).type, connection.lost], ["ping", false]);
  t.mock.timers.tick(5000);
  assert.ok(connection.lost);
});

test("when its seat is gone it does not use the invitation by itself", async (t) => {
  await joined(t);
  const [reloaded, socket] = [await knocking(), latest()];
  socket.hear({ type: "refused", id: null, code: "bad-token" });
  t.mock.timers.tick(60_000);
  assert.equal(latest(), socket);
  assert.deepEqual([reloaded.refusal.code, reloaded.invited], ["bad-token", true]);
});
