// SPDX-License-Identifier: MIT
// Nothing that JavaScript does may corrupt the library, or make it keep memory for ever.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import * as amazons from "amazons";
import { c } from "../../lib/javascript/dist/native.js";
import { assertRefused, gameAfter, seeded } from "./support.js";

const { AmazonsError, Engine, Game, GameRecord, readRecords } = amazons;
const MIB = 2 ** 20;

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");
const memorySize = () => c.memory.buffer.byteLength;

function assertSound() {
  assert.equal(new Game("royal-amazon-chess").perft(3), 12072);
  assert.equal(new Game().perft(2), 4307152);
}

test("forgotten records and readers are freed", async () => {
  const text = `1. e4 {${"x".repeat(100_000)}} *\n\n1. d4 *`;
  for (let round = 0; round < 20; round++) {
    for (let count = 0; count < 50; count++) readRecords(text).next();
    collectGarbage();
    await setImmediate();
  }
  assert.ok(memorySize() < 64 * MIB, "each of the thousand readers holds over 200 KB");
});

test("a loop that never yields may forget games", () => {
  const kept = gameAfter("chess", "e4 e5");
  const before = memorySize();
  for (let count = 0; count < 200_000; count++) kept.clone().apply("Nf3");
  assert.ok(memorySize() < before + 64 * MIB);
  assert.equal(kept.fen(), "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
});

test("games come back whole, however often they are evicted", () => {
  const random = seeded(5);
  const games = [gameAfter("chess", "e4"), new GameRecord(gameAfter("amazons", "d1-d7/g7")).game()];
  const fens = games.map((game) => game.fen());
  const firstFens = [new Game("chess").fen(), new Game().fen()];
  // More than both caches hold, so that replayed games are evicted too.
  for (let count = 0; count < 60_000; count++) {
    const index = Math.floor(random() * games.length);
    const game = games[index];
    assert.equal(game.fen(), fens[index]);
    if (games.length < 12_000) {
      games.push(game.clone());
      fens.push(fens[index]);
    }
    if (random() < 0.3 || game.isGameOver()) game.undo();
    else game.apply(game.randomMove(random));
    fens[index] = game.fen();
  }
  for (const game of games) game.reset();
  assert.deepEqual(new Set(games.map((game) => game.fen())), new Set(firstFens));
});

test("a text of any length and script goes in and comes out whole", () => {
  const { root } = new GameRecord();
  for (const last of ["", "é", "€", "😀"]) {
    for (let length = 0; length < 30; length++) {
      for (const text of ["x".repeat(length) + last, last.repeat(length)]) {
        root.comment = text;
        assert.equal(root.comment, text);
      }
    }
  }
  const game = new Game("chess");
  for (const spaces of [0, 31_000, 32_000, 200_000]) {
    assert.equal(game.format(`${" ".repeat(spaces)}♘f3`), "Nf3");
  }
  assertSound();
});

test("a loop that never yields may forget engines", () => {
  const before = memorySize();
  for (let count = 0; count < 100; count++) new Engine().search(new Game("chess"), { depth: 1 });
  assert.ok(memorySize() < before + 400 * MIB, "together they have 3,200 MiB");
});

test("a freed record is refused", () => {
  const record = new GameRecord(gameAfter("chess", "e4"));
  const { end } = record;
  record.free();
  record.free();
  for (const use of [() => record.write(), () => end.comment, () => end.add("e5")]) {
    assertRefused(use, { message: /freed/ });
  }
});

test("a getter may free the record, or evict the game, in the middle of a call", () => {
  const record = new GameRecord();
  const move = {
    from: "d1",
    to: "d7",
    get arrow() {
      record.free();
      return "g7";
    },
  };
  assert.throws(() => record.root.add(move), /freed/);

  const game = new Game();
  const options = {
    get marks() {
      for (let count = 0; count < 10_000; count++) new Game("chess");
      return {};
    },
  };
  assert.equal(game.svg(options), new Game().svg());
  assertSound();
});

test("a callback may throw, change the game, or free the record", () => {
  const engine = new Engine();
  const game = new Game("chess");
  const fail = () => assert.fail("from the callback");
  assert.throws(() => engine.search(game, { depth: 9, onProgress: fail }), /from the callback/);
  assertRefused(() => engine.search(game, { onProgress: () => engine.search(game) }), {
    message: /inside/,
  });

  const { move } = engine.search(game, {
    depth: 4,
    onProgress: () => game.apply(game.legalMoves()[0]),
  });
  assert.ok(new Game("chess").isLegal(move));

  const record = new GameRecord(gameAfter("chess", "e4 e5"));
  assert.equal(
    engine.review(record, { nodes: 100, onProgress: () => record.free() }).turns.length,
    3,
  );
  assertSound();
});

test("the input may change while it is read", () => {
  const input = Buffer.from("1. e4 *\n\n1. d4 *");
  const records = readRecords(input);
  records.next();
  input.fill(0);
  assert.deepEqual(records.next().value.game().history(), ["d4"]);
});

test("a forged object is refused", () => {
  assert.throws(() => amazons.solve(Object.create(Game.prototype)), TypeError);
  assert.throws(() => new Game({ address: () => 8 }), TypeError);
  assert.throws(() => new GameRecord({ address: () => 8 }), TypeError);
  assert.throws(() => new new GameRecord().root.constructor({}, 5), TypeError);
});

test("any arguments give an answer or a plain error", () => {
  const random = seeded(3);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const values = [
    ...[undefined, null, true, NaN, -1, 0, 1, 2, 0.5, 2 ** 32, 2 ** 32 - 1, 666303, 1n, Symbol()],
    ...["", "w", "e2", "d1", "j10", "e4", "d1-d7/g7", "sgf", "\0", "\ud800", "x".repeat(200_000)],
    ...[
      [],
      [[]],
      [1],
      ["e4"],
      [[{ type: "k" }]],
      {},
      { from: "e2", to: "e4" },
      { valueOf: () => 8 },
    ],
    ...[new Uint8Array(3), () => 0.5, () => ({}), new Game(), new Game("chess"), new GameRecord()],
  ];
  const slow = /Async$|^(constructor|solve|lead|winningMoves|fill|free)$/;
  const members = (object) => {
    const parent = Object.getPrototypeOf(object);
    if (!parent) return [];
    return [...Object.values(Object.getOwnPropertyDescriptors(object)), ...members(parent)];
  };
  const record = new GameRecord(gameAfter("chess", "e4 e5"));
  const calls = [new Game(), new Game("chess"), record, record.root, record.end]
    .flatMap((object) =>
      members(object).map(({ value, get, set }) => [object, value ?? set ?? get]),
    )
    .concat(Object.values(amazons).map((value) => [undefined, value]))
    .filter(([, member]) => typeof member === "function" && !slow.test(member.name));

  for (let count = 0; count < 30_000; count++) {
    const [object, member] = pick(calls);
    try {
      member.call(object, pick(values), ...(random() < 0.5 ? [pick(values)] : []))?.next?.();
    } catch (error) {
      assert.ok(
        error instanceof AmazonsError || error instanceof TypeError,
        `${member.name}: ${error}`,
      );
    }
  }
  assertSound();
});
