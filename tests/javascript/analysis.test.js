// SPDX-License-Identifier: MIT
import assert from "node:assert/strict";
import { test } from "node:test";
import * as amazons from "amazons";
import { assertRefused, gameAfter } from "./support.js";

const { Game } = amazons;

test("distances and territory are by square, and leave out what is not reached", () => {
  const game = new Game("amazons", "1*q/Q2 w");
  const { w, b } = amazons.distances(game);
  assert.deepEqual([w.b1, w.c1, w.a2, w.b2, b.a2, b.b1], [1, 1, 1, undefined, 2, 1]);
  assert.deepEqual(amazons.territory(game), { a2: "w", b1: "contested", c1: "contested" });
  assert.equal(amazons.territory(game, "king").c1, "b");
});

test("regions, mobility and terms of a corridor", () => {
  const game = new Game("amazons", "Q2*1q*1 w");
  assert.deepEqual(amazons.regions(game), [
    { owner: "w", squares: ["a1", "b1", "c1"] },
    { owner: "b", squares: ["e1", "f1"] },
    { owner: null, squares: ["h1"] },
  ]);
  assert.equal(amazons.mobility(game).a1, 2);
  assert.equal(amazons.terms(game).queenTerritory, 1);
  assertRefused(() => amazons.territory(new Game("chess")), { code: "variant" });
});

test("mirrored moves have one canonical move", () => {
  const game = new Game();
  const canonical = amazons.canonicalMove(game, "d1-d7/g7");
  assert.equal(amazons.canonicalMove(game, "g1-g7/d7"), canonical);
  assert.match(game.format(amazons.moveFromCanonical(game, canonical)), /^(d1-d7\/g7|g1-g7\/d7)$/);
});

test("filling finds the most moves, and a line that makes them", () => {
  const game = new Game("amazons", "Q3*1q w");
  const { line, ...bounds } = amazons.fill(game, "w", { memory: 2 ** 20 });
  assert.deepEqual([bounds, line.length], [{ atLeast: 3, atMost: 3, stopped: null }, 3]);
  assert.ok(game.isLegal(line[0]));
  assert.equal(amazons.fill(game, "b").atMost, 1);
  assert.equal(amazons.solve(new Game("amazons", "Q1*3q w")).winner, "b");
});

test("the lead and the winning moves, at once or in a worker", async () => {
  const lost = new Game("amazons", "Q3*1q b");
  const { move, ...bounds } = await amazons.leadAsync(lost);
  assert.deepEqual([bounds, lost.format(move)], [{ atLeast: -2, atMost: -2 }, "g1-f1/g1"]);
  assert.deepEqual(amazons.winningMoves(lost), []);
  const small = new Game("amazons", "1q1q1/q3q/Q3Q/1Q1Q1 w");
  assert.equal((await amazons.winningMovesAsync(small)).length, 2);

  const start = new Game("amazons");
  assert.equal(amazons.winningMoves(start, { nodes: 100 }), null);
  const open = amazons.lead(start, { nodes: 100 });
  assert.ok(open.atLeast < 0 && open.atMost > 0 && open.move === null);
  assert.throws(() => amazons.winningMoves(new Game("chess")), { code: "variant" });
});

test("a solution has its bounds and margin, or says which limit came first", () => {
  const { move, ...solution } = amazons.solve(new Game("amazons", "Q3*1q w"));
  const moves = { w: 3, b: 1 };
  assert.deepEqual(solution, {
    winner: "w",
    atLeast: moves,
    atMost: moves,
    margin: 2,
    stopped: null,
  });
  assert.ok(new Game("amazons", "Q3*1q w").isLegal(move));

  const open = gameAfter("amazons", "d1-d7/g7");
  assert.equal(amazons.solve(open, { nodes: 100 }).stopped, "node-limit");
  const { winner, stopped } = amazons.solve(open, { seconds: 0.01 });
  assert.deepEqual([winner, stopped], [null, "time-limit"]);
});
