// SPDX-License-Identifier: MIT
// Links, and what the browser keeps. Each release's page.json must open in every later release.
import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import { readText } from "../javascript/support.js";
import { pageTest } from "./support.js";

const VERSION_1 = JSON.parse(readText("tests/release/1.1/page.json"));
const VERSION_2 = JSON.parse(readText("tests/release/1.2/page.json"));

const fragmentOf = (data) => `#v1=${deflateSync(JSON.stringify(data)).toString("base64url")}`;
const isFlipped = async (visitor) =>
  (await visitor.middleOf("a1")).y < (await visitor.middleOf("a2")).y;

/** Loads the page as if an earlier visit had left this text. */
async function visitWithStored(visitor, text) {
  await visitor.page.evaluate((stored) => {
    sessionStorage.clear();
    localStorage.setItem("amazons", stored);
  }, text);
  await visitor.reload();
}

/** Stores any given entries, and returns all that are stored. */
function useDatabase(page, entries = {}) {
  return page.evaluate(async (given) => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("amazons"));
    const store = database.transaction("games", "readwrite").objectStore("games");
    for (const [key, value] of Object.entries(given)) store.put(value, key);
    return done(store.getAll());
  }, entries);
}

/** From the next load on, the browser has no room until the page's `hasRoom` is set. */
function fillStorage(page) {
  return page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      if (!window.hasRoom) throw new DOMException("no room", "QuotaExceededError");
      return put.apply(this, values);
    };
  });
}

const oldStorage = (page) => page.evaluate(() => localStorage.getItem("amazons"));

pageTest("every game is kept, listed, and can be deleted", async (visitor, page) => {
  await visitor.open('[White "Ann"]\n[Black "Bo"]\n[Date "2026.01.02"]\n1. d4 d5 2. c4 1-0');
  await visitor.comment("precious");
  for (const text of ["e4", "e4"]) await visitor.open(text);
  for (const fen of ["Q1q w", "Q2q w", "Q3q w"]) {
    await visitor.press("Set up");
    await page.getByLabel("Variant").selectOption("amazons");
    await page.getByLabel("FEN").fill(fen);
    await visitor.press(fen === "Q3q w" ? "Study" : "Study this position");
  }
  await visitor.startGame("chess");
  await visitor.reload();
  await visitor.expectStored(
    /^.*with a set-up.*\n.*Amazons · 0 moves.*\n.*1 move.*\nAnn – Bo 2026\.01\.02 · Chess · 2 moves · 1-0.*$/,
  );
  await visitor.reopen("Ann");
  await visitor.expectText(".comment", /precious/);

  await visitor.press("Open");
  const deleteButton = (row) => page.locator(".yours li > :last-child").nth(row);
  for (const row of [1, 1, 3]) await deleteButton(row).click();
  await deleteButton(2).dblclick();
  await visitor.reload();
  await visitor.expectStored(/^.*with a set-up.*\n.*Amazons · 0 moves.*$/);
});

pageTest(
  "two tabs never overwrite each other, and looking writes nothing",
  async (visitor, page) => {
    await visitor.open("1. e4 e5 *");
    const [second, third] = [await visitor.inNewTab(), await visitor.inNewTab()];
    await visitor.comment("first");
    await visitor.expect(async () => JSON.stringify(await useDatabase(page)), /first/);
    const stored = await useDatabase(page);
    await third.press("Next move", "Flip the board", "Set up", "Study");
    await third.reload();
    await third.expectText(".comment", /^first$/);
    assert.deepEqual(await useDatabase(page), stored);

    await second.comment("second");
    for (const [tab, comment] of [
      [second, /^second$/],
      [visitor, /^first$/],
    ]) {
      await tab.reload();
      await tab.expectText(".comment", comment);
    }
    await third.expectStored(/^.*several tabs.*\n.*several tabs.*$/);
  },
);

pageTest("storage of version 2 opens whole, and is written the same", async (visitor, page) => {
  const [{ game }] = Object.values(VERSION_2);
  await useDatabase(page, { ...VERSION_2, "later/release": { version: 3, changed: 1, game } });
  const other = await visitor.inNewTab();
  await other.expectSquares("amazon", ["a2", "b1"]);
  await other.press("Clear", "Undo");
  const stored = (await useDatabase(page)).find(({ version }) => version === 2);
  assert.deepEqual({ ...stored, changed: 0 }, { version: 2, changed: 0, game });
  await other.expectStored(/^Zoë.*\n.*cannot read/);
  await other.press("Study");
  await other.expectMoves(["d1-d7/g7!", "g10-g8/g10"]);
  await other.expectText(".comment", /a \{good\} move/);
});

pageTest("a link holds the game, the place in it and the view", async (visitor) => {
  await visitor.open('[White "Zoë"]\n1. d1-d7/g7 {a ] \\ b} (1. a4-a5/a4 $2) *');
  await visitor.press("1. a4-a5/a4?", "Flip the board");
  const [link, pgn] = [await visitor.saved("Link"), await visitor.saved("PGN")];
  await visitor.startGame("chess");
  await visitor.type("e4");

  const other = await visitor.inNewTab(`${link}).`);
  assert.deepEqual((await other.saved("PGN")).split("\n").sort(), pgn.split("\n").sort());
  await other.expectSquares("last move", ["a4", "a5"]);
  assert.ok(await isFlipped(other));
  await other.type("a7-a6/a7");
  await other.reload();
  await other.expectSquares("last move", ["a6", "a7"]);

  await other.reopen("Chess");
  await other.expectMoves(["e4"]);
});

pageTest("a bad link gives a message, and keeps the game in hand", async (visitor) => {
  await visitor.open("1. e4 e5 *");
  for (const [fragment, message] of [
    [VERSION_1.link.slice(0, -9), /not copied whole/],
    ["#v2=abc", /version 2/],
    ["#v1=", /damaged/],
    ["#hello", /did not make it/],
    [fragmentOf({ record: "1. e4 e4" }), /line 1, column 7/],
    [fragmentOf([1]), /holds no game/],
    [fragmentOf({ record: " ".repeat(50e6) }), /at most 4 MiB/],
  ]) {
    await visitor.visit(visitor.home + fragment);
    await visitor.expectNotice(message);
    await visitor.expectMoves(["e4", "e5"]);
  }
});

pageTest("a link's game opens though its other fields are nonsense", async (visitor) => {
  const nonsense = {
    path: [0, 7, 0],
    bottom: {},
    findings: { moves: [], chances: "x" },
    mode: "setup",
    draft: 1,
  };
  await visitor.visit(visitor.home + fragmentOf({ record: "1. d4 d5", ...nonsense }));
  await visitor.expectSquares("last move", ["d2", "d4"]);
});

pageTest("a reload loses nothing, and each tab keeps its own game", async (visitor) => {
  await visitor.startGame("amazons-6x6", { level: 2, side: "b" });
  await visitor.expectStatus(/Your move/);
  const moves = await visitor.moves();
  const other = await visitor.inNewTab();
  await other.expectMoves(moves);
  await other.startGame("chess");

  await visitor.reload();
  await visitor.expectMoves(moves);
  await visitor.expectStatus(/Your move/);
  await visitor.expectText(".table", /Engine, level 2/);
  assert.ok(await isFlipped(visitor));
});

pageTest("a link of version 1 opens whole", async (visitor) => {
  await visitor.visit(visitor.home + VERSION_1.link);
  await visitor.expectMoves(["d1-d7/g7!", "g10-g8/g10"]);
  await visitor.expectText(".moves [aria-current=true]", /a4-a5\/a4/);
  await visitor.expectText(".comment", /a \{good\} move/);
  await visitor.expectText(".review p", /^A summary$/);
  assert.ok(await isFlipped(visitor));
});

pageTest("storage of version 1 opens whole", async (visitor, page) => {
  await visitWithStored(visitor, JSON.stringify(VERSION_1.storage));
  assert.match(await page.getByLabel("FEN").inputValue(), /^q\*\/1Q b/);
  await visitor.press("Study");
  assert.ok(await page.getByRole("checkbox", { name: "Territory" }).isChecked());
  assert.ok(!(await page.getByRole("checkbox", { name: "Engine" }).isChecked()));
  await visitor.expectSquares("last move", ["d1", "d7", "g7"]);
  assert.equal(await oldStorage(page), null);
  await visitor.reload();
  await visitor.reopen("Engine, level 4");
  await visitor.expectMoves(["Ac3"]);
  await visitor.expectStatus(/Your move/);
});

pageTest("a tab's own game of version 1 is carried over too, and opened", async (visitor, page) => {
  await page.evaluate((common) => {
    localStorage.setItem("amazons", JSON.stringify(common));
    sessionStorage.clear();
    sessionStorage.setItem("amazons", JSON.stringify({ ...common, game: { record: "1. c4" } }));
  }, VERSION_1.storage);
  await visitor.reload();
  await visitor.expectMoves(["c4"]);
  assert.equal((await useDatabase(page)).length, 3);
});

pageTest("stored data that cannot be read is set aside", async (visitor, page) => {
  for (const text of ['{"version":2}', "{"]) {
    await visitWithStored(visitor, text);
    await visitor.expectNotice(/could not be opened/);
    assert.equal(await page.evaluate(() => localStorage.getItem("amazons-unread")), text);
  }
});

pageTest(
  "a refusal to store is shown until it is mended, and loses nothing",
  async (visitor, page) => {
    await fillStorage(page);
    await visitWithStored(visitor, JSON.stringify(VERSION_1.storage));
    assert.equal(await oldStorage(page), JSON.stringify(VERSION_1.storage));
    await visitor.open("1. e4");
    await visitor.visit(visitor.home + VERSION_1.link);
    await page.keyboard.press("ArrowLeft");
    await visitor.press("Try again");
    await visitor.expectText(".failure", /will not store/);

    await page.evaluate(() => (window.hasRoom = true));
    await visitor.press("Try again");
    await visitor.expectText(".failure", /^$/);
    assert.equal((await useDatabase(page)).length, 4);
  },
);

pageTest("with all storage forbidden the page says so, and works", async (visitor, page) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("forbidden", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get });
  });
  await visitor.reload();
  await visitor.expectText(".failure", /will not store/);
  for (const text of ["1. e4 e5 2. f4", "1. d4"]) await visitor.open(text);
  await visitor.reopen("2 moves");
  await visitor.expectMoves(["e4", "e5", "f4"]);
  await visitor.press("Open");
  await page.getByRole("button", { name: "Delete", exact: true }).first().click();
  await visitor.expectText(".yours li", /^Deleted/);
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  await (await asked).accept();
});
