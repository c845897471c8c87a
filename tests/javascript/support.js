// SPDX-License-Identifier: MIT
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { AmazonsError, Game } from "amazons";

export const ROOT = resolve(import.meta.dirname, "../..");
export const BUILD = process.env.AMAZONS_BUILD_DIR ?? join(ROOT, "build");

export const readText = (path) => readFileSync(resolve(ROOT, path), "utf8");
export const readLines = (path) => readText(path).trimEnd().split("\n");

/** The rows of a file with tabs and a header, as objects. */
export function readTable(path) {
  const [names, ...rows] = readLines(path).map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(names.map((name, index) => [name, row[index]])));
}

/** Park and Miller's generator, in the place of Math.random. */
export function seeded(seed) {
  let state = seed * 7919;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

export function gameAfter(variant, moves, fen) {
  const game = new Game(variant, fen);
  for (const move of moves.split(" ").filter(Boolean)) game.apply(move);
  return game;
}

export function randomGame(variant, plies, seed) {
  const game = new Game(variant);
  const random = seeded(seed);
  for (let ply = 0; ply < plies && !game.isGameOver(); ply++) game.apply(game.randomMove(random));
  return game;
}

/** Asserts that `work` throws the library's error, with these fields. */
export function assertRefused(work, fields) {
  assert.throws(work, AmazonsError);
  assert.throws(work, fields);
}
