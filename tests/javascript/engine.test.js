// SPDX-License-Identifier: MIT
import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine, fillAsync, Game, GameRecord, perftAsync, solveAsync, winChance } from "amazons";
import { assertRefused, gameAfter, randomGame } from "./support.js";

const BACK_RANK = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
const FOOLS_MATE = "f3 e5 g4 Qh4";

test("the engine finds a mate, and says that it is one", () => {
  const game = new Game("chess", BACK_RANK);
  const choice = new Engine().search(game, { depth: 4 });
  assert.deepEqual([game.format(choice.move), choice.score, choice.winChance], ["Ra8#", 31999, 1]);
  assert.deepEqual([choice.pliesToEnd, choice.movesToEnd, choice.isBound], [1, 1, false]);
  assert.equal(winChance(game, -31999), 0);
});

test("an analysis ranks different moves, among those given", () => {
  const game = new Game("chess", BACK_RANK);
  const choices = new Engine().analyze(game, { depth: 3, lines: 2, moves: ["Ra7", "Ra8", "Kd2"] });
  assert.equal(choices.length, 2);
  assert.equal(game.format(choices[0].move), "Ra8#");
  assert.match(game.format(choices[1].move), /^(Ra7|Kd2)$/);
});

test("a finished game, and bad limits, are refused", async () => {
  const over = gameAfter("chess", FOOLS_MATE);
  assertRefused(() => new Engine().search(over), { code: "game-over" });
  await assert.rejects(new Engine().searchAsync(over), { name: "AmazonsError", code: "game-over" });
  for (const limits of [{ seconds: NaN }, { seconds: 0 }, { nodes: -1 }, { depth: 1.5 }]) {
    assertRefused(() => new Engine().search(new Game(), limits), { code: "argument" });
  }
  assertRefused(() => new Engine({ level: 11 }), { message: /from 1 to 10/ });
});

test("a worker gives the same answers and progress as this thread", async () => {
  for (const variant of ["amazons-6x6", "royal-amazon-chess"]) {
    const game = randomGame(variant, 4, 2);
    const [here, there] = [[], []];
    const options = (heard) => ({ nodes: 20000, onProgress: (choices) => heard.push(choices) });
    const expected = new Engine({ seed: 5 }).analyze(game, options(here));
    assert.deepEqual(await new Engine({ seed: 5 }).analyzeAsync(game, options(there)), expected);
    assert.deepEqual(there, here);
    assert.ok(here.length > 0);
  }
});

test("a call works on the game as it stood", async () => {
  const game = new Game("chess");
  const counted = perftAsync(game, 3);
  game.apply("e4");
  assert.equal(await counted, 8902);
});

test("the solver runs in a worker", async () => {
  const game = new Game("amazons", "Q3*1q w");
  assert.equal((await solveAsync(game)).margin, 2);
  assert.equal((await fillAsync(game, "b")).atLeast, 1);
});

test("a signal stops a call that would never end, and the next one works", async () => {
  const control = new AbortController();
  const onProgress = () => control.abort("enough");
  const options = { seconds: Infinity, signal: control.signal, onProgress };
  const game = new Game();
  await assert.rejects(new Engine().searchAsync(game, options), (reason) => reason === "enough");
  await assert.rejects(perftAsync(game, 9, { signal: AbortSignal.timeout(50) }), /TimeoutError/);
  await assert.rejects(solveAsync(game, { signal: AbortSignal.abort() }), /AbortError/);
  assert.equal(await perftAsync(new Game(), 1), 2176);
});

test("more calls than workers all get their turn", async () => {
  const counts = await Promise.all(
    Array.from({ length: 40 }, () => perftAsync(new Game("chess"), 2)),
  );
  assert.deepEqual(counts, Array(40).fill(400));
});

test("a review marks the move that allows mate, in a worker too", async () => {
  const record = new GameRecord(gameAfter("chess", FOOLS_MATE));
  record.setTag("White", "Zoë");
  const heard = [];
  const onProgress = (progress) => heard.push(progress);
  const reviews = [
    new Engine().review(record, { nodes: 5000 }),
    await new Engine().reviewAsync(record, { nodes: 5000, onProgress }),
  ];
  for (const review of reviews) {
    assert.equal(review.turns.length, 5);
    assert.deepEqual([review.turns[3].judgement, review.turns[4].chance], ["blunder", 0]);
    assert.deepEqual(review.record.root.mainline()[2].marks, [4]);
    assert.equal(review.record.tags().White, "Zoë");
    assert.match(review.svg, /^<svg/);
  }
  assert.deepEqual(heard.at(-1), { done: 5, total: 5 });
  assert.deepEqual(record.root.mainline()[2].marks, []);
});
